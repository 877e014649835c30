//! Naming the column of a text that holds the words.

use std::fmt;

/// Where to take the words from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The column of this number, from 1.
    Number(usize),
    /// The column under this heading, in any case.
    Heading(String),
    /// Every word on each line.
    All,
}

/// Reads a number, `all` or a heading.
impl From<&str> for Column {
    fn from(text: &str) -> Self {
        match text.trim().parse() {
            Ok(number) => Self::Number(number),
            Err(_) if text.trim().eq_ignore_ascii_case("all") => Self::All,
            Err(_) => Self::Heading(text.trim().to_owned()),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Heading(heading) => write!(f, "{heading:?}"),
            Self::All => f.write_str("all"),
        }
    }
}

/// How a column begins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnSample {
    /// Its number, from 1.
    pub number: usize,
    /// Its heading, if the text has a row of them.
    pub heading: Option<String>,
    /// Its first few cells that are not empty.
    pub cells: Vec<String>,
}
