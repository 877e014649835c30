//! Signs that a file was not read as it was meant.

use std::fmt;

use tilery_tiles::Letter;

use super::{Column, Import, Skip};
use crate::Node;

/// In a list this long, it is no accident if the letters of every word are in order.
const FEWEST_ALPHAGRAMS: usize = 20;

/// A reason to look at an import before keeping it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// Each of these could hold the words. The first was read.
    Columns(Vec<Column>),
    /// More was skipped than kept.
    MostlySkipped,
    /// The letters of every word are in alphabetical order.
    Alphagrams,
    /// A graph numbers its letters, and they don't occur as often as those of the tiles should.
    /// These built-in sets fit them better.
    OtherTiles(Vec<&'static str>),
    /// A graph names its letters, and only one of it and the tiles has each of these.
    OtherLetters(Vec<String>),
    /// The first word, such as `word`, could as well name its column. It was kept.
    Heading(String),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Columns(columns) => {
                let name = |column: &Column| match column {
                    Column::All => "all the columns".to_owned(),
                    column => format!("column {column}"),
                };
                let names: Vec<String> = columns.iter().map(name).collect();
                write!(f, "the words could be in {}", names.join(" or "))
            }
            Self::MostlySkipped => f.write_str("most of the file was skipped"),
            Self::Alphagrams => {
                f.write_str("these look like alphagrams: the letters of every word are in order")
            }
            Self::OtherTiles(likely) => {
                write!(f, "it seems to be made for other tiles{}", suggestion(likely))
            }
            Self::OtherLetters(letters) => {
                write!(f, "it was made for other tiles, which differ in {}", letters.join(" "))
            }
            Self::Heading(word) => {
                write!(f, "the first word, {word:?}, may be a heading, but was taken as a word")
            }
        }
    }
}

pub(super) fn suggestion(tiles: &[&str]) -> String {
    if tiles.is_empty() { String::new() } else { format!(" (the {} ones fit)", tiles.join(" or ")) }
}

pub(super) fn about_the_result(import: &Import) -> Vec<Doubt> {
    let lost = |(why, &lines): (&Skip, &usize)| match why {
        Skip::Heading => 0,
        // A word comes again for each of its senses, but a wrong column has little else.
        Skip::Repeated => lines / 5,
        _ => lines,
    };
    let mut doubts = Vec::new();
    if import.skipped.iter().map(lost).sum::<usize>() > import.kept {
        doubts.push(Doubt::MostlySkipped);
    }
    if import.kept >= FEWEST_ALPHAGRAMS && only_ascends(import.lexicon.root(), None) {
        doubts.push(Doubt::Alphagrams);
    }
    doubts
}

/// Whether the letters of every word below `node` are in alphabetical order, from `last` on.
fn only_ascends(node: Node, last: Option<Letter>) -> bool {
    node.children().all(|(letter, child)| Some(letter) >= last && only_ascends(child, Some(letter)))
}
