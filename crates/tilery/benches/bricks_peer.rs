//! Bricks beside LBreakoutHD: time to the first frame, frame rate and memory, measured from outside
//! in the same way for both.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench bricks_peer -- \
//!     /usr/games/lbreakouthd /usr/share/games/lbreakouthd/levels/LBreakoutHD
//! ```

mod outside;

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use outside::Screen;

const SIZE: (u16, u16) = (1280, 720);
const ROUNDS: usize = 5;
const PLAY_SECONDS: u64 = 4;
const FIGURES: [&str; 3] = ["first frame, ms", "frames a second", "peak memory, MB"];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let [peer, levels] = &arguments[..] else {
        println!("skipped: this needs the paths of lbreakouthd and of its default set of levels");
        return Ok(());
    };
    let screen = Screen::watch(SIZE)?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let home = TempDir::new()?;
        ours.push(measure(&screen, &mut tilery(home.path(), levels)?, &[])?);
        // "New Game", then "Start Original Levels".
        theirs.push(measure(&screen, &mut lbreakout(home.path(), peer)?, &[(90, 352), (90, 311)])?);
    }
    println!(
        "{:20}{:>10}{:>14}{:>8}",
        format!("median of {ROUNDS}"),
        "Tilery",
        "LBreakoutHD",
        "ratio"
    );
    for (index, name) in FIGURES.into_iter().enumerate() {
        let [ours, theirs] = [&mut ours, &mut theirs].map(|rounds| {
            rounds.sort_by(|a, b| a[index].total_cmp(&b[index]));
            rounds[ROUNDS / 2][index]
        });
        println!("{name:20}{ours:>10.0}{theirs:>14.0}{:>8.2}", ours / theirs);
    }
    Ok(())
}

fn tilery(home: &Path, levels: &str) -> Result<Command> {
    let preferences = serde_json::json!({ "size": SIZE });
    tilery_store::Store::open(home)?.set_preference("window", &preferences)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilery"));
    command.args(["bricks", levels]).env("TILERY_DATA_DIR", home);
    Ok(command)
}

/// In a window of the same size, with its frame limit off.
fn lbreakout(home: &Path, program: &str) -> Result<Command> {
    std::fs::create_dir(home.join(".lbreakouthd"))?;
    std::fs::write(home.join(".lbreakouthd/lbreakouthd.conf"), "mode=2\nfps=0\n")?;
    let mut command = Command::new(program);
    command.env("HOME", home).env("SDL_AUDIODRIVER", "dummy");
    command.env("XDG_CACHE_HOME", directories::BaseDirs::new().context("no home")?.cache_dir());
    Ok(command)
}

/// The [`FIGURES`] of a program that is in a game after the clicks in `menu`.
fn measure(screen: &Screen, command: &mut Command, menu: &[(u16, u16)]) -> Result<[f64; 3]> {
    let (program, first_frame) = screen.start(command)?;
    for &place in menu {
        sleep(Duration::from_secs(1));
        click(place)?;
    }
    sleep(Duration::from_secs(3));
    click((480, 600))?;

    screen.frames_drawn()?;
    let (start, mut frames) = (Instant::now(), 0);
    while start.elapsed().as_secs() < PLAY_SECONDS {
        // Serves again, should the ball have been lost.
        click((480, 600))?;
        frames += screen.frames_drawn()?;
    }
    let rate = f64::from(frames) / start.elapsed().as_secs_f64();
    Ok([first_frame.as_secs_f64() * 1e3, rate, program.peak_megabytes()?])
}

fn click((x, y): (u16, u16)) -> Result<()> {
    let script = format!("mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1 mouseup 1");
    ensure!(Command::new("xdotool").args(script.split(' ')).status()?.success());
    Ok(())
}
