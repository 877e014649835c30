//! The cost of a turn, a hint and the statistics of Solo, with 10,000 finished games stored.

mod solo_games;

use std::sync::LazyLock;

use divan::Bencher;
use tempfile::TempDir;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, Settings};
use tilery_store::Store;

use solo_games::{GAMES, folder_with, good_action, take_turn};

static FULL: LazyLock<TempDir> = LazyLock::new(|| folder_with(GAMES));

fn main() {
    let full = LazyLock::force(&FULL);
    divan::main();
    std::fs::remove_dir_all(full).expect("the folder goes");
}

fn full_store() -> Store {
    Store::open(FULL.path()).expect("a store")
}

fn first_actions(bencher: Bencher, choose: fn(&Game) -> Action) {
    let (store, mut seed) = (full_store(), 0);
    let new_game = || {
        seed += 1;
        let game = Game::new(Settings::default(), seed, Lexicon::BUILT_IN);
        (store.start_solo_game(&game).expect("a save"), choose(&game), game)
    };
    bencher.with_inputs(new_game).bench_local_values(|(id, action, mut game)| {
        take_turn(&store, id, &mut game, &action);
        game.hint(&Lexicon::english())
    });
}

#[divan::bench(sample_size = 1, sample_count = 500)]
fn turn_with_its_commit(bencher: Bencher) {
    first_actions(bencher, good_action);
}

#[divan::bench(sample_size = 1, sample_count = 500)]
fn hint_with_its_commit(bencher: Bencher) {
    first_actions(bencher, |_| Action::Hint);
}

/// Each includes opening the database, so nothing is in SQLite's cache.
#[divan::bench(args = ["scores", "letters", "words"])]
fn statistics(table: &str) -> usize {
    let store = full_store();
    match table {
        "scores" => store.solo_scores().map(|rows| rows.len()),
        "letters" => store.solo_letters().map(|rows| rows.len()),
        _ => store.solo_words("").map(|rows| rows.len()),
    }
    .expect("the rows")
}

/// Opening the database and reading what the home screen shows of Solo.
#[divan::bench(args = [0, GAMES])]
fn start_up(bencher: Bencher, games: u64) {
    let empty = folder_with(0);
    let folder = if games == 0 { empty.path() } else { FULL.path() };
    bencher.bench_local(|| {
        let store = Store::open(folder).expect("a store");
        (
            store.solo_game_in_progress(),
            store.solo_best_score(),
            store.solo_streak(jiff::civil::Date::MAX),
        )
    });
}
