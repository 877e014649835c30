//! Finding words by their length, their letters and a pattern, in the order of their probability.

use std::cmp::Reverse;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH, Slot};
use tilery_tiles::{Alphabet, Letter, LetterSet, TileSet};

use crate::wording::thousands;

/// It is stored under these names. What is empty allows every word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Search {
    pub length: Option<usize>,
    /// Letters that a word must have, as often as they are named.
    pub contains: String,
    /// Letters that it must not have.
    pub without: String,
    /// `?` is any letter, and `*` any run of letters.
    pub pattern: String,
    /// The place of the first alphagram that is kept, and of the last. The likeliest has place 1.
    pub from: Option<usize>,
    pub top: Option<usize>,
}

/// A word that was found. Hits sort from the likeliest down, with anagrams together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    ways: Reverse<u64>,
    alphagram: Packed,
    word: Packed,
}

/// A word as one number, with a byte a letter from the top, which sorts as the word does. A search may
/// find millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Packed(u128);

impl Hit {
    pub fn word(&self) -> Vec<Letter> {
        self.word.letters()
    }

    pub fn length(&self) -> usize {
        self.word.0.to_be_bytes().iter().take_while(|&&byte| byte > 0).count()
    }

    /// Its letters in alphabetical order.
    pub fn alphagram(&self) -> Vec<Letter> {
        self.alphagram.letters()
    }

    /// In how many ways its letters can be drawn from a full bag, blanks aside.
    pub fn ways(&self) -> u64 {
        self.ways.0
    }

    pub fn is_anagram_of(&self, other: &Self) -> bool {
        self.alphagram == other.alphagram
    }

    fn of(word: &[Letter], tiles: &TileSet) -> Self {
        let mut sorted = [word[0]; MAX_WORD_LENGTH];
        let sorted = &mut sorted[..word.len()];
        sorted.copy_from_slice(word);
        sorted.sort_unstable();
        let ways = sorted.chunk_by(Letter::eq).map(|same| choose(tiles.count(same[0]), same.len()));
        Self {
            ways: Reverse(ways.fold(1, u64::saturating_mul)),
            alphagram: Packed::of(sorted),
            word: Packed::of(word),
        }
    }
}

impl Packed {
    fn of(word: &[Letter]) -> Self {
        let mut bytes = [0; 16];
        for (byte, &letter) in bytes.iter_mut().zip(word) {
            *byte = u8::from(letter) + 1;
        }
        Self(u128::from_be_bytes(bytes))
    }

    fn letters(self) -> Vec<Letter> {
        let letter = |byte: u8| Letter::new(byte.checked_sub(1)?.into());
        self.0.to_be_bytes().into_iter().map_while(letter).collect()
    }
}

/// The binomial coefficient.
fn choose(from: u32, count: usize) -> u64 {
    let step =
        |ways: u64, taken| ways.saturating_mul(u64::from(from).saturating_sub(taken)) / (taken + 1);
    (0..count as u64).fold(1, step)
}

impl Search {
    pub(super) fn run(&self, words: &Lexicon, tiles: &TileSet) -> Result<Vec<Hit>> {
        let alphabet = words.alphabet();
        ensure!(
            self.length.is_none_or(|length| (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&length)),
            "a word has {MIN_WORD_LENGTH} to {MAX_WORD_LENGTH} letters"
        );
        let mut needed = letters(&self.contains, alphabet).context("in the letters to have")?;
        needed.sort();
        let banned = letters(&self.without, alphabet).context("in the letters to go without")?;
        let banned: LetterSet = banned.into_iter().collect();
        let mut hits = Vec::new();
        let mut consider = |word: &[Letter]| {
            let has =
                |same: &[Letter]| word.iter().filter(|&&it| it == same[0]).count() >= same.len();
            if self.length.is_none_or(|length| length == word.len())
                && !word.iter().any(|&letter| banned.contains(letter))
                && needed.chunk_by(Letter::eq).all(has)
            {
                hits.push(Hit::of(word, tiles));
            }
        };
        let pattern = match self.length {
            Some(length) if self.pattern.trim().is_empty() => vec![Slot::Any; length],
            _ => Slot::parse(&self.pattern, alphabet).context("in the pattern")?,
        };
        if pattern.is_empty() {
            words.for_each_word(consider);
        } else {
            words.matches(&pattern).iter().for_each(|word| consider(word));
        }
        hits.sort_unstable();
        let places = hits.chunk_by(Hit::is_anagram_of).take(self.top.unwrap_or(usize::MAX));
        Ok(places.skip(self.from.unwrap_or(1).saturating_sub(1)).flatten().copied().collect())
    }

    /// `7 letters · with Q · the likeliest 100`.
    pub fn description(&self) -> String {
        let named = |what: &str, text: &str| {
            (!text.trim().is_empty()).then(|| format!("{what} {}", text.trim().to_uppercase()))
        };
        let places =
            match (self.from.filter(|&from| from > 1).map(thousands), self.top.map(thousands)) {
                (None, None) => None,
                (None, Some(top)) => Some(format!("the likeliest {top}")),
                (Some(from), None) => Some(format!("from place {from}")),
                (Some(from), Some(top)) => Some(format!("places {from} to {top}")),
            };
        let parts = [
            self.length.map(|length| format!("{length} letters")),
            named("with", &self.contains),
            named("without", &self.without),
            named("like", &self.pattern),
            places,
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        if parts.is_empty() { "every word".to_owned() } else { parts.join(" · ") }
    }
}

/// Letters that may have spaces or commas between them.
fn letters(text: &str, alphabet: &Alphabet) -> Result<Vec<Letter>> {
    let parts = text.split([' ', ',']).map(|part| alphabet.spell(part));
    Ok(parts.collect::<Result<Vec<_>, _>>()?.concat())
}
