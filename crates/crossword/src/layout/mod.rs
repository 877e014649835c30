//! Where the premium squares are, and the text form of that.

mod mark;
mod read;
mod spaced;
mod spreadsheet;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Square;

const STANDARD_QUARTER: [&[u8; 8]; 8] = [
    b"T..d...T",
    b".D...t..",
    b"..D...d.",
    b"d..D...d",
    b"....D...",
    b".t...t..",
    b"..d...d.",
    b"T..d...D",
];
const QUARTER: usize = STANDARD_QUARTER.len();

/// Each premium's mark in a layout file, its label on the board, and Quackle's symbol for it.
const SPELLINGS: [(Premium, char, &str, char); 6] = [
    (Premium::Letter(2), 'd', "2L", '\''),
    (Premium::Letter(3), 't', "3L", '"'),
    (Premium::Letter(4), 'q', "4L", '^'),
    (Premium::Word(2), 'D', "2W", '-'),
    (Premium::Word(3), 'T', "3W", '='),
    (Premium::Word(4), 'Q', "4W", '~'),
];

/// What a square does for a tile newly laid on it. It is displayed as its label, such as `3W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Premium {
    /// Multiplies the tile, by 2 to 4.
    Letter(u8),
    /// Multiplies the word, by 2 to 4.
    Word(u8),
}

impl fmt::Display for Premium {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(times) => write!(f, "{times}L"),
            Self::Word(times) => write!(f, "{times}W"),
        }
    }
}

/// The premium squares of a board. The default is the standard board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout([Option<Premium>; Square::COUNT]);

/// Why a text can't be read as a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// One line is at fault.
    #[error("line {line}: {cause}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// There are too few rows.
    #[error("a board has 15 rows of 15 squares, or 8 of 8 for its top left quarter; found {0}")]
    Rows(usize),
}

impl Layout {
    /// The premium of `square`, if it has one.
    #[inline]
    pub fn premium(&self, square: Square) -> Option<Premium> {
        self.0[square.index()]
    }

    /// What a tile newly laid on `square` is multiplied by.
    #[inline]
    pub fn letter_multiplier(&self, square: Square) -> i32 {
        if let Some(Premium::Letter(times)) = self.premium(square) { times.into() } else { 1 }
    }

    /// What a word with a tile newly laid on `square` is multiplied by.
    #[inline]
    pub fn word_multiplier(&self, square: Square) -> i32 {
        if let Some(Premium::Word(times)) = self.premium(square) { times.into() } else { 1 }
    }

    /// The layout of a whole board's rows, or of a quarter's, mirrored.
    fn from_rows(rows: &[Vec<Option<Premium>>]) -> Self {
        let fold = |at: usize| if at < rows.len() { at } else { Square::SIDE - 1 - at };
        Self(std::array::from_fn(|at| rows[fold(at / Square::SIDE)][fold(at % Square::SIDE)]))
    }
}

impl Default for Layout {
    fn default() -> Self {
        let premium = |mark: u8| SPELLINGS.iter().find(|s| s.1 == char::from(mark)).map(|s| s.0);
        let row = |marks: &[u8; QUARTER]| marks.map(premium).to_vec();
        Self::from_rows(&STANDARD_QUARTER.map(row))
    }
}

/// Writes 15 lines of 15 marks.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |square: &Option<Premium>| {
            SPELLINGS.iter().find(|spelling| Some(spelling.0) == *square).map_or('.', |s| s.1)
        };
        for row in self.0.chunks(Square::SIDE) {
            writeln!(f, "{}", row.iter().map(mark).collect::<String>())?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Layout {
    type Error = LayoutError;

    fn try_from(text: String) -> Result<Self, LayoutError> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}
