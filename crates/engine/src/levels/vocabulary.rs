//! Which words people know.

use tilery_lexicon::Lexicon;
use tilery_tiles::Letter;

use crate::index::scramble;

/// English words in order. Each is a digit, for how many letters it shares with the word before, and
/// then its other letters: in upper case for SCOWL's levels 10 and 20, in lower case for level 35.
/// Slurs, obscenities and a few two-letter oddities are left out.
const ENGLISH: &str = include_str!("../../data/familiar-words.txt");

/// How widely a word is known, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    Everyday,
    /// Known to an ordinary adult.
    Common,
    Rare,
}

pub(crate) enum Vocabulary {
    /// The familiar words of an English list, spelled as a line spells them, in order of that number.
    English(Vec<(u128, Familiarity)>),
    /// A list that there are no frequencies for. A fixed share of its words counts as familiar.
    Unknown,
}

impl Vocabulary {
    pub(crate) fn of(words: &Lexicon) -> Self {
        let alphabet = words.alphabet();
        let letters: Vec<_> = ('A'..='Z').map(|c| alphabet.letter(&c.to_string())).collect();
        let letter = |byte: &u8| letters[usize::from(byte.to_ascii_uppercase() - b'A')];
        let (mut familiar, mut all) = (Vec::new(), 0);
        let (mut word, mut spelled) = (Vec::new(), Vec::new());
        for entry in ENGLISH.lines().flat_map(|line| line.as_bytes().chunk_by(|_, b| *b > b'9')) {
            word.truncate(usize::from(entry[0] - b'0'));
            word.extend(&entry[1..]);
            spelled.clear();
            spelled.extend(word.iter().map_while(letter));
            all += 1;
            if spelled.len() == word.len() && words.contains(&spelled) {
                let everyday = entry[1].is_ascii_uppercase();
                let familiarity =
                    if everyday { Familiarity::Everyday } else { Familiarity::Common };
                familiar.push((spelling(&spelled), familiarity));
            }
        }
        familiar.sort_unstable();
        if familiar.len() > all / 2 { Self::English(familiar) } else { Self::Unknown }
    }

    /// How well the word is known that a line spells so.
    pub(crate) fn familiarity(&self, word: u128) -> Familiarity {
        match self {
            Self::English(familiar) => familiar
                .binary_search_by_key(&word, |&(word, _)| word)
                .map_or(Familiarity::Rare, |at| familiar[at].1),
            // These are about the shares that short English words have.
            Self::Unknown => match scramble(word as u64 ^ scramble((word >> 64) as u64)) % 100 {
                0..25 => Familiarity::Everyday,
                25..50 => Familiarity::Common,
                _ => Familiarity::Rare,
            },
        }
    }
}

fn spelling(word: &[Letter]) -> u128 {
    word.iter().rev().fold(0, |spelling, &letter| spelling << 8 | u128::from(u8::from(letter) + 1))
}
