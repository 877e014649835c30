//! The cost of a turn, a hint and the statistics of Solo, with 10,000 finished games stored.

use std::sync::LazyLock;

use divan::Bencher;
use jiff::Timestamp;
use tempfile::TempDir;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, Settings};
use tilery_store::Store;
use tilery_store::solo::GameId;

const GAMES: u64 = 10_000;
/// Every event is a commit, so short games keep the set-up to about a minute.
const TURNS: u32 = 5;

/// On the build's disk, since the temporary folder may be in memory.
fn data_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder")
}

fn main() {
    let full = LazyLock::force(&FULL);
    divan::main();
    std::fs::remove_dir_all(full).expect("the folder goes");
}

static FULL: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = data_folder();
    let store = Store::open(folder.path()).expect("a store");
    let settings =
        Settings::new(Some(TURNS), true, &Settings::default().tiles().kinds()).expect("settings");
    for seed in 0..GAMES {
        let mut game = Game::new(settings.clone(), seed, Lexicon::BUILT_IN);
        let id = store.start_solo_game(&game).expect("a save");
        while game.ending().is_none() {
            let action = good_action(&game);
            take_turn(&store, id, &mut game, &action);
        }
    }
    folder
});

fn good_action(game: &Game) -> Action {
    match game.best_word(&Lexicon::english()) {
        Some(best) => Action::Word { word: best.word, slot: None },
        None => Action::Swap(game.alphabet().write_tiles(game.rack())),
    }
}

fn take_turn(store: &Store, id: GameId, game: &mut Game, action: &Action) {
    game.apply(game.decide(action, &Lexicon::english()).expect("a legal action"))
        .expect("it applies");
    store.save_solo_event(id, game, Timestamp::now()).expect("a save");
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
    let empty = data_folder();
    let folder = if games == 0 { empty.path() } else { FULL.path() };
    let waiting = Game::new(Settings::default(), 1, Lexicon::BUILT_IN);
    Store::open(folder).and_then(|store| store.start_solo_game(&waiting)).expect("a save");
    bencher.bench_local(|| {
        let store = Store::open(folder).expect("a store");
        (
            store.solo_game_in_progress(),
            store.solo_best_score(),
            store.solo_streak(jiff::civil::Date::MAX),
        )
    });
}
