//! Turning text into letters and back.

mod others;
mod scan;

use serde::{Deserialize, Serialize};

pub use scan::Symbol;

use crate::{Letter, Tile, fold};

/// The most characters on one tile.
const LONGEST_SPELLING: usize = 4;
/// The most other spellings in an alphabet.
const MAX_OTHER_SPELLINGS: usize = 200;

/// The letters of a language, in order. One letter may take several characters, as CH does in
/// Spanish.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredAlphabet", into = "StoredAlphabet")]
pub struct Alphabet {
    spellings: Vec<String>,
    /// Other ways to write a letter, sorted. They are in upper case, but for a small letter whose
    /// usual capital is another tile.
    others: Vec<(String, Letter)>,
    /// For each of A to Z, its tile if nothing else can start with it, as CH does with C. Most text
    /// is read from this table alone.
    plain: [Option<Letter>; 26],
}

/// Why some spellings don't make an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// There are no letters, or too many.
    #[error("a tile set has 1 to {limit} different letters, not {0}", limit = Letter::LIMIT)]
    Size(usize),
    /// A spelling is too long, or holds something other than letters.
    #[error("{0:?} can't be a tile: a tile is 1 to {LONGEST_SPELLING} letters")]
    NotALetter(String),
    /// A letter is there twice.
    #[error("{0} is listed twice")]
    Repeated(String),
    /// Another spelling is for a letter that the alphabet lacks, or there are too many.
    #[error(
        "{0:?} can't be another spelling: it needs a tile, and a set has at most \
         {MAX_OTHER_SPELLINGS}"
    )]
    OtherSpelling(String),
}

/// A piece of text that is no letter of the alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {0:?} tile")]
pub struct UnknownLetter(pub String);

impl Alphabet {
    /// An alphabet of these letters, in this order, in any case.
    pub fn new<S: AsRef<str>>(letters: impl IntoIterator<Item = S>) -> Result<Self, AlphabetError> {
        let letters: Vec<S> = letters.into_iter().collect();
        if !(1..=Letter::LIMIT).contains(&letters.len()) {
            return Err(AlphabetError::Size(letters.len()));
        }
        let mut spellings: Vec<String> = Vec::new();
        for letter in letters {
            let spelling = fold::compose(letter.as_ref()).to_uppercase();
            let well_formed = spelling.starts_with(|c| is_on_tiles(c) && c != '·')
                && spelling.chars().count() <= LONGEST_SPELLING
                && spelling.chars().all(is_on_tiles);
            if !well_formed {
                return Err(AlphabetError::NotALetter(spelling.chars().take(20).collect()));
            }
            if spellings.contains(&spelling) {
                return Err(AlphabetError::Repeated(spelling));
            }
            spellings.push(spelling);
        }
        Ok(Self { spellings, others: Vec::new(), plain: [None; 26] }.with_plain_letters())
    }

    /// Fills in `plain` from the spellings.
    fn with_plain_letters(self) -> Self {
        let plain = std::array::from_fn(|index| {
            let capital = char::from(b'A' + index as u8);
            let mut starting = self.all_spellings().filter(|(text, _)| text.starts_with(capital));
            let (spelling, letter) = starting.next()?;
            let is_plain = spelling.len() == 1
                && starting.next().is_none()
                && self.unusual_capital(capital.to_ascii_lowercase()).is_none();
            is_plain.then_some(letter)
        });
        Self { plain, ..self }
    }

    fn plain_letter(&self, capital: u8) -> Option<Letter> {
        *self.plain.get(usize::from(capital.checked_sub(b'A')?))?
    }

    /// The letters, in order.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Letter> + Clone + use<> {
        (0..self.spellings.len()).map(|index| Letter::new(index).expect("`new` checks the size"))
    }

    /// A letter as its tile shows it, in upper case. A letter of some longer alphabet is `�`.
    pub fn spelling(&self, letter: Letter) -> &str {
        self.spellings.get(letter.index()).map_or("\u{fffd}", String::as_str)
    }

    /// The letter that is spelled so, in any case.
    pub fn letter(&self, spelling: &str) -> Option<Letter> {
        self.letter_spelled(&self.upper_case(spelling))
    }

    /// A word as people write it: `OCHO`.
    pub fn word(&self, letters: &[Letter]) -> String {
        let mut word = String::with_capacity(letters.len());
        word.extend(letters.iter().map(|&letter| self.spelling(letter)));
        word
    }

    /// A tile as notation writes it: `A`, `?` for a blank, and `[CH]` for one of several characters.
    pub fn notation(&self, tile: impl Into<Tile>) -> String {
        match tile.into().letter().map(|letter| self.spelling(letter)) {
            None => "?".to_owned(),
            Some(spelling) if spelling.chars().count() > 1 => format!("[{spelling}]"),
            Some(spelling) => spelling.to_owned(),
        }
    }

    /// Tiles in [`notation`](Self::notation), one after the other: `AEIO[RR]S?`.
    pub fn write_tiles(&self, tiles: &[Tile]) -> String {
        tiles.iter().map(|&tile| self.notation(tile)).collect()
    }

    /// A blank that stands for `letter`, as notation writes it: in lower case, or behind a `?` where
    /// the letter has no lower case that [`scan`](Self::scan) reads back.
    pub fn blank_notation(&self, letter: Letter) -> String {
        let written = self.notation(letter);
        let lower = self.lower_case(&written);
        let wanted = [Symbol::Letter { letter, lower_case: true }];
        let reads_back = self.scan(&lower).is_ok_and(|read| read == wanted);
        if reads_back { lower } else { format!("?{written}") }
    }

    /// The letter that has this upper-case spelling, as its own or as another.
    fn letter_spelled(&self, upper: &str) -> Option<Letter> {
        self.all_spellings().find(|&(spelling, _)| spelling == upper).map(|(_, letter)| letter)
    }

    fn all_spellings(&self) -> impl Iterator<Item = (&str, Letter)> {
        self.spellings.iter().map(String::as_str).zip(self.letters()).chain(self.other_spellings())
    }
}

/// Whether `character` can be part of what a tile shows, as in the Catalan L·L and the Breton C'H.
fn is_on_tiles(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '·' | '\'')
}

/// An alphabet as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredAlphabet {
    Letters(Vec<String>),
    WithOthers { letters: Vec<String>, others: Vec<(String, Letter)> },
}

impl TryFrom<StoredAlphabet> for Alphabet {
    type Error = AlphabetError;

    fn try_from(stored: StoredAlphabet) -> Result<Self, AlphabetError> {
        match stored {
            StoredAlphabet::Letters(letters) => Self::new(letters),
            StoredAlphabet::WithOthers { letters, others } => {
                Self::new(letters)?.also_spelling(others)
            }
        }
    }
}

impl From<Alphabet> for StoredAlphabet {
    fn from(Alphabet { spellings: letters, others, .. }: Alphabet) -> Self {
        if others.is_empty() {
            Self::Letters(letters)
        } else {
            Self::WithOthers { letters, others }
        }
    }
}

impl TryFrom<Vec<String>> for Alphabet {
    type Error = AlphabetError;

    fn try_from(spellings: Vec<String>) -> Result<Self, AlphabetError> {
        Self::new(spellings)
    }
}

impl From<Alphabet> for Vec<String> {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.spellings
    }
}
