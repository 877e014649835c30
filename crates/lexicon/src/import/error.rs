//! The reasons for refusing a word list.

use super::Skip;
use crate::MAX_WORDS;

/// The most bytes in a line, unless it is a run of words.
pub(super) const LONGEST_LINE: usize = 1 << 16;

/// Why a file is no word list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It has nothing but empty lines.
    #[error("there are no words in it")]
    Empty,
    /// Every line was skipped; this was the commonest reason.
    #[error("no line holds a word that can be played (most often: {0})")]
    NothingKept(Skip),
    /// It has more lines than [`MAX_WORDS`].
    #[error("it has more than the limit of {MAX_WORDS} lines")]
    TooLong,
    /// It has more words than [`MAX_WORDS`].
    #[error("it has more than the limit of {MAX_WORDS} words")]
    TooManyWords,
    /// The line of this number is too long, and is no run of words.
    #[error("line {0} is longer than the limit of {LONGEST_LINE} bytes")]
    LongLine(usize),
    /// The column that was asked for, by this number or heading, is not there.
    #[error("it has no column {0}")]
    NoSuchColumn(String),
    /// It is a form of word list that can't be read, for this reason.
    #[error("{0}")]
    Unsupported(&'static str),
    /// It is a `.kwg` or `.dawg` with this fault.
    #[error("the word graph is damaged: {0}")]
    DamagedGraph(&'static str),
    /// It numbers its letters, and has more of them than the tiles.
    #[error(
        "it was made for other tiles, with at least {letters} letters{}",
        super::doubt::suggestion(.likely)
    )]
    #[non_exhaustive]
    OtherTiles {
        /// How many letters it needs.
        letters: usize,
        /// The built-in sets that fit it.
        likely: Vec<&'static str>,
    },
}
