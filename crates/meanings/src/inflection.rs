//! Finds a word's base forms as WordNet's Morphy does: by the exception list of each part of speech,
//! or else by its rules of detachment.
//!
//! Morphy accepts any stem that is a word. Here a stem must also spell the word when it is inflected
//! again, so HOPED is "hope" and not "hop", which would double its P.

use crate::PartOfSpeech::{self, Adjective, Adverb, Noun, Verb};
use crate::blocks::Reader;
use crate::entry::StoredSense;

/// One way to read a word: as some form of one base, in one part of speech.
pub struct Reading {
    pub base: String,
    pub form: Form,
    /// The commonest first.
    pub senses: Vec<StoredSense>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Base,
    Plural,
    ThirdPerson,
    Past,
    PresentParticiple,
    Comparison,
}

impl Form {
    /// The form that `word` has, given that it is an inflection in this part of speech.
    fn of(word: &str, part: PartOfSpeech) -> Self {
        match part {
            Noun => Self::Plural,
            Verb if word.ends_with("ing") => Self::PresentParticiple,
            Verb if word.ends_with('s') => Self::ThirdPerson,
            Verb => Self::Past,
            _ => Self::Comparison,
        }
    }
}

/// Every reading of a lower-case ASCII word, those as a base form first.
pub fn readings(word: &str, reader: &mut Reader) -> Vec<Reading> {
    let mut entry = reader.entry(word);
    let mut readings = Vec::new();
    while let Some(part) = entry.senses.first().map(|sense| sense.part_of_speech) {
        let senses = entry.senses.extract_if(.., |sense| sense.part_of_speech == part).collect();
        readings.push(Reading { base: word.to_owned(), form: Form::Base, senses });
    }
    for part in [Noun, Verb, Adjective, Adverb] {
        let mut read_as = |base: String| {
            let mut senses = reader.entry(&base).senses;
            senses.retain(|sense| sense.part_of_speech == part && sense.takes_endings);
            let is_reading = base != word && !senses.is_empty();
            is_reading.then(|| Reading { base, form: Form::of(word, part), senses })
        };
        let listed = entry.exceptions.iter().filter(|(listed, _)| *listed == part);
        let listed: Vec<String> = listed.map(|(_, base)| base.clone()).collect();
        if !listed.is_empty() {
            readings.extend(listed.into_iter().filter_map(read_as));
            continue;
        }
        let regular: Vec<_> =
            regular_bases(word, part).into_iter().filter_map(&mut read_as).collect();
        if regular.is_empty() {
            // WordNet lists doubled consonants as exceptions, but not for words newer than itself.
            readings.extend(undoubled_base(word, part).and_then(read_as));
        }
        readings.extend(regular);
    }
    readings
}

/// The endings that start with a vowel, and so may change the end of their base.
fn vowel_endings(part: PartOfSpeech) -> &'static [&'static str] {
    match part {
        Verb => &["ed", "ing"],
        Adjective => &["er", "est"],
        _ => &[],
    }
}

fn regular_bases(word: &str, part: PartOfSpeech) -> Vec<String> {
    let mut bases = Vec::new();
    if matches!(part, Noun | Verb) {
        bases.extend(bases_before_s(word));
    }
    if part == Noun {
        bases.extend(word.strip_suffix("men").map(|stem| format!("{stem}man")));
        if let Some(container) = word.strip_suffix("ful") {
            bases.extend(bases_before_s(container).into_iter().map(|base| base + "ful"));
        }
    }
    for ending in vowel_endings(part) {
        bases.extend(bases_before_vowel(word, ending));
    }
    bases
}

fn bases_before_s(word: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix('s').filter(|stem| !stem.ends_with('s')) else {
        return Vec::new();
    };
    let mut bases = vec![stem.to_owned()];
    if let Some(stem) = word.strip_suffix("es")
        && ["s", "x", "z", "ch", "sh", "o"].iter().any(|end| stem.ends_with(end))
    {
        bases.push(stem.to_owned());
    }
    bases.extend(word.strip_suffix("ies").map(|stem| format!("{stem}y")));
    bases
}

fn bases_before_vowel(word: &str, ending: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() >= 2) else {
        return Vec::new();
    };
    let starts_with_e = ending.starts_with('e');
    let mut bases = vec![format!("{stem}e")];
    let would_lose_its_e = starts_with_e && stem.ends_with('e');
    if !would_lose_its_e && !would_double(stem) {
        bases.push(stem.to_owned());
    }
    if starts_with_e {
        bases.extend(stem.strip_suffix('i').map(|stem| format!("{stem}y")));
    }
    bases
}

/// "vlog" for VLOGGED.
fn undoubled_base(word: &str, part: PartOfSpeech) -> Option<String> {
    let stem = vowel_endings(part).iter().find_map(|ending| word.strip_suffix(ending))?;
    match *stem.as_bytes() {
        [.., vowel, last, again] if last == again && is_vowel(vowel) && !is_vowel(last) => {
            Some(stem[..stem.len() - 1].to_owned())
        }
        _ => None,
    }
}

/// Whether `stem` is one syllable that ends in one vowel and one consonant, like "hop".
fn would_double(stem: &str) -> bool {
    match stem.as_bytes() {
        [onset @ .., vowel, last] => {
            let has_one_syllable = !onset.iter().skip(1).any(|&letter| letter == b'y')
                && !onset.iter().any(|&letter| is_vowel(letter));
            has_one_syllable && is_vowel(*vowel) && !is_vowel(*last) && !b"hwxy".contains(last)
        }
        _ => false,
    }
}

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}
