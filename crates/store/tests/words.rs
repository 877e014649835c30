//! Word lists in the store.

use tilery_lexicon::Lexicon;
use tilery_store::{Error, Store};
use tilery_tiles::TileSet;

#[test]
fn a_list_keeps_its_tiles_and_one_with_only_their_name_is_not_guessed_at() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let french = TileSet::built_in("french").unwrap();
    let own = TileSet::parse("french", "A 9 1\nQ 1 50\nT 6 1\nexchange-minimum: 2").unwrap();
    let list = |name, tiles: &TileSet| Lexicon::from_words(name, tiles.alphabet(), ["QAT"]);

    store.save_word_list_with_tiles(&list("whole", &own), &own, &[]).unwrap();
    store.save_word_list(&list("built in", &french), "french", &[]).unwrap();
    store.save_word_list(&list("other letters", &own), "french", &[]).unwrap();
    store.save_word_list(&list("other name", &french), "French", &[]).unwrap();

    let tiles = |name| store.word_list_tiles(name).unwrap();
    assert_eq!((tiles("WHOLE"), tiles("built in")), (Some(own), Some(french)));
    assert_eq!((tiles("other letters"), tiles("other name")), (None, None));
    assert_eq!(tiles("english"), Some(TileSet::english()));
    assert!(matches!(store.word_list_tiles("none"), Err(Error::NotFound(_))));
}

#[test]
fn every_sense_of_every_word_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let senses = ["second", "first", "first"];
    let definitions: Vec<_> = (senses.iter())
        .flat_map(|sense| (0..450).map(move |word| (format!("W{word}"), format!("{sense} {word}"))))
        .collect();
    let list = Lexicon::from_words("mine", TileSet::english().alphabet(), ["QAT"]);
    store.save_word_list(&list, "english", &definitions).unwrap();
    for missing in ["A", "W100A", "Z"] {
        assert_eq!(store.definition("mine", missing).unwrap(), None);
    }
    for word in 0..450 {
        let kept = store.definition("mine", &format!("W{word}")).unwrap();
        assert_eq!(kept, Some(format!("second {word}\nfirst {word}")));
    }
}
