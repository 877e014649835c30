//! The reasons for leaving a line out of a word list.

use std::fmt;

use tilery_tiles::Alphabet;

/// Why a line of a word list was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skip {
    /// A comment, a title or column headings.
    Heading,
    /// Several words, in a list whose lines have one.
    SeveralWords,
    /// A capital, in a list whose common words have none.
    ProperNoun,
    /// A hyphen.
    Hyphen,
    /// An apostrophe.
    Apostrophe,
    /// A digit.
    Digit,
    /// Some other character that is no letter.
    Symbol,
    /// A letter that the tile set lacks.
    ForeignLetter,
    /// Fewer than 2 tiles.
    TooShort,
    /// More than 15 tiles.
    TooLong,
    /// The same tiles as an earlier word.
    Repeated,
    /// Nothing in the column of the words.
    NoWord,
}

/// A line that was left out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct SkippedLine {
    /// Its number, from 1.
    pub number: usize,
    /// How it begins.
    pub text: String,
}

impl Skip {
    /// The reason that `word` can't be spelled, given the first piece of it that is no tile.
    pub(super) fn for_character(word: &str, unknown: &str, alphabet: &Alphabet) -> Self {
        if word.contains(['-', '‐', '‑', '–']) {
            Self::Hyphen
        } else if word.contains(['\'', '’']) && alphabet.letter("'").is_none() {
            Self::Apostrophe
        } else if word.contains(char::is_numeric) {
            Self::Digit
        } else if unknown.starts_with(char::is_alphabetic) {
            Self::ForeignLetter
        } else {
            Self::Symbol
        }
    }

    /// A name for the reason that programs can rely on, such as `too_long`.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Heading => ("heading", "a heading or comment"),
            Self::SeveralWords => ("several_words", "several words"),
            Self::ProperNoun => ("proper_noun", "a name or abbreviation"),
            Self::Hyphen => ("hyphen", "a hyphen"),
            Self::Apostrophe => ("apostrophe", "an apostrophe"),
            Self::Digit => ("digit", "a digit"),
            Self::Symbol => ("symbol", "a character that is no letter"),
            Self::ForeignLetter => ("foreign_letter", "a letter that these tiles lack"),
            Self::TooShort => ("too_short", "under 2 tiles"),
            Self::TooLong => ("too_long", "over 15 tiles"),
            Self::Repeated => ("repeated", "a repeat of an earlier word"),
            Self::NoWord => ("no_word", "nothing in the column of the words"),
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.names().1)
    }
}
