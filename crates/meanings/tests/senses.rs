//! Which senses a word gets, and in what order.

use tilery_meanings::{Dictionary, PartOfSpeech, Sense};

fn senses(word: &str) -> Vec<Sense> {
    Dictionary::built_in().senses(word)
}

fn has_base(word: &str, base: &str) -> bool {
    senses(word).iter().any(|sense| sense.base == base)
}

fn mentions(word: &str, text: &str) -> bool {
    senses(word).iter().any(|sense| sense.gloss.contains(text))
}

#[test]
fn names_symbols_and_abbreviations_lend_no_senses() {
    for (word, wrong) in [
        ("CRANE", "writer"),
        ("WAS", "state"),
        ("IS", "element"),
        ("FROST", "poet"),
        ("TURKEY", "republic"),
        ("IN", "unit of length"),
        ("MM", "meter"),
    ] {
        assert!(!senses(word).is_empty() && !mentions(word, wrong), "{word}");
    }
    for word in ["LONDON", "NATO", "XIV", "RPM", "KG"] {
        assert_eq!(senses(word), [], "{word}");
    }
}

#[test]
fn an_irregular_form_has_all_its_bases() {
    for (word, base) in [
        ("SAW", "see"),
        ("SAW", "saw"),
        ("AXES", "axis"),
        ("AXES", "axe"),
        ("BASES", "basis"),
        ("BASES", "base"),
        ("LEAVES", "leaf"),
        ("LEAVES", "leave"),
        ("BETTER", "good"),
    ] {
        assert!(has_base(word, base), "{word} lacks {base}");
    }
}

#[test]
fn regular_endings_come_off() {
    for (word, base) in [
        ("CATS", "cat"),
        ("CHURCHES", "church"),
        ("BERRIES", "berry"),
        ("FIREMEN", "fireman"),
        ("CUPSFUL", "cupful"),
        ("HOPED", "hope"),
        ("HOPPING", "hop"),
        ("TALLEST", "tall"),
        ("QIS", "qi"),
        ("EMOJIS", "emoji"),
        ("VAPING", "vape"),
        ("REBLOGGED", "reblog"),
    ] {
        assert!(has_base(word, base), "{word} lacks {base}");
    }
}

#[test]
fn a_word_that_only_looks_inflected_has_no_false_base() {
    for (word, base) in [
        ("FOREST", "fore"),
        ("HOPED", "hop"),
        ("CARES", "car"),
        ("SEED", "see"),
        ("BOSS", "bos"),
        ("HIS", "hi"),
        ("BUTCHER", "butch"),
        ("SINGED", "sing"),
    ] {
        assert!(!has_base(word, base), "{word} has {base}");
    }
    assert!(!mentions("SAWS", "past tense"));
}

#[test]
fn the_everyday_sense_is_first_whatever_its_part_of_speech() {
    for (word, base, part) in [
        ("SPEAK", "speak", PartOfSpeech::Verb),
        ("GREEN", "green", PartOfSpeech::Adjective),
        ("RIVER", "river", PartOfSpeech::Noun),
        ("TOOK", "take", PartOfSpeech::Verb),
        ("BUILDING", "building", PartOfSpeech::Noun),
        ("WITH", "with", PartOfSpeech::Preposition),
    ] {
        let first = &senses(word)[0];
        assert_eq!((first.base.as_str(), first.part_of_speech), (base, part), "{word}");
    }
    assert_eq!(senses("CATS")[0].to_string(), "cat (noun): a small furry pet that purrs");
}

#[test]
fn offensive_senses_are_flagged_and_last() {
    for word in ["TACO", "SPADE", "PANSY", "SCREW", "TOOLS", "TIT", "QUEEN", "BANGED"] {
        let senses = senses(word);
        assert!(senses.is_sorted_by_key(|sense| sense.is_offensive), "{word}");
        assert!(!senses[0].is_offensive && senses[senses.len() - 1].is_offensive, "{word}");
    }
    for word in ["WOP", "SQUAW", "SHITS"] {
        assert!(!senses(word).is_empty() && senses(word).iter().all(|sense| sense.is_offensive));
    }
    for word in ["CONDOMINIUM", "JELLYFISH", "EUPHEMISM", "GAY", "HUGGING"] {
        assert!(senses(word).iter().all(|sense| !sense.is_offensive), "{word}");
    }
}

#[test]
fn glosses_have_no_examples() {
    for word in ["KEEP", "RIVER", "HAPPY", "QUICKLY"] {
        assert!(!mentions(word, "\"") && !mentions(word, "e.g."), "{word}");
    }
}

#[test]
fn case_makes_no_difference() {
    assert_eq!(senses("Crane"), senses("crane"));
    assert_eq!(senses("CRANE"), senses("crane"));
}

#[test]
fn what_is_no_word_has_no_meaning() {
    let long = "s".repeat(10_000);
    for text in ["", "s", "ies", "ful", "cat\t", " cat", "éé", "猫s", "zzzzzz", &long] {
        assert!(Dictionary::built_in().senses(text).is_empty(), "{text}");
    }
}
