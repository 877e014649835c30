//! The everyday words of English: which words of a list people know.
//!
//! They are levels 10, 20 and 35 of SCOWL (Spell Checker Oriented Word Lists), copyright Kevin
//! Atkinson, less slurs, obscenities and a few two-letter oddities. `data/SCOWL-LICENSE` has the
//! notices that must go with every copy.

use std::fmt;

use tilery_tiles::Letter;

use crate::{Lexicon, MAX_WORD_LENGTH};

/// The words in alphabetical order, front-coded: each is a digit, for how many letters it shares with
/// the word before, and then its other letters. Those are in upper case for levels 10 and 20, and in
/// lower case for level 35. So `0ABLE4r4st` is ABLE, and the less familiar ABLER and ABLEST.
const FRONT_CODED: &str = include_str!("../data/familiar-words.txt");

/// How widely a word is known. The better known compares as the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Familiarity {
    /// In everyday use: SCOWL's levels 10 and 20.
    Everyday,
    /// Known to an ordinary adult: SCOWL's level 35.
    Common,
    /// Any other word.
    Rare,
}

/// The words of an English list that people know, by Kevin Atkinson's SCOWL.
///
/// ```
/// use tilery_lexicon::{FamiliarWords, Familiarity, Lexicon};
///
/// let english = Lexicon::english();
/// let familiar = FamiliarWords::of(&english).unwrap();
/// let of = |word| familiar.familiarity(english.alphabet().spell(word).unwrap());
/// assert_eq!(of("able"), Familiarity::Everyday);
/// assert_eq!(of("abacus"), Familiarity::Common);
/// assert_eq!(of("qi"), Familiarity::Rare);
/// ```
#[derive(Clone)]
pub struct FamiliarWords {
    /// Each word by its [`sort_key`], in order of that key.
    words: Vec<(u128, Familiarity)>,
}

impl FamiliarWords {
    /// The familiar words that `list` has. There are none for a list that has no more than half of
    /// them, since it is taken to be in another language.
    ///
    /// This looks up every one of them, so keep the result.
    pub fn of(list: &Lexicon) -> Option<Self> {
        let a_to_z: Vec<_> = ('A'..='Z').map(|c| list.alphabet().letter(&c.to_string())).collect();
        let letter = |byte: &u8| a_to_z[usize::from(byte.to_ascii_uppercase() - b'A')];
        let (mut words, mut total, mut letters) = (Vec::new(), 0, Vec::new());
        for_each_familiar_word(|text, familiarity| {
            total += 1;
            letters.clear();
            letters.extend(text.iter().map_while(letter));
            if letters.len() == text.len()
                && list.contains(&letters)
                && let Some(key) = sort_key(letters.iter().copied())
            {
                words.push((key, familiarity));
            }
        });
        words.sort_unstable();
        (words.len() > total / 2).then_some(Self { words })
    }

    /// How well `word` is known, in the letters of the list. One that the list lacks is rare.
    pub fn familiarity(&self, word: impl IntoIterator<Item = Letter>) -> Familiarity {
        let Some(key) = sort_key(word) else { return Familiarity::Rare };
        match self.words.binary_search_by_key(&key, |&(key, _)| key) {
            Ok(at) => self.words[at].1,
            Err(_) => Familiarity::Rare,
        }
    }
}

impl fmt::Debug for FamiliarWords {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("FamiliarWords").field(&self.words.len()).finish()
    }
}

/// Decodes [`FRONT_CODED`]. A word is in ASCII, in mixed case.
fn for_each_familiar_word(mut visit: impl FnMut(&[u8], Familiarity)) {
    let mut word = Vec::new();
    for line in FRONT_CODED.lines() {
        for entry in line.as_bytes().chunk_by(|_, next| !next.is_ascii_digit()) {
            let (shared, rest) = (usize::from(entry[0] - b'0'), &entry[1..]);
            word.truncate(shared);
            word.extend(rest);
            let is_everyday = rest[0].is_ascii_uppercase();
            visit(&word, if is_everyday { Familiarity::Everyday } else { Familiarity::Common });
        }
    }
}

/// A word as one number, with a byte for each letter, unless it is too long for any list.
fn sort_key(word: impl IntoIterator<Item = Letter>) -> Option<u128> {
    let mut bytes = [0; MAX_WORD_LENGTH + 1];
    for (at, letter) in word.into_iter().enumerate() {
        *bytes.get_mut(at)? = u8::from(letter) + 1;
    }
    Some(u128::from_le_bytes(bytes))
}
