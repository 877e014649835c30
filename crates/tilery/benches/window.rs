//! How soon the real program answers, with no finished games and with 10,000.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x800x24' cargo bench --bench window
//! ```

mod outside;
mod solo_games;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use outside::Screen;
use solo_games::{GAMES, folder_with};

const ROUNDS: usize = 5;
const STILL: Duration = Duration::from_secs(2);
const POSITION: &str = "15/15/15/15/15/15/15/P3DIYA7/IRITIC1IWI5/N4YARE6/A1ZHO3BULL3/NAE12/GUE12/\
                        1T13/HOX12 DEEGNP?/ 128/110 0";

const COMMANDS: [(&str, &[&str]); 6] = [
    ("words check", &["words", "check", "qi"]),
    ("words anagram", &["words", "anagram", "retain?"]),
    ("solo play", &["solo", "play", "--text"]),
    ("crossword moves", &["crossword", "moves", POSITION]),
    ("crossword best", &["crossword", "best", POSITION]),
    ("bricks scores", &["bricks", "scores"]),
];

/// What is timed, with the input that prepares for it and the one that asks for it.
const ACTIONS: [(&str, &str, &str); 7] = [
    ("open Scores", "mousemove 240 626 mousedown 1", "mouseup 1"),
    ("open Letters", "mousemove 335 33 mousedown 1", "mouseup 1"),
    ("open Word bank", "mousemove 425 33 mousedown 1", "mouseup 1"),
    ("go home", "mousemove 50 33 mousedown 1", "mouseup 1"),
    ("open Solo", "mousemove 230 565 mousedown 1", "mouseup 1"),
    // Escape closes "How to play", or takes the letter back once that has been seen.
    ("type a letter", "key s key Escape", "key s"),
    ("take it back", "mousemove 5 400", "key BackSpace"),
];

type Figures = Vec<(String, f64)>;

fn main() -> Result<()> {
    let Ok(screen) = Screen::watch((1280, 800)) else {
        println!("skipped: this needs an empty X display of 1280 by 800, and xdotool");
        return Ok(());
    };
    let folders = [0, GAMES].map(folder_with);
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (folder, rounds) in folders.iter().zip(&mut rounds) {
            let mut figures = in_the_window(&screen, folder.path())?;
            figures.extend(commands(folder.path())?);
            rounds.push(figures);
        }
    }
    println!("{:36}{:>10}{GAMES:>10}", format!("median of {ROUNDS}, by games stored"), 0);
    for (index, (name, _)) in rounds[0][0].iter().enumerate() {
        let [few, many] = rounds.each_ref().map(|rounds| {
            let mut values: Vec<f64> = rounds.iter().map(|round| round[index].1).collect();
            values.sort_by(f64::total_cmp);
            values[ROUNDS / 2]
        });
        println!("{name:36}{few:>10.1}{many:>10.1}");
    }
    Ok(())
}

fn tilery(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilery"));
    command.env("TILERY_DATA_DIR", folder).stdin(Stdio::null()).stdout(Stdio::null());
    command
}

fn milliseconds(name: &str, time: Duration) -> (String, f64) {
    (format!("{name}, ms"), time.as_secs_f64() * 1e3)
}

fn commands(folder: &Path) -> Result<Figures> {
    let time = |(name, arguments): (&str, &[&str])| {
        let start = Instant::now();
        ensure!(tilery(folder).args(arguments).status()?.success(), "{name} failed");
        Ok(milliseconds(name, start.elapsed()))
    };
    COMMANDS.into_iter().map(time).collect()
}

fn in_the_window(screen: &Screen, folder: &Path) -> Result<Figures> {
    let (program, first_frame) = screen.start(&mut tilery(folder))?;
    let mut figures = vec![milliseconds("first frame", first_frame)];
    let mut xdotool = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn()?;
    let mut input = xdotool.stdin.take().context("no pipe")?;
    writeln!(input, "search --name ^Tilery$ windowfocus")?;

    for (name, prepare, ask) in ACTIONS {
        writeln!(input, "{prepare}")?;
        sleep(Duration::from_millis(800));
        let before = screen.strip(100..700)?;
        screen.frames_drawn()?;
        let start = Instant::now();
        writeln!(input, "{ask}")?;
        while screen.frames_drawn()? == 0 {
            ensure!(start.elapsed().as_secs() < 5, "nothing is drawn on: {name}");
            sleep(Duration::from_micros(200));
        }
        figures.push(milliseconds(name, start.elapsed()));
        ensure!(screen.strip(100..700)? != before, "the first frame does not answer: {name}");
    }
    drop(input);
    xdotool.wait()?;

    sleep(Duration::from_secs(1));
    let before = program.processor_time()?;
    sleep(STILL);
    let busy = (program.processor_time()? - before).div_duration_f64(STILL);
    figures.push(("a still screen, % of a core".to_owned(), busy * 100.0));
    Ok(figures)
}
