//! A database of each released format opens whole. A fixture never changes once it is released.

use std::fs;

use jiff::civil::date;
use serde_json::Value;
use tilery_bricks::PowerUp;
use tilery_crossword::Goal;
use tilery_store::Store;
use tilery_store::crossword::GameId;

use crate::computer::Computer;

pub const FORMAT_1: &[u8] = include_bytes!("../formats/1.db");
/// Each `$ arguments [< input]`, with the JSON that the release printed for it.
pub const FORMAT_1_ANSWERS: &str = include_str!("../formats/1.txt");
const FORMAT_2: &[u8] = include_bytes!("../formats/2.db");
/// Without the days that depend on the time zone.
const FORMAT_2_ANSWERS: &str = include_str!("../formats/2.txt");

pub fn computer_with(database: &[u8]) -> Computer {
    let computer = Computer::new();
    fs::create_dir(computer.data_dir()).expect("a new folder");
    computer.write("data/tilery.db", database);
    computer
}

/// Whether `now` holds all of `then`. A later release may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let compare = |name| if name == "millis_left" { has_run_on } else { holds };
            then.iter()
                .all(|(name, then)| now.get(name).is_some_and(|now| compare(name)(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// A game's clock runs while the command does, which on a busy machine shows.
fn has_run_on(now: &Value, then: &Value) -> bool {
    now.as_i64().zip(then.as_i64()).is_some_and(|(now, then)| (0..10_000).contains(&(then - now)))
}

pub fn assert_answers(computer: &Computer, answers: &str) {
    for answer in answers.split("$ ").skip(1) {
        let (command, printed) = answer.split_once('\n').expect("a line");
        let (arguments, input) = command.split_once(" < ").unwrap_or((command, ""));
        let now = Value::from(computer.json(&arguments.split(' ').collect::<Vec<_>>(), input));
        let then = printed.lines().map(|line| line.parse::<Value>().expect("JSON")).collect();
        assert!(holds(&now, &then), "{command} printed {now}");
    }
}

#[test]
fn format_1_answers_as_it_did_and_plays_on() {
    assert_answers(&computer_with(FORMAT_1), FORMAT_1_ANSWERS);
}

#[test]
fn format_1_can_be_imported() {
    let computer = Computer::new();
    computer.write("old.db", FORMAT_1);
    computer.json(&["data", "import", "old.db"], "");
    assert_answers(&computer, FORMAT_1_ANSWERS);
}

#[test]
fn format_1_keeps_what_no_command_prints() {
    let computer = computer_with(FORMAT_1);
    let store = Store::open(&computer.data_dir()).unwrap();
    assert!(store.solo_daily_game(date(2026, 12, 25)).unwrap().is_some());
    assert_eq!(store.crossword_sheets().unwrap()[0].record().entries[1].points, 22);
    assert_eq!(store.listed_crossword_sheets().unwrap()[0].summary.turns, 2);

    let puzzles = store.waiting_crossword_puzzles(10).unwrap();
    assert_eq!(puzzles.len(), 3);
    assert!(matches!(&puzzles[0].1.goal, Goal::Missed { player, .. } if player == "Ann"));

    let (_, run) = store.bricks_run(None).unwrap().unwrap();
    let effects: Vec<_> = run.effects().iter().map(|effect| effect.power_up).collect();
    assert_eq!((run.score(), run.lives(), run.bricks_left(), run.balls().len()), (50, 3, 29, 1));
    assert_eq!(effects, [PowerUp::Magnet, PowerUp::Sticky]);
}

#[test]
fn format_1_is_backed_up_before_it_is_migrated() {
    let computer = computer_with(FORMAT_1);
    computer.json(&["words", "list"], "");
    assert_eq!(computer.backups(), ["tilery-format-1.db"]);
    let backup = fs::read(computer.data_dir().join("backups/tilery-format-1.db")).unwrap();
    // SQLite keeps `user_version` here.
    assert_eq!(backup[60..64], 1_u32.to_be_bytes());
    assert_answers(&computer_with(&backup), FORMAT_1_ANSWERS);
}

#[test]
fn format_1_is_the_first_persons_and_its_games_hold_records() {
    let computer = computer_with(FORMAT_1);
    computer.json(&["profiles", "add", "Ann"], "");
    assert!(computer.json(&["solo", "stats", "scores", "--profile=Ann"], "").is_empty());
    assert_answers(&computer, FORMAT_1_ANSWERS);

    let untouched = computer_with(FORMAT_1);
    let store = Store::open(&untouched.data_dir()).unwrap();
    let score = store.solo_scores().unwrap().remove(0);
    let best = score.best_turn.unwrap();
    assert_eq!(
        (&*best.word, best.points, score.longest_word.as_deref()),
        ("SOLVATE", 10, Some("SOLVATE"))
    );
}

#[test]
fn format_2_answers_as_it_did_and_can_be_imported() {
    assert_answers(&computer_with(FORMAT_2), FORMAT_2_ANSWERS);
    let computer = Computer::new();
    computer.write("old.db", FORMAT_2);
    computer.json(&["data", "import", "old.db"], "");
    assert_answers(&computer, FORMAT_2_ANSWERS);
}

#[test]
fn format_2_keeps_what_no_command_prints() {
    let computer = computer_with(FORMAT_2);
    let store = Store::open(&computer.data_dir()).unwrap();
    let sheet = store.crossword_sheets().unwrap().remove(0);
    assert_eq!(sheet.record().entries[0].notes, ["Missed the bingo."]);
    assert_eq!(store.waiting_crossword_puzzles(10).unwrap().len(), 4);
    let watchers = "c5ae9f1a33479c234cde748f43edbda5";
    assert_eq!(store.crossword_game_behind(watchers).unwrap(), Some(GameId(2)));
    assert!(store.crossword_report::<Value>(1_666_509_460_863_035_908).unwrap().is_some());

    let due = |day| store.due_cards(day, 10).unwrap().len();
    assert_eq!([date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 3)].map(due), [2, 3, 4]);

    let (_, run) = store.bricks_run(None).unwrap().unwrap();
    assert_eq!((run.set().name(), run.score(), run.bricks_left()), ("Four Worlds", 50, 40));
    assert_eq!(store.bricks_drafts().unwrap().len(), 1);
}
