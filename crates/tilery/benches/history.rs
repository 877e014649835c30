//! A club player's years of data: how long it takes to import, and how soon each screen opens with it.
//!
//! ```text
//! xvfb-run -s '-screen 0 1280x800x24' cargo bench --bench history
//! ```

mod outside;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use jiff::{SignedDuration, Timestamp};
use tilery_crossword::{Game, Position, Seat, Setup, Strength};
use tilery_engine::{Engine, Limits};
use tilery_lexicon::Lexicon;
use tilery_session::Options;
use tilery_session::study::quiz::Command as QuizCommand;
use tilery_session::study::{CardKind, Round, Search};
use tilery_store::Store;
use tilery_tiles::TileSet;

use outside::Screen;

/// As many are played here as are imported.
const RECORDS: u64 = 2500;
const CARDS: u32 = 50_000;
const ROUNDS: usize = 5;

/// Each screen, with the keys that lead to the one before it, and the place of its button there.
const SCREENS: [(&str, &str, &str); 9] = [
    ("Games", "", "550 628"),
    ("Coach", "key Escape", "730 628"),
    ("Progress", "", "250 625"),
    ("Practice", "key Escape", "640 368"),
    ("Study", "key Escape", "1020 368"),
    ("A quiz on the due cards", "", "965 108"),
    ("A quiz on the likeliest eights", "key Escape mousemove 400 392 click 1", "320 736"),
    ("The words of that list", "key Escape", "745 736"),
    ("Home", "key Escape", "55 33"),
];

fn main() -> Result<()> {
    let [empty, full, records] = [tempfile::tempdir()?, tempfile::tempdir()?, tempfile::tempdir()?];
    play_games(full.path(), records.path())?;
    let import = timed(tilery(full.path()).args(["crossword", "import"]).arg(records.path()))?;
    println!("importing {RECORDS} records: {import:.2?}");
    for run in ["first", "second"] {
        let time = timed(tilery(full.path()).args(["crossword", "progress"]))?;
        println!("progress over {} games, the {run} time: {time:.2?}", 2 * RECORDS);
    }
    study(full.path())?;

    let Ok(screen) = Screen::watch((1280, 800)) else {
        println!("skipped the window: it needs an empty X display of 1280 by 800, and xdotool");
        return Ok(());
    };
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        rounds[0].push(vec![screen.start(&mut tilery(empty.path()))?.1]);
        rounds[1].push(in_the_window(&screen, full.path())?);
    }
    let median = |rounds: &[Vec<Duration>], at: usize| {
        median(rounds.iter().map(|round| round[at]).collect())
    };
    println!(
        "first frame: {:.0?} with no data, {:.0?} with it",
        median(&rounds[0], 0),
        median(&rounds[1], 0)
    );
    for (at, (name, ..)) in (1..).zip(SCREENS) {
        println!("{name}: {:.0?}", median(&rounds[1], at));
    }
    Ok(())
}

fn tilery(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilery"));
    command.env("TILERY_DATA_DIR", folder).stdin(Stdio::null()).stdout(Stdio::null());
    command
}

fn timed(command: &mut Command) -> Result<Duration> {
    let start = Instant::now();
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(start.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Games at level 15: half against the computer into the data `folder`, and half against people as `records`.
fn play_games(folder: &Path, records: &Path) -> Result<()> {
    let (engine, store) =
        (Engine::new(&Lexicon::english(), &TileSet::english()), Store::open(folder)?);
    let (start, strength) = (Position::new(Arc::new(TileSet::english()), 2), Strength::clamped(15));
    for seed in 0..2 * RECORDS {
        let is_record = seed < RECORDS;
        let other = if is_record {
            Seat::person(&format!("Guest {}", seed % 300))
        } else {
            Seat::numbered(strength)
        };
        let mut game =
            Game::new(Setup::new(vec![Seat::person("You"), other], None, &start, seed)?)?;
        while !game.is_over() {
            let limits = Limits::seeded(seed << 8 | game.events().len() as u64);
            game.act(
                engine.choose_at(&game.view(), strength, &limits).into(),
                Duration::ZERO,
                engine.words(),
            )?;
        }
        let when = Timestamp::now() - SignedDuration::from_hours(8 * (2 * RECORDS - seed) as i64);
        if is_record {
            let name = format!("{} {seed}.gcg", tilery_session::wording::date(when));
            std::fs::write(records.join(name), game.record().export().text)?;
        } else {
            store.start_crossword_game(game, when)?;
        }
    }
    Ok(())
}

/// Times a search of the whole list, and adds missed cards to those from the games until there are enough.
fn study(folder: &Path) -> Result<()> {
    let services = tilery_desktop::services_maker(folder.to_owned(), 1)(Options::default());
    let (list, study) = (services.words.open_usual()?, &services.study);
    let search = |_| {
        let start = Instant::now();
        study.search(&list, &Search::default()).map(|hits| (start.elapsed(), hits.len()))
    };
    let (times, words): (Vec<_>, Vec<_>) = (0..ROUNDS).map(search).collect::<Result<_>>()?;
    println!("a search of all {} words by probability: {:.0?}", words[0], median(times));

    let round = Round { kind: CardKind::Anagrams, skips_known: false, most_questions: CARDS };
    let (mut quiz, from_games) =
        (study.quiz_on(&list, &Search::default(), round)?, study.deck()?.cards);
    while study.deck()?.cards < CARDS {
        (0..500).try_for_each(|_| quiz.act(QuizCommand::GiveUp))?;
    }
    println!("{} cards, all due, of which {from_games} came from the games", study.deck()?.cards);
    Ok(())
}

/// The time to the first frame, and from the click on each screen's button until that screen shows.
fn in_the_window(screen: &Screen, folder: &Path) -> Result<Vec<Duration>> {
    let (_program, first_frame) = screen.start(&mut tilery(folder))?;
    let mut xdotool = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn()?;
    let mut input = xdotool.stdin.take().context("no pipe")?;
    writeln!(input, "search --name ^Tilery$ windowfocus")?;
    let mut times = vec![first_frame];
    for (name, keys, button) in SCREENS {
        writeln!(input, "{keys} sleep 0.5 mousemove {button} mousedown 1")?;
        sleep(Duration::from_millis(1100));
        // The title, which is another on each screen.
        let (before, start) = (screen.strip(30..36)?, Instant::now());
        writeln!(input, "mouseup 1")?;
        while screen.frames_drawn()? == 0 || screen.strip(30..36)? == before {
            ensure!(start.elapsed().as_secs() < 5, "{name} does not open");
            sleep(Duration::from_micros(300));
        }
        times.push(start.elapsed());
    }
    drop(input);
    xdotool.wait()?;
    Ok(times)
}
