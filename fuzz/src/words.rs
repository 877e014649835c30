//! Using a word list as the games and the word finder do.

use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH, Slot};
use tilery_tiles::{Letter, Tile};

/// Searches and edits `list`, and requires that it reads back as it was written.
pub fn search(list: &Lexicon) {
    let again = Lexicon::from_bytes(list.name(), &list.to_bytes()).expect("it reads back");
    assert_eq!(again.fingerprint(), list.fingerprint());
    // A few bytes can hold millions of words.
    if list.word_count() > 2000 {
        return;
    }
    let mut words: Vec<Vec<Letter>> = Vec::new();
    list.for_each_word(|word| words.push(word.to_vec()));
    assert_eq!(words.len(), list.word_count());
    assert_eq!(list.matches(&[Slot::Run]), words);
    for word in words.iter().take(3) {
        assert!((MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&word.len()));
        let tiles: Vec<Tile> = word.iter().copied().map(Tile::from).collect();
        assert!(list.contains(word) && list.anagrams(&tiles).contains(word));
        list.hooks(word);
        let mut edited = list.clone();
        edited.set(word, false);
        assert_eq!(edited.word_count(), words.len() - 1);
    }
}
