//! Which words the levels that play like people may know.

use tilery_lexicon::{FamiliarWords, Familiarity, Lexicon};
use tilery_tiles::Letter;

use crate::hash::splitmix64;
use crate::position::PackedWord;

pub(crate) enum Vocabulary {
    English(FamiliarWords),
    /// A list that there are no frequencies for. A fixed share of its words, picked by their hashes,
    /// counts as familiar.
    Unknown,
}

impl Vocabulary {
    pub(crate) fn of(words: &Lexicon) -> Self {
        FamiliarWords::of(words).map_or(Self::Unknown, Self::English)
    }

    pub(crate) fn familiarity(&self, word: PackedWord) -> Familiarity {
        match self {
            Self::English(familiar) => {
                let letter = |byte: u8| Letter::new(byte.wrapping_sub(1).into());
                familiar.familiarity(word.to_le_bytes().into_iter().map_while(letter))
            }
            // These are about the shares that short English words have.
            Self::Unknown => {
                match splitmix64(word as u64 ^ splitmix64((word >> 64) as u64)) % 100 {
                    0..25 => Familiarity::Everyday,
                    25..50 => Familiarity::Common,
                    _ => Familiarity::Rare,
                }
            }
        }
    }
}
