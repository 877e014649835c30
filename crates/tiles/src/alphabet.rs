//! Turning text into letters and back.

use serde::{Deserialize, Serialize};

use crate::{Letter, Tile, fold};

/// The most characters on one tile.
const LONGEST_SPELLING: usize = 4;

/// The letters of a language, in order. One letter may take several characters, as CH does in
/// Spanish.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Alphabet {
    spellings: Vec<String>,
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
}

/// A piece of text that is no letter of the alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {0:?} tile")]
pub struct UnknownLetter(pub String);

/// One piece of a written move or position; see [`Alphabet::scan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A letter of the alphabet.
    Letter {
        /// Which one.
        letter: Letter,
        /// Whether it was written in lower case, which in notation means a blank.
        lower_case: bool,
    },
    /// A digit, dot, question mark or anything else that is no kind of letter.
    Other(char),
}

/// How to read a run of characters that spells a tile, such as CH, where no brackets say.
#[derive(Clone, Copy, PartialEq)]
enum Joining {
    Always,
    /// Only if some character of it is no tile by itself: a rack may hold a C and an H.
    WhereNeeded,
}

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
            let well_formed = spelling.starts_with(char::is_alphabetic)
                && spelling.chars().count() <= LONGEST_SPELLING
                && spelling.chars().all(|c| c.is_alphabetic() || c == '·');
            if !well_formed {
                return Err(AlphabetError::NotALetter(spelling.chars().take(20).collect()));
            }
            if spellings.contains(&spelling) {
                return Err(AlphabetError::Repeated(spelling));
            }
            spellings.push(spelling);
        }
        Ok(Self { spellings })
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
        self.exactly(&fold::compose(spelling).to_uppercase())
    }

    /// A word as people write it: `OCHO`.
    pub fn word(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.spelling(letter)).collect()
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

    /// The letters of a word in any case. A character that the alphabet lacks loses its mark, so
    /// `cœur` is COEUR in French, while `Käfig` keeps its Ä in German.
    pub fn spell(&self, word: &str) -> Result<Vec<Letter>, UnknownLetter> {
        let symbols = self.scan(word)?.into_iter();
        symbols
            .map(|symbol| match symbol {
                Symbol::Letter { letter, .. } => Ok(letter),
                Symbol::Other(character) => Err(UnknownLetter(character.into())),
            })
            .collect()
    }

    /// The tiles of a rack in any case, with `?` for a blank. A bare CH is two tiles where C and H
    /// are tiles; `[CH]` is one.
    pub fn read_tiles(&self, text: &str) -> Result<Vec<Tile>, UnknownLetter> {
        let symbols = self.scan_joining(text, Joining::WhereNeeded)?.into_iter();
        symbols
            .filter(|symbol| !matches!(symbol, Symbol::Other(c) if c.is_whitespace()))
            .map(|symbol| match symbol {
                Symbol::Letter { letter, .. } => Ok(Tile::Letter(letter)),
                Symbol::Other('?') => Ok(Tile::Blank),
                Symbol::Other(character) => Err(UnknownLetter(character.into())),
            })
            .collect()
    }

    /// Splits text into letters and whatever stands between them. The longest tile that fits is
    /// taken, unless brackets or bars say otherwise: `[C]H` and `|C|H` are two tiles.
    pub fn scan(&self, text: &str) -> Result<Vec<Symbol>, UnknownLetter> {
        self.scan_joining(text, Joining::Always)
    }

    fn scan_joining(&self, text: &str, joining: Joining) -> Result<Vec<Symbol>, UnknownLetter> {
        let (upper, lower_case) = self.fold(text);
        let mut symbols = Vec::with_capacity(upper.len());
        let mut at = 0;
        while let Some(first) = upper[at..].chars().next() {
            let rest = &upper[at..];
            if let Some(inside) = wrapped(rest) {
                let letter = self.exactly(inside).ok_or_else(|| UnknownLetter(inside.into()))?;
                symbols.push(Symbol::Letter { letter, lower_case: lower_case[at + 1] });
                at += inside.len() + 2;
            } else if let Some(letter) = self.longest_start(rest, joining) {
                symbols.push(Symbol::Letter { letter, lower_case: lower_case[at] });
                at += self.spelling(letter).len();
            } else if first.is_alphabetic() {
                return Err(UnknownLetter(first.into()));
            } else {
                symbols.push(Symbol::Other(first));
                at += first.len_utf8();
            }
        }
        Ok(symbols)
    }

    /// The text in upper case without foreign marks, and for each byte whether it was lower case.
    fn fold(&self, text: &str) -> (String, Vec<bool>) {
        let mut upper = String::with_capacity(text.len());
        let mut lower_case = Vec::with_capacity(text.len());
        for character in fold::compose(text).chars() {
            for raised in character.to_uppercase() {
                if raised.is_ascii() || self.spellings.iter().any(|s| s.contains(raised)) {
                    upper.push(raised);
                } else {
                    fold::push_plain(raised, &mut upper);
                }
            }
            // A small letter that has no capital is its tile's own spelling, and so no blank.
            let has_capital = !character.to_uppercase().eq([character]);
            lower_case.resize(upper.len(), character.is_lowercase() && has_capital);
        }
        (upper, lower_case)
    }

    fn exactly(&self, upper: &str) -> Option<Letter> {
        Letter::new(self.spellings.iter().position(|spelling| spelling == upper)?)
    }

    fn longest_start(&self, upper: &str, joining: Joining) -> Option<Letter> {
        let first_byte = upper.as_bytes().first();
        let (index, _) = (self.spellings.iter().enumerate())
            .filter(|(_, s)| s.as_bytes().first() == first_byte && upper.starts_with(s.as_str()))
            .filter(|(_, s)| joining == Joining::Always || !self.splits_into_tiles(s))
            .max_by_key(|(_, s)| s.len())?;
        Letter::new(index)
    }

    fn splits_into_tiles(&self, spelling: &str) -> bool {
        spelling.chars().count() > 1
            && spelling.chars().all(|c| self.exactly(c.encode_utf8(&mut [0; 4])).is_some())
    }
}

/// What stands between the brackets or bars that `text` starts with.
fn wrapped(text: &str) -> Option<&str> {
    let (rest, close) = match text.as_bytes().first()? {
        b'[' => (&text[1..], ']'),
        b'|' => (&text[1..], '|'),
        _ => return None,
    };
    let (end, _) = rest.char_indices().take(LONGEST_SPELLING + 1).find(|&(_, c)| c == close)?;
    Some(&rest[..end])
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
