//! The first rows of a text, cut into cells, from which its layout is judged.

use super::cell::{self, mostly};
use super::head::{self, Row};
use super::headings::{self, Heading};
use super::separator;
use crate::ColumnSample;

/// Columns further right are read only when they are asked for.
pub(super) const COLUMNS: usize = 32;

pub(super) struct Sample<'a> {
    pub text: &'a str,
    /// The start of the text.
    pub head: &'a str,
    /// What stands between the cells, unless only spaces do.
    pub separator: Option<u8>,
    /// The last row above the words, which may name the columns.
    pub headings: Option<Row<'a>>,
    /// The rows below that, without comments.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Self {
        let head = head::of(text);
        let separator = separator::of(head);
        let mut rows = head::cut(head, separator);
        let headings =
            headings::last(&rows, separator).and_then(|at| rows.drain(..=at).next_back());
        rows.retain(|row| !row.line.is_comment());
        Self { text, head, separator, headings, rows }
    }

    /// The most cells in a row.
    pub fn width(&self) -> usize {
        self.rows.iter().chain(&self.headings).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The cells of a column that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.as_ref().map_or("", |row| row.cell(column))
    }

    /// The first cell of a column with no heading, if columns of words are often so named.
    pub fn possible_heading(&self, column: usize) -> Option<&str> {
        let first = self.rows.first().filter(|_| self.headings.is_none())?.cell(column);
        (Heading::of(first) == Some(Heading::Word)).then_some(first)
    }

    /// The row that names the columns: the known headings, or else the first, on the user's word.
    fn named_by(&self) -> Option<&Row<'a>> {
        self.headings.as_ref().or(self.rows.first())
    }

    pub fn column_under(&self, heading: &str) -> Option<usize> {
        self.named_by()?.cells.iter().position(|cell| cell.to_lowercase() == heading.to_lowercase())
    }

    /// The number of the line in which [`Self::column_under`] looks.
    pub fn first_line(&self) -> usize {
        self.named_by().map_or(0, |row| row.line.number)
    }

    /// What Zyzzyva puts at an end of a word that is a word without that letter too: `·CAT`. It can
    /// be told to use hyphens, which in other lists mark the odd prefix or suffix.
    pub fn hook_marks(&self) -> &'static [char] {
        let is_hooked = |cell: &String| {
            cell::is_capitals(cell)
                && (cell.starts_with('-') || cell::bare(cell, &[]).ends_with('-'))
        };
        if mostly(25, &self.rows, |row| row.cells.iter().any(is_hooked)) {
            &['·', '-']
        } else {
            &['·']
        }
    }

    pub fn columns(&self) -> Vec<ColumnSample> {
        let sample = |column: usize| ColumnSample {
            number: column + 1,
            heading: Some(self.heading(column).to_owned()).filter(|heading| !heading.is_empty()),
            cells: self.cells(column).take(3).map(str::to_owned).collect(),
        };
        let is_filled =
            |&column: &usize| mostly(20, &self.rows, |row| !row.cell(column).is_empty());
        let columns: Vec<_> =
            (0..self.width().min(COLUMNS)).filter(is_filled).map(sample).collect();
        if columns.len() > 1 { columns } else { Vec::new() }
    }
}
