//! The cost of a turn, a hint and the statistics of Solo, with 10,000 finished games stored.

mod solo_games;

use std::sync::LazyLock;

use divan::Bencher;
use tempfile::TempDir;
use tilery_session::solo::{Command, Session};

use solo_games::{GAMES, best_command, folder_with, solo_in};

static FULL: LazyLock<TempDir> = LazyLock::new(|| folder_with(GAMES));

fn main() {
    let full = LazyLock::force(&FULL);
    divan::main();
    std::fs::remove_dir_all(full).expect("the folder goes");
}

/// Times the first command of a new game, and what is done `after` it.
fn first_commands<T>(bencher: Bencher, choose: fn(&Session) -> Command, after: fn(&Session) -> T) {
    let solo = solo_in(FULL.path(), 1);
    let new_game = || {
        let session = solo.start().expect("a game");
        (choose(&session), session)
    };
    bencher.with_inputs(new_game).bench_local_values(|(command, mut session)| {
        session.act(command).expect("a legal command");
        after(&session)
    });
}

#[divan::bench(sample_size = 1, sample_count = 500)]
fn turn_with_its_commit(bencher: Bencher) {
    first_commands(bencher, best_command, |_| ());
}

/// A game's first grade also looks up which words are everyday ones.
#[divan::bench(sample_size = 1, sample_count = 100)]
fn first_turn_with_its_grade(bencher: Bencher) {
    first_commands(bencher, best_command, Session::snapshot);
}

#[divan::bench(sample_size = 1, sample_count = 500)]
fn hint_with_its_commit(bencher: Bencher) {
    first_commands(bencher, |_| Command::Hint, Session::snapshot);
}

/// Each includes opening the database, so nothing is in SQLite's cache.
#[divan::bench(args = ["scores", "letters", "words"])]
fn statistics(table: &str) -> usize {
    let statistics = solo_in(FULL.path(), 1).statistics();
    match table {
        "scores" => statistics.scores().map(|rows| rows.len()),
        "letters" => statistics.letters().map(|rows| rows.len()),
        _ => statistics.words("").map(|rows| rows.len()),
    }
    .expect("the rows")
}

/// Opening the database and reading what the home screen shows of Solo.
#[divan::bench(args = [0, GAMES])]
fn start_up(bencher: Bencher, games: u64) {
    let empty = folder_with(0);
    let folder = if games == 0 { empty.path() } else { FULL.path() };
    bencher.bench_local(|| {
        let solo = solo_in(folder, 1);
        (solo.waiting(), solo.statistics().score_to_beat(), solo.statistics().streak())
    });
}
