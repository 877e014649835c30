//! How long the real program takes over a review, and how soon it answers a key while it simulates.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x800x24' cargo bench --bench coach
//! ```

#[expect(dead_code, reason = "each benchmark uses a part of it")]
mod outside;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use outside::Screen;

const GAMES: u64 = 3;
const PRESSES: usize = 40;
const WIDTH: usize = 1280;
/// The board lies to the left of this.
const BOARD_EDGE: usize = 670;
/// Its best moves are so alike that their simulation goes on and on.
const POSITION: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0";

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    (1..=GAMES).try_for_each(|game| review(folder.path(), game))?;
    match Screen::watch((WIDTH as u16, 800)) {
        Ok(screen) => keys(&screen, folder.path())?,
        Err(_) => {
            println!("skipped the window: it needs an empty X display of 1280 by 800, and xdotool")
        }
    }
    Ok(())
}

fn crossword(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilery"));
    command
        .env("TILERY_DATA_DIR", folder)
        .stdin(Stdio::null())
        .arg("crossword")
        .args(arguments.split(' '));
    command
}

fn review(folder: &Path, game: u64) -> Result<()> {
    let play = format!("play --text --new --player bot:club --player bot:club --seed {game}");
    ensure!(crossword(folder, &play).output()?.status.success(), "the game failed");
    let start = Instant::now();
    let mut program = crossword(folder, &format!("review --json --game {game}"))
        .stdout(Stdio::piped())
        .spawn()?;
    let lines = BufReader::new(program.stdout.take().context("no pipe")?).lines();
    let times: Vec<Duration> = lines.map(|_| start.elapsed()).collect();
    ensure!(program.wait()?.success(), "the review failed");
    let (turns, first) = (times.len(), times.first().context("no turn was reviewed")?);
    println!("review of {turns} turns: the first in {first:.2?}, all in {:.1?}", start.elapsed());
    Ok(())
}

fn keys(screen: &Screen, folder: &Path) -> Result<()> {
    let _program = screen.start(crossword(folder, "play --new --position").arg(POSITION))?;
    let mut xdotool = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn()?;
    let mut input = xdotool.stdin.take().context("no pipe")?;
    writeln!(input, "search --name ^Tilery$ windowfocus")?;
    // The tab, "Show the best plays", and then "Simulate".
    for (state, clicks) in [("at rest", &["815 192", "960 285"][..]), ("simulating", &["1180 530"])]
    {
        for place in clicks {
            writeln!(input, "mousemove {place} sleep 0.2 click 1")?;
            sleep(Duration::from_secs(1));
        }
        screen.frames_drawn()?;
        sleep(Duration::from_millis(500));
        ensure!(
            (screen.frames_drawn()? > 0) == (state == "simulating"),
            "the window is not {state}"
        );
        let press = |number| press(screen, &mut input, ["Left", "Right"][number % 2]);
        let mut times = (0..PRESSES).map(press).collect::<Result<Vec<_>>>()?;
        times.sort();
        println!(
            "key to screen, {state}: median {:.1?}, worst {:.1?}",
            times[PRESSES / 2],
            times[PRESSES - 1]
        );
    }
    drop(input);
    xdotool.wait()?;
    Ok(())
}

/// The time from an arrow key until the board looks different.
fn press(screen: &Screen, xdotool: &mut impl Write, key: &str) -> Result<Duration> {
    let board = || -> Result<Vec<u8>> {
        let strip = screen.strip(300)?;
        Ok(strip.chunks(4 * WIDTH).flat_map(|row| &row[..4 * BOARD_EDGE]).copied().collect())
    };
    sleep(Duration::from_millis(130));
    let (before, start) = (board()?, Instant::now());
    writeln!(xdotool, "key --delay 0 {key}")?;
    loop {
        let (frames, time) = (screen.frames_drawn()?, start.elapsed());
        if frames > 0 && board()? != before {
            return Ok(time);
        }
        ensure!(time.as_secs() < 5, "the arrow does not move");
        sleep(Duration::from_micros(300));
    }
}
