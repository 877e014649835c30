//! What an import found, in words. The file's own text in them is safe to print.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilery_lexicon::{self as lexicon, ColumnSample, Import, Layout};

use super::column::DescribedColumn;
use crate::wording::{count, plain, quoted, thousands};

/// How many words a sample shows.
const SAMPLE: usize = 10;
/// The most characters that are quoted of a definition.
const QUOTED_DEFINITION: usize = 60;

pub const STEMS_ONLY: &str =
    "This Hunspell file holds stems only: their endings are in the .aff file, which is not read.";

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    /// How many words the list has.
    pub kept: usize,
    /// How many lines were skipped, under the key that scripts know each reason by.
    pub skipped: BTreeMap<String, usize>,
    /// How many words were found, and where in the file.
    pub headline: String,
    /// Words from the first to the last, evenly spread.
    pub sample: Vec<String>,
    /// The first definition, and why the rest of the file was skipped.
    pub details: Vec<String>,
    /// Whether [`STEMS_ONLY`] is among the details.
    pub has_stems_only: bool,
    pub doubts: Vec<Doubt>,
    /// Says so if the file is in an old encoding that had to be recognised.
    pub note_on_encoding: Option<String>,
}

/// A sign that the file was not read as it was meant. Those with a text need only be shown.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// Each of these could hold the words. The first was read.
    Columns(Vec<DescribedColumn>),
    /// A graph that only numbers its letters seems to be for other tiles, so every word may be wrong.
    OtherTiles(String),
    /// A graph names other letters than the tiles have.
    OtherLetters(String),
    Other(String),
}

impl Report {
    /// `samples` gives the file's columns. That takes a pass over it, so it is asked only if needed.
    pub(super) fn of(
        import: &Import,
        tiles: &str,
        samples: impl Fn() -> Vec<ColumnSample>,
    ) -> Self {
        let skipped = import.skipped.iter().map(|(why, &lines)| (why.key().to_owned(), lines));
        Self {
            kept: import.kept,
            skipped: skipped.collect(),
            headline: headline(import, tiles),
            sample: sample(import),
            details: details(import),
            has_stems_only: import.stems_only,
            doubts: import.doubts.iter().map(|doubt| Doubt::of(doubt, &samples)).collect(),
            note_on_encoding: None,
        }
    }

    /// The columns to ask about, if more than one could hold the words.
    pub fn rival_columns(&self) -> Option<&[DescribedColumn]> {
        self.doubts.iter().find_map(|doubt| match doubt {
            Doubt::Columns(columns) => Some(&columns[..]),
            _ => None,
        })
    }
}

impl Doubt {
    fn of(doubt: &lexicon::Doubt, samples: impl Fn() -> Vec<ColumnSample>) -> Self {
        match doubt {
            lexicon::Doubt::Columns(columns) => {
                let samples = samples();
                let described = columns.iter().map(|column| DescribedColumn::new(column, &samples));
                Self::Columns(described.collect())
            }
            lexicon::Doubt::OtherTiles(_) => Self::OtherTiles(doubt.to_string()),
            lexicon::Doubt::OtherLetters(_) => Self::OtherLetters(doubt.to_string()),
            _ => Self::Other(doubt.to_string()),
        }
    }
}

fn sample(import: &Import) -> Vec<String> {
    let wanted: [usize; SAMPLE] =
        std::array::from_fn(|step| step * (import.kept - 1) / (SAMPLE - 1));
    let (mut words, mut index) = (Vec::new(), 0);
    import.lexicon.for_each_word(|word| {
        if wanted.contains(&index) {
            words.push(import.lexicon.alphabet().word(word));
        }
        index += 1;
    });
    words
}

fn headline(import: &Import, tiles: &str) -> String {
    let numbered = format!(", with its letters in the order of the {} tiles", plain(tiles));
    let place = match import.layout {
        Layout::Column(1) => String::new(),
        Layout::Column(number) => format!(" in column {number}"),
        Layout::EveryWord => ", several to a line".to_owned(),
        Layout::Hunspell => " in a Hunspell dictionary".to_owned(),
        Layout::Scrabble3d => " in a Scrabble3D dictionary".to_owned(),
        Layout::Zyzzyva => " beside alphagrams or hooks".to_owned(),
        Layout::Kwg | Layout::OldDawg => format!(" in a word graph{numbered}"),
        _ => " in a word graph".to_owned(),
    };
    format!("Found {}{place}:", count(import.kept, "word"))
}

fn details(import: &Import) -> Vec<String> {
    let mut details = Vec::new();
    if let Some((word, meaning)) = import.definitions.first() {
        details.push(format!("{word} is defined as \"{}\".", quoted(meaning, QUOTED_DEFINITION)));
    }
    let unit = match import.layout {
        Layout::EveryWord | Layout::Kwg | Layout::Dawg | Layout::OldDawg => "word",
        _ => "line",
    };
    for (why, &number) in &import.skipped {
        let example = match import.first_skipped.get(why) {
            Some(line) => {
                let text = plain(&line.text.replace(['\t', '\n'], " "));
                format!(" (line {}: \"{text}\")", thousands(line.number))
            }
            None => String::new(),
        };
        details.push(format!("Skipped {}: {why}{example}.", count(number, unit)));
    }
    if import.stems_only {
        details.push(STEMS_ONLY.to_owned());
    }
    details
}
