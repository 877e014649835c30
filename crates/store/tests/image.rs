//! The browser's store, and its exchange of data with a desktop's.

use std::fs;
use std::path::Path;

use tilery_solo::{Game, Settings};
use tilery_store::{Error, Image, Store};

const LEVEL: &str = "levels/Mine/one.txt";

fn game(seed: u64) -> Game {
    Game::new(Settings::default(), seed, "english")
}

fn game_in(store: &Store) -> Option<Game> {
    store.solo_game_in_progress().expect("a readable store").map(|(_, game)| game)
}

fn image_with(seed: u64, file: &str) -> Image {
    let image = Image::empty().expect("a new image");
    image.store().start_solo_game(&game(seed)).expect("a new game");
    image.set_file(Path::new(file), Some(b"1 2 3")).expect("a new file");
    image
}

#[test]
fn an_image_opens_from_its_bytes_and_counts_only_changes() {
    let image = Image::open(Path::new(""), &image_with(1, LEVEL).export().unwrap()).unwrap();
    assert_eq!(game_in(&image.store()), Some(game(1)));
    assert_eq!(image.file(Path::new(LEVEL)).unwrap().unwrap(), b"1 2 3");
    assert_eq!(image.revision(), 0);
    image.set_file(Path::new(LEVEL), None).unwrap();
    assert_eq!((image.revision(), image.files().unwrap()), (1, vec![]));
}

#[test]
fn a_desktop_and_an_image_import_each_others_exports() {
    let (data, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (desktop, file) = (Store::open(data.path()).unwrap(), other.path().join("all.tilery"));
    fs::write(&file, image_with(1, LEVEL).export().unwrap()).unwrap();
    desktop.import(&file).unwrap();
    assert_eq!(game_in(&desktop), Some(game(1)));
    assert_eq!(fs::read(data.path().join(LEVEL)).unwrap(), b"1 2 3");

    desktop.export(&file).unwrap();
    let image = image_with(2, "levels/two.txt");
    image.import(&file, &fs::read(&file).unwrap()).unwrap();
    assert_eq!(game_in(&image.store()), Some(game(1)));
    assert_eq!(image.files().unwrap(), ["levels/two.txt", LEVEL].map(Path::new));
}

#[test]
fn what_an_import_returns_undoes_it_exactly() {
    let image = image_with(1, LEVEL);
    let incoming = image_with(2, "levels/two.txt").export().unwrap();
    let undoing = image.import(Path::new(""), &incoming).unwrap();
    image.import(Path::new(""), &undoing).unwrap();
    assert_eq!(game_in(&image.store()), Some(game(1)));
    assert_eq!(image.files().unwrap(), [Path::new(LEVEL)]);
}

#[test]
fn a_database_of_format_1_is_migrated_which_counts_as_a_change() {
    let old = include_bytes!("../../tilery/tests/formats/1.db");
    let image = Image::open(Path::new(""), old).unwrap();
    assert!(image.revision() > 0 && game_in(&image.store()).is_some());
}

#[test]
fn bytes_that_are_cut_short_or_foreign_are_refused_and_change_nothing() {
    let image = image_with(1, LEVEL);
    let whole = image.export().unwrap();
    for bad in [&[][..], b"words", &[7; 9000], &whole[..4096], &whole[..whole.len() - 4096]] {
        assert!(matches!(image.import(Path::new("bad"), bad), Err(Error::NotOurs(_))));
        assert!(matches!(Image::open(Path::new("bad"), bad), Err(Error::Damaged)));
    }
    assert_eq!(image.export().unwrap(), whole);
}

#[test]
fn only_its_owner_says_when_an_image_is_saved_again() {
    let image = Image::empty().unwrap();
    image.set_unsaved_because(Some("it is full".to_owned()));
    image.store().start_solo_game(&game(1)).unwrap();
    assert!(matches!(image.store().save_now(), Err(Error::NotSaved(why)) if why == "it is full"));
    image.set_unsaved_because(None);
    image.store().save_now().unwrap();
}

#[test]
fn a_file_outside_the_players_shelves_is_refused() {
    for path in ["tilery.db", "levels", "levels/../tilery.db", "cache/index"] {
        assert!(Image::empty().unwrap().set_file(Path::new(path), Some(b"")).is_err(), "{path}");
    }
}
