//! The first rows of a text, cut into cells, from which its layout is judged.

use super::cell::{self, mostly};
use super::rows::{self, Line};
use super::{headings, separator};
use crate::ColumnSample;

const BYTES: usize = 1 << 16;
pub(super) const ROWS: usize = 1000;
/// Columns further right are read only when they are asked for.
pub(super) const COLUMNS: usize = 32;

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<String>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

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
        let head = head(text);
        let separator = separator::of(head);
        let mut rows = cut(head, separator);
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

/// Whole lines if there are several, and else whole words.
fn head(text: &str) -> &str {
    if text.len() <= BYTES {
        return text;
    }
    let head = &text[..text.floor_char_boundary(BYTES)];
    let line_end = head.rfind('\n').filter(|&end| end > BYTES / 2);
    &head[..line_end.or(head.rfind(rows::is_padding)).unwrap_or(head.len())]
}

pub(super) fn cut(head: &str, separator: Option<u8>) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    match separator {
        Some(separator) => rows::for_each(closed(head), separator, |line, cells| {
            if rows.len() < ROWS {
                let cells = cells.iter().map(|cell| rows::trimmed(cell).to_owned()).collect();
                rows.push(Row { line, cells });
            }
        }),
        None => rows.extend(rows::lines(head).take(ROWS).map(|line| {
            let words = line.text.trim_matches(rows::is_padding).split_whitespace();
            Row { line, cells: words.map(str::to_owned).collect() }
        })),
    }
    rows
}

/// The head without a last row that its end cut off inside quotes.
fn closed(head: &str) -> &str {
    let is_cut = head.len() > BYTES / 2 && head.matches('"').count() % 2 == 1;
    let opening = head.rfind('"').filter(|&at| is_cut && at > BYTES / 2);
    opening.and_then(|at| head[..at].rfind('\n')).map_or(head, |end| &head[..end])
}
