//! Bricks beside LBreakoutHD: time to the first frame, frame rate and memory, measured from outside
//! in the same way for both.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench bricks_peer -- \
//!     /usr/games/lbreakouthd /usr/share/games/lbreakouthd/levels/LBreakoutHD
//! ```

use std::collections::HashSet;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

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
    let screen = Screen::watch()?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let home = TempDir::new()?;
        ours.push(screen.measure(&mut tilery(home.path(), levels)?, &[])?);
        // "New Game", then "Start Original Levels".
        theirs.push(screen.measure(&mut lbreakout(home.path(), peer)?, &[(90, 352), (90, 311)])?);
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

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The X server, which reports each rectangle that is drawn.
struct Screen {
    server: RustConnection,
    root: u32,
}

impl Screen {
    fn watch() -> Result<Self> {
        let (server, number) = RustConnection::connect(None)?;
        let screen = &server.setup().roots[number];
        let (root, size) = (screen.root, (screen.width_in_pixels, screen.height_in_pixels));
        ensure!(size == SIZE, "the screen must be {} by {}", SIZE.0, SIZE.1);
        server.damage_query_version(1, 1)?.reply()?;
        server.damage_create(server.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?.check()?;
        Ok(Self { server, root })
    }

    /// The [`FIGURES`] of a program that is in a game after the clicks in `menu`.
    fn measure(&self, command: &mut Command, menu: &[(u16, u16)]) -> Result<[f64; 3]> {
        sleep(Duration::from_millis(500));
        ensure!(!self.shows_a_picture()?, "the screen must be empty");
        let start = Instant::now();
        let program = Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        while self.frames_drawn()? == 0 || !self.shows_a_picture()? {
            ensure!(start.elapsed().as_secs() < 30, "{command:?} shows nothing");
            sleep(Duration::from_millis(2));
        }
        let first_frame = start.elapsed();
        for &place in menu {
            sleep(Duration::from_secs(1));
            click(place)?;
        }
        sleep(Duration::from_secs(3));
        click((480, 600))?;

        self.frames_drawn()?;
        let (start, mut frames) = (Instant::now(), 0);
        while start.elapsed().as_secs() < PLAY_SECONDS {
            // Serves again, should the ball have been lost.
            click((480, 600))?;
            frames += self.frames_drawn()?;
        }
        let rate = f64::from(frames) / start.elapsed().as_secs_f64();
        Ok([first_frame.as_secs_f64() * 1e3, rate, peak_megabytes(program.0.id())?])
    }

    /// How often the middle of the screen was drawn since the last call.
    fn frames_drawn(&self) -> Result<u32> {
        let mut frames = 0;
        while let Some(event) = self.server.poll_for_event()? {
            if let Event::DamageNotify(drawn) = event {
                let (top, middle) = (i32::from(drawn.area.y), i32::from(SIZE.1 / 2));
                let rows = top..top + i32::from(drawn.area.height);
                frames += u32::from(drawn.area.width > SIZE.0 / 2 && rows.contains(&middle));
            }
        }
        Ok(frames)
    }

    /// Whether there is more than a blank window.
    fn shows_a_picture(&self) -> Result<bool> {
        let strip =
            self.server.get_image(ImageFormat::Z_PIXMAP, self.root, 0, 100, SIZE.0, 8, !0)?;
        Ok(strip.reply()?.data.chunks(4).collect::<HashSet<_>>().len() > 8)
    }
}

fn click((x, y): (u16, u16)) -> Result<()> {
    let script = format!("mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1 mouseup 1");
    ensure!(Command::new("xdotool").args(script.split(' ')).status()?.success());
    Ok(())
}

fn peak_megabytes(process: u32) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("it ended")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}
