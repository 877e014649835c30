//! A data folder with many finished games of Solo.

use jiff::Timestamp;
use tempfile::TempDir;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, Settings};
use tilery_store::Store;
use tilery_store::solo::GameId;

pub const GAMES: u64 = 10_000;
/// Every event is a commit, so short games keep the set-up to about a minute.
const TURNS: u32 = 5;

/// A folder with `games` finished games and one in progress.
pub fn folder_with(games: u64) -> TempDir {
    // On the build's disk, since the temporary folder may be in memory.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let store = Store::open(folder.path()).expect("a store");
    let settings =
        Settings::new(Some(TURNS), true, &Settings::default().tiles().kinds()).expect("settings");
    for seed in 0..games {
        let mut game = Game::new(settings.clone(), seed, Lexicon::BUILT_IN);
        let id = store.start_solo_game(&game).expect("a save");
        while game.ending().is_none() {
            let action = good_action(&game);
            take_turn(&store, id, &mut game, &action);
        }
    }
    store.start_solo_game(&Game::new(Settings::default(), 7, Lexicon::BUILT_IN)).expect("a save");
    folder
}

pub fn good_action(game: &Game) -> Action {
    match game.best_word(&Lexicon::english()) {
        Some(best) => Action::Word { word: best.word, slot: None },
        None => Action::Swap(game.alphabet().write_tiles(game.rack())),
    }
}

pub fn take_turn(store: &Store, id: GameId, game: &mut Game, action: &Action) {
    game.apply(game.decide(action, &Lexicon::english()).expect("a legal action"))
        .expect("it applies");
    store.save_solo_event(id, game, Timestamp::now()).expect("a save");
}
