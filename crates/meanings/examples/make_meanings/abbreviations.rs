//! Tells abbreviations and symbols from words. Capitals give most of them away, but WordNet also has
//! some in lower case, with no mark: `in` for inch, `rpm`, `xiv`.

use crate::wordnet::Synset;

/// `noun.quantity` and `noun.time`, which hold the units of measure.
const FILES_OF_UNITS: [u8; 2] = [23, 28];

pub fn is_abbreviation(word: &str, synset: &Synset) -> bool {
    let mut synonyms = synset.words.iter().map(|synonym| synonym.to_lowercase());
    let is_unit = FILES_OF_UNITS.contains(&synset.lexicographer_file);
    !word.contains(['a', 'e', 'i', 'o', 'u', 'y', 'w'])
        || synonyms.any(|synonym| {
            is_roman_numeral_for(word, &synonym)
                || is_initials_of(word, &synonym)
                || is_unit && is_contraction_of(word, &synonym)
        })
}

fn is_roman_numeral_for(word: &str, synonym: &str) -> bool {
    synonym.parse::<u32>().is_ok() && word.chars().all(|letter| "ivxlcdm".contains(letter))
}

fn is_initials_of(word: &str, phrase: &str) -> bool {
    phrase.split(['_', '-']).filter_map(|part| part.chars().next()).eq(word.chars())
}

/// Whether `word` is at most three of the letters of a clearly longer name, starting with its first.
fn is_contraction_of(word: &str, name: &str) -> bool {
    let mut letters = name.chars();
    word.len() <= 3
        && name.len() >= word.len() + 2
        && !name.split(['_', '-']).any(|part| part == word)
        && name.chars().next() == word.chars().next()
        && word.chars().all(|letter| letters.any(|other| other == letter))
}
