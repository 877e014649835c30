//! Which words of a list count as familiar.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as tests do")]

use tilery_lexicon::{FamiliarWords, Familiarity, Lexicon};
use tilery_tiles::Alphabet;

fn familiarity(word: &str, list: &Lexicon) -> Familiarity {
    FamiliarWords::of(list).unwrap().familiarity(list.alphabet().spell(word).unwrap())
}

#[test]
fn a_word_that_the_list_lacks_is_rare() {
    let mut list = Lexicon::english();
    assert_eq!(familiarity("cat", &list), Familiarity::Everyday);
    list.set(&list.alphabet().spell("cat").unwrap(), false);
    assert_eq!(familiarity("cat", &list), Familiarity::Rare);
    assert_eq!(familiarity("", &list), Familiarity::Rare);
    assert_eq!(familiarity("antidisestablishmentarianism", &list), Familiarity::Rare);
}

#[test]
fn the_order_of_the_alphabet_does_not_matter() {
    let letters: Vec<_> = ('A'..='Z').rev().map(String::from).collect();
    let backwards = Alphabet::new(letters.iter().map(String::as_str)).unwrap();
    let list = Lexicon::english().respelled(&backwards);
    assert_eq!(familiarity("able", &list), Familiarity::Everyday);
    assert_eq!(familiarity("abler", &list), Familiarity::Common);
}

#[test]
fn a_list_in_another_language_has_none() {
    let english = Lexicon::english();
    let french = Lexicon::from_words("french", english.alphabet(), ["chat", "table", "chien"]);
    assert!(FamiliarWords::of(&french).is_none());
}
