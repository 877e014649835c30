//! A disk that fills, which SQLite imitates with a limit on one connection's pages.

use jiff::Timestamp;
use tempfile::TempDir;
use tilery_lexicon::Lexicon;
use tilery_solo::{Action, Game, Settings};

use super::*;
use crate::solo::GameId;

fn fill_the_disk(store: &Store) {
    store.db.borrow().pragma_update(None, "max_page_count", 1).unwrap();
}

fn too_long() -> String {
    "x".repeat(100_000)
}

/// A store that has a game of Solo on the disk, and has just moved to memory.
fn in_memory() -> (TempDir, Store, GameId, Game) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let game = Game::new(Settings::default(), 7, "english");
    let id = store.start_solo_game(&game).unwrap();
    fill_the_disk(&store);
    assert!(matches!(store.set_preference("long", &too_long()), Err(Error::Unwritable(_))));
    assert_eq!(store.preference::<String>("long").unwrap(), None);
    store.set_preference("long", &too_long()).unwrap();
    assert_eq!(store.unsaved_because().as_deref(), Some("the disk is full"));
    (folder, store, id, game)
}

fn after_playing(word: &str, store: &Store, id: GameId, game: &Game) -> Game {
    let action = Action::Word { word: word.to_owned(), slot: None };
    let mut next = game.clone();
    next.apply(game.decide(&action, &Lexicon::english()).unwrap()).unwrap();
    store.save_solo_event(id, &next, Timestamp::UNIX_EPOCH).unwrap();
    next
}

#[test]
fn what_is_in_memory_is_written_once_there_is_room() {
    let (folder, store, ..) = in_memory();
    store.save_now().unwrap();
    assert_eq!(store.unsaved_because(), None);
    assert_eq!(Store::open(folder.path()).unwrap().preference("long").unwrap(), Some(too_long()));
}

#[test]
fn what_another_process_wrote_meanwhile_is_kept_too() {
    let (folder, store, id, game) = in_memory();
    let (other, english) = (Store::open(folder.path()).unwrap(), Lexicon::english());
    other.set_own_word(&english, &english.alphabet().spell("zzqa").unwrap(), true).unwrap();
    other.set_preference("long", &"short").unwrap();

    let played = after_playing("lots", &store, id, &game);
    assert_eq!(store.unsaved_because(), None);
    assert_eq!(other.solo_game(id).unwrap(), played);
    assert_eq!(other.solo_words("").unwrap().len(), 1);
    assert!(store.lexicon("english").unwrap().contains_text("zzqa"));
}

#[test]
fn turns_that_clash_with_another_process_are_kept_beside_the_database() {
    let (folder, store, id, game) = in_memory();
    let other = Store::open(folder.path()).unwrap();
    let theirs = after_playing("solvate", &other, id, &game);
    let ours = after_playing("lots", &store, id, &game);

    let reason = store.save_now().unwrap_err().to_string();
    assert!(reason.contains("another copy") && reason.contains("tilery-unsaved-1.db"), "{reason}");
    assert_eq!(other.solo_game(id).unwrap(), theirs);
    other.import(&folder.path().join("tilery-unsaved-1.db")).unwrap();
    assert_eq!(other.solo_game(id).unwrap(), ours);
}

#[test]
fn a_store_that_insists_on_the_disk_refuses_every_time() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.insist_on_disk().unwrap();
    fill_the_disk(&store);
    for _ in 0..3 {
        assert!(matches!(store.set_preference("long", &too_long()), Err(Error::NotSaved(_))));
    }
    assert_eq!(store.preference::<String>("long").unwrap(), None);
}
