//! How long the real program takes over a review, and how soon it answers while it searches.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x800x24' cargo bench --bench coach
//! ```

mod outside;

use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use outside::{Running, Screen};

const GAMES: u64 = 3;
const MOVES: usize = 30;
const GLANCE: Duration = Duration::from_millis(100);
const POSITION: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0";

/// The tab, and then "Show the best plays".
const OPEN_ANALYSIS: &str =
    "mousemove 815 192 sleep 0.2 click 1 mousemove 960 285 sleep 0.2 click 1";
const SIMULATE: &str = "mousemove 1180 530 click 1";
const PASS: &str = "key ctrl+p";
/// Each state, with the input that starts its search.
const STATES: [(&str, Option<&str>); 3] =
    [("at rest", None), ("simulating", Some(SIMULATE)), ("champion thinking", Some(PASS))];
/// Shuffle and Sort.
const BUTTONS: [&str; 2] = ["900 710", "1040 710"];
const BUTTON_ROWS: Range<u16> = 696..700;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    (1..=GAMES).try_for_each(|game| review(folder.path(), game))?;
    match Screen::watch((1280, 800)) {
        Ok(screen) => window(&screen, folder.path())?,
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

fn window(screen: &Screen, folder: &Path) -> Result<()> {
    let play = "play --new --seed 1 --player Ann --player bot:champion --position";
    let (program, _) = screen.start(crossword(folder, play).arg(POSITION))?;
    let mut xdotool = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn()?;
    let mut input = xdotool.stdin.take().context("no pipe")?;
    writeln!(input, "search --name ^Tilery$ windowfocus {OPEN_ANALYSIS}")?;
    sleep(Duration::from_secs(2));

    for (state, search) in STATES {
        let mut times = Vec::new();
        while times.len() < MOVES {
            keep_busy(&program, &mut input, search)?;
            times.push(point(screen, &mut input, BUTTONS[times.len() % 2])?);
        }
        times.sort();
        let (median, worst) = (times[MOVES / 2], times[MOVES - 1]);
        println!("pointer to screen, {state}: median {median:.1?}, worst {worst:.1?}");
    }
    keep_busy(&program, &mut input, Some(PASS))?;
    writeln!(input, "key Escape")?;
    sleep(GLANCE);
    ensure!(!is_busy(&program)?, "the search goes on after the game is left");
    println!("the search has stopped {GLANCE:?} after the game is left");
    println!("peak memory: {:.0} MB", program.peak_megabytes()?);
    drop(input);
    xdotool.wait()?;
    Ok(())
}

/// Whether the program uses more than a core. Drawing alone takes less.
fn is_busy(program: &Running) -> Result<bool> {
    let before = program.processor_time()?;
    sleep(GLANCE);
    Ok(program.processor_time()? - before > GLANCE)
}

/// Starts `search` again if it has ended.
fn keep_busy(program: &Running, xdotool: &mut impl Write, search: Option<&str>) -> Result<()> {
    for _ in 0..50 {
        match (is_busy(program)?, search) {
            (true, Some(_)) | (false, None) => return Ok(()),
            (false, Some(search)) => writeln!(xdotool, "{search}")?,
            (true, None) => {}
        }
        sleep(GLANCE);
    }
    bail!("the window is not in the state to be measured")
}

/// The time from moving the pointer onto a button until the buttons look different.
fn point(screen: &Screen, xdotool: &mut impl Write, button: &str) -> Result<Duration> {
    screen.frames_drawn()?;
    let (before, start) = (screen.strip(BUTTON_ROWS)?, Instant::now());
    writeln!(xdotool, "mousemove {button}")?;
    while screen.frames_drawn()? == 0 || screen.strip(BUTTON_ROWS)? == before {
        ensure!(start.elapsed().as_secs() < 5, "the button does not answer");
        sleep(Duration::from_micros(300));
    }
    let time = start.elapsed();
    // The button fades in.
    sleep(GLANCE);
    Ok(time)
}
