//! A list with several words on a line, or all of them on one.

use rustc_hash::FxHashSet;

use super::cell::{self, Case, mostly};
use super::collector::{ListedWord, WordCollector};
use super::head::Row;
use super::rows::{self, Line};
use super::sample::Sample;
use crate::{ImportError, MAX_WORDS, Skip};

/// This many words are seldom in order by accident.
const FEWEST_IN_ORDER: usize = 8;
const TITLE_ROWS: usize = 3;

/// How sure it is that every cell is a word of the list.
#[derive(Clone, Copy)]
pub(super) enum Confidence {
    No,
    /// They could as well be translations, or short definitions.
    Possible,
    /// There are more to a line than a table of words would have.
    Likely,
    /// They run on in alphabetical order, from line to line.
    Sure,
}

pub(super) struct EveryWord {
    pub confidence: Confidence,
    separator: Option<u8>,
    /// The number of the first line below the title.
    start: usize,
}

impl EveryWord {
    pub fn of(sample: &Sample) -> Self {
        let rows = below_title(&sample.rows);
        let confidence = if sample.headings.is_some() { Confidence::No } else { confidence(rows) };
        Self {
            confidence,
            separator: sample.separator,
            start: rows.first().map_or(0, |row| row.line.number),
        }
    }

    pub fn read(&self, text: &str, collector: &mut WordCollector) -> Result<(), ImportError> {
        let parts = |c: char| rows::is_padding(c) || Some(c) == self.separator.map(char::from);
        let words = |line| str::split(line, parts).filter(|word: &&str| !word.is_empty());
        if text.len() > 2 * MAX_WORDS && words(text).nth(MAX_WORDS).is_some() {
            return Err(ImportError::TooManyWords);
        }
        for line in rows::lines(text) {
            if line.is_comment() || line.number < self.start {
                collector.add(line, Err(Skip::Heading));
            } else {
                for text in words(line.text) {
                    collector.add(Line { text, ..line }, Ok(ListedWord::word(text)));
                }
            }
        }
        Ok(())
    }
}

fn words<'a>(rows: &'a [Row]) -> impl Iterator<Item = &'a str> + Clone {
    rows.iter().flat_map(|row| &row.cells).map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The case that nearly all the words have, if there is one.
fn common_case(rows: &[Row]) -> Option<Case> {
    Case::ALL.into_iter().find(|&case| mostly(95, words(rows), |word| Case::of(word) == case))
}

/// A title has a number, or words in another case than the list's.
fn below_title<'r, 'a>(mut rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let case = common_case(&rows[rows.len().saturating_sub(1).min(TITLE_ROWS)..]);
    for _ in 0..TITLE_ROWS {
        let [first, rest @ ..] = rows else { break };
        let is_odd = |word: &str| {
            word.contains(char::is_numeric)
                || case.is_some_and(|case| cell::has_letters(word) && Case::of(word) != case)
        };
        let is_like_the_rest = rest.first().is_none_or(|next| {
            next.cells.len() == first.cells.len() && words(&rest[..1]).any(is_odd)
        });
        if is_like_the_rest || !words(&rows[..1]).any(is_odd) {
            break;
        }
        rows = rest;
    }
    rows
}

fn confidence(rows: &[Row]) -> Confidence {
    let count = words(rows).count();
    if count < 3 || count * 2 <= rows.len() * 3 || !mostly(98, words(rows), cell::is_word) {
        return Confidence::No;
    }
    let folded: Vec<String> = words(rows).map(str::to_lowercase).collect();
    if folded.iter().collect::<FxHashSet<_>>().len() * 10 < count * 9 {
        return Confidence::No;
    }
    if count >= FEWEST_IN_ORDER && mostly(90, folded.windows(2), |pair| pair[0] <= pair[1]) {
        return Confidence::Sure;
    }
    let width = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let (first, full) = (width(&rows[0]), &rows[..rows.len() - 1]);
    let is_wide = first >= 4
        && full.iter().all(|row| width(row) == first)
        && width(&rows[rows.len() - 1]) <= first;
    match common_case(rows) {
        None => Confidence::No,
        Some(_) if rows.len() == 1 || is_wide => Confidence::Likely,
        Some(_) => Confidence::Possible,
    }
}
