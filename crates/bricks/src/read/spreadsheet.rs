//! Splits the lines of a number grid into cells, whether it was typed or saved by a spreadsheet.

use tilery_tiles::text;

use super::Line;
use crate::MAX_SIDE;

/// A cell, which may be empty, and the column of its line where it starts.
pub(super) struct TextCell {
    pub column: usize,
    pub text: String,
}

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// Without the empty ones at its end.
    pub cells: Vec<TextCell>,
    /// The number of cells with those.
    pub width: usize,
}

pub(super) struct Spreadsheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// What stands between cells, unless that is just space.
    separator: Option<u8>,
}

impl<'a> Spreadsheet<'a> {
    /// Each of `lines` must hold a number, or what is meant for one.
    pub fn of(lines: &[Line<'a>]) -> Self {
        let texts: Vec<String> = lines.iter().map(|line| unquoted(line.text)).collect();
        let split = |separator| {
            let rows = lines.iter().zip(&texts).map(|(&line, text)| row(line, text, separator));
            Self { rows: rows.collect(), separator }
        };
        let spreadsheet = split(separator(&texts));
        if spreadsheet.separator == Some(b'\t') && spreadsheet.tabs_are_spacing() {
            split(None)
        } else {
            spreadsheet
        }
    }

    /// Whether someone typed tabs to indent or spread out the grid, and not to skip cells.
    fn tabs_are_spacing(&self) -> bool {
        let has_spaces = |row: &Row<'_>| row.line.text.split('\t').any(|c| c.trim().contains(' '));
        let longest = self.rows.iter().map(|row| &row.cells).max_by_key(|cells| cells.len());
        let gaps_are_whole_columns = self.rows.iter().all(|row| {
            let mut pairs = row.cells.iter().zip(longest.into_iter().flatten());
            pairs.all(|(cell, other)| cell.text.is_empty() == other.text.is_empty())
        });
        let is_packed = self.cells().any(|cell| cell.text.len() > 2);
        self.rows.iter().any(has_spaces)
            || gaps_are_whole_columns && (self.writes_zeros() || is_packed)
    }

    fn cells(&self) -> impl Iterator<Item = &TextCell> {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    /// Whether its author has a way other than an empty cell to say "no brick".
    pub fn writes_zeros(&self) -> bool {
        self.cells().any(|cell| cell.text == "0")
    }

    /// The number of columns. Empty cells that end every row are stray separators, except as far as
    /// they match empty ones that start every row, as around a picture.
    pub fn columns(&self) -> usize {
        let margin = |row: &Row<'_>| row.cells.iter().take_while(|c| c.text.is_empty()).count();
        let left_margin = self.rows.iter().map(margin).min().unwrap_or(0);
        let filled = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let narrowest = self.rows.iter().map(|row| row.width).min().unwrap_or(0);
        narrowest.min(filled + left_margin).max(filled).min(MAX_SIDE)
    }

    /// Whether `line`, which holds no number, is a row of empty cells and not a blank line.
    pub fn is_empty_row(&self, line: Line<'_>) -> bool {
        let tabs = || line.text.matches('\t').count();
        match self.separator {
            Some(b'\t') => self.rows.iter().all(|row| row.cells.len() <= tabs() + 1) && tabs() > 0,
            Some(separator) => line.text.contains(char::from(separator)),
            None => false,
        }
    }
}

/// `line` with spaces for its quotes, which some programs put around a number or a whole row.
fn unquoted(line: &str) -> String {
    let parts = line.split('"').enumerate().map(|(index, part)| {
        // Between commas, only its quotes keep a number such as "2,0" in one cell.
        let is_cell = index % 2 == 1 && part != line.trim().trim_matches('"');
        if is_cell && is_decimal(part) { part.replace(',', ".") } else { part.to_owned() }
    });
    Vec::from_iter(parts).join(" ")
}

/// The commonest separator, unless it only indents or ends rows whose cells have another.
fn separator(lines: &[String]) -> Option<u8> {
    let commonest = text::separator(&lines.join("\n"))?;
    let cells = lines.iter().flat_map(|line| text::cells(line, commonest));
    let inside = Vec::from_iter(cells.filter(|cell| !is_decimal(cell))).join("\n");
    text::separator(&inside).filter(|_| commonest != b',').or(Some(commonest))
}

/// Whether `cell` is one number with a decimal comma.
fn is_decimal(cell: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    cell.split_once(',').is_some_and(|(whole, tail)| is_digits(whole) && is_digits(tail))
}

fn row<'a>(line: Line<'a>, text: &str, separator: Option<u8>) -> Row<'a> {
    let pieces = separator.map_or_else(|| vec![text.to_owned()], |mark| text::cells(text, mark));
    let (mut cells, mut rest, mut column) = (Vec::new(), text, 1);
    for piece in &pieces {
        let found = if is_decimal(piece) { vec![&**piece] } else { words(piece).collect() };
        if found.is_empty() {
            cells.push(TextCell { column, text: String::new() });
        }
        for word in found {
            let (before, after) = rest.split_once(word).unwrap_or(("", rest));
            column += before.chars().count();
            cells.push(TextCell { column, text: word.to_owned() });
            (rest, column) = (after, column + word.chars().count());
        }
    }
    let width = cells.len();
    while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
    Row { line, cells, width }
}

/// What is in `text` between separators of any kind.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}
