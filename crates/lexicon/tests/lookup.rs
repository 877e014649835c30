//! Look-ups, searches and the stored form, each against a plain list of the same words.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_lexicon::{Lexicon, Slot};
use tilery_tiles::{Letter, LetterSet, TileSet};

fn list<'a>(words: impl IntoIterator<Item = &'a String>) -> Lexicon {
    Lexicon::from_words("test", TileSet::english().alphabet(), words)
}

fn all_words(lexicon: &Lexicon) -> Vec<String> {
    let mut words = Vec::new();
    lexicon.for_each_word(|word| words.push(lexicon.alphabet().word(word)));
    words
}

fn written(lexicon: &Lexicon, words: &[Vec<Letter>]) -> Vec<String> {
    words.iter().map(|word| lexicon.alphabet().word(word)).collect()
}

fn fits(pattern: &[u8], word: &[u8]) -> bool {
    match pattern {
        [] => word.is_empty(),
        [b'*', rest @ ..] => (0..=word.len()).any(|skipped| fits(rest, &word[skipped..])),
        [first, rest @ ..] => {
            word.first().is_some_and(|c| c == first || *first == b'?') && fits(rest, &word[1..])
        }
    }
}

#[test]
fn a_stored_list_with_a_word_of_one_letter_is_refused() {
    let mut bytes = list([&"AB".to_owned()]).to_bytes();
    // The nodes after AB and after A come first, then the root, and last its place.
    let root = bytes.len() - 4;
    bytes[root] = 2;
    assert!(Lexicon::from_bytes("test", &bytes).is_err());
}

#[test]
fn the_built_in_list_has_every_word_of_2_to_15_letters() {
    let english = Lexicon::english();
    assert_eq!(english.word_count(), 194_152);
    assert!(["qi", "JACKETS", "Café"].iter().all(|word| english.contains_text(word)));
    assert!(!["", "a", "jacke", "it's"].iter().any(|word| english.contains_text(word)));
}

#[test]
fn hooks_go_before_and_after() {
    let lexicon = list(&["CAT", "SCAT", "CATS", "CATE", "CATCH"].map(String::from));
    let alphabet = lexicon.alphabet();
    let hooks = lexicon.hooks(&alphabet.spell("cat").unwrap());
    let show = |set: LetterSet| alphabet.word(&set.iter().collect::<Vec<_>>());
    assert_eq!((show(hooks.front), show(hooks.back)), ("S".into(), "ES".into()));
}

#[test]
fn a_respelled_list_keeps_the_words_that_the_other_tiles_can_spell() {
    let spanish = TileSet::built_in("spanish").unwrap();
    let lexicon = list(&["CHAT", "KITE"].map(String::from)).respelled(spanish.alphabet());
    assert_eq!(all_words(&lexicon), ["CHAT"]);
    assert!(lexicon.contains_text("[CH]AT") && !lexicon.contains_text("[C]HAT"));
}

fn words() -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set("[A-D]{2,5}", 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn edits_and_storage_keep_exactly_the_right_words(
        mut words in words(),
        edits in prop::collection::vec(("[A-D]{2,3}", any::<bool>()), 0..30),
    ) {
        let mut lexicon = list(&words);
        for (word, present) in edits {
            lexicon.set(&lexicon.alphabet().spell(&word).unwrap(), present);
            if present { words.insert(word) } else { words.remove(&word) };
        }
        let stored = Lexicon::from_bytes("test", &lexicon.to_bytes()).unwrap();
        prop_assert_eq!(stored.word_count(), words.len());
        prop_assert_eq!(all_words(&stored), Vec::from_iter(words));
    }

    #[test]
    fn a_damaged_list_is_refused_or_still_safe_to_walk(words in words(), at: usize, byte: u8) {
        let mut bytes = list(&words).to_bytes();
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok(lexicon) = Lexicon::from_bytes("test", &bytes) {
            prop_assert_eq!(all_words(&lexicon).len(), lexicon.word_count());
            prop_assert!(all_words(&lexicon).iter().all(|word| word.len() >= 2));
        }
    }

    #[test]
    fn patterns_find_what_a_plain_matcher_finds(words in words(), pattern in "[AB?*]{0,6}") {
        let lexicon = list(&words);
        let found = lexicon.matches(&Slot::parse(&pattern, lexicon.alphabet()).unwrap());
        let plain = words.into_iter().filter(|word| fits(pattern.as_bytes(), word.as_bytes()));
        prop_assert_eq!(written(&lexicon, &found), plain.collect::<Vec<_>>());
    }

    #[test]
    fn anagrams_use_every_tile(words in words(), rack in "[A-D?]{2,5}") {
        let lexicon = list(&words);
        let found = lexicon.anagrams(&lexicon.alphabet().read_tiles(&rack).unwrap());
        let plain = words.into_iter().filter(|word| {
            word.len() == rack.len()
                && "ABCD".chars().all(|c| word.matches(c).count() >= rack.matches(c).count())
        });
        prop_assert_eq!(written(&lexicon, &found), plain.collect::<Vec<_>>());
    }
}

#[test]
fn many_words_go_in_or_out_as_they_would_one_by_one() {
    let english = Lexicon::english();
    let words = ["zen", "CAT", "cats", "catz", "ca", "zen", "x", "naïve!", "zzzzzzzzzzzzzzzz"];
    for present in [true, false] {
        let mut singly = english.clone();
        for letters in words.iter().filter_map(|word| english.alphabet().spell(word).ok()) {
            singly.set(&letters, present);
        }
        let list = english.clone();
        let together = if present { list.with_words(words) } else { list.without_words(words) };
        assert_eq!(together.word_count(), singly.word_count());
        assert_ne!(together.word_count(), english.word_count());
        assert!(
            words.iter().all(|word| together.contains_text(word) == singly.contains_text(word))
        );
    }
}
