//! Number grids: a line a row, 0 for an empty cell and otherwise the hits that a brick takes.

use super::spreadsheet::{Row, Spreadsheet, is_separator, words};
use super::{Line, ReadError, Warnings, lines, padded, quoted};
use crate::{BrickKind, Level, MAX_SIDE, Slot};

/// A lone line that is longer is a whole level whose row width was kept elsewhere.
const LONGEST_LONE_ROW: usize = 16;

pub(super) fn read(name: &str, text: &str, warnings: &mut Warnings) -> Result<Level, ReadError> {
    let is_filled = |line: &Line<'_>| words(line.text).next().is_some();
    let mut filled = lines(text).filter(is_filled).peekable();
    // The number of the last line above the grid.
    let (mut title, mut above) = (None, 0);
    while let Some(line) = filled.next_if(|line| has_word(line.text)) {
        if is_setting(line.text) {
            let cause = "looks like a setting; a number grid holds only rows of numbers";
            return Err(line.refuse(1, format!("{} {cause}", quoted(line.text.trim()))));
        }
        if title.is_some() {
            warnings.leave_out(line);
        }
        title.get_or_insert(line.text.trim_matches(|c| is_separator(c) || c == '#' || c == '/'));
        // An empty row straight under a title only sets it apart.
        above = line.number + 1;
    }
    // Room for a size header and for one row too many, which is then refused.
    let mut spreadsheet = Spreadsheet::of(&Vec::from_iter(filled.take(MAX_SIDE + 2)));
    let header = take_header(&mut spreadsheet);
    above = header.map_or(above, |(line, _)| line.number);
    let gaps = lines(text).filter(|line| line.number > above && !is_filled(line));
    let grid = padded(&rows(&spreadsheet, gaps, warnings)?);

    let (columns, rows) = (grid.columns(), grid.rows());
    if let [row] = &spreadsheet.rows[..]
        && rows == 1
        && columns > LONGEST_LONE_ROW
    {
        let cause = "cells on one line, and nothing says how wide a row is; give each row a line";
        return Err(row.line.refuse(1, format!("{columns} {cause}")));
    }
    if let Some((line, size)) = header
        && !fits(size, columns, rows)
    {
        let [a, b] = size;
        let found = format!("the grid has {rows} rows of {columns}, which are used");
        warnings.add(line, 1, format!("the header says {a} by {b}, but {found}"));
    }
    Ok(Level::new(title.unwrap_or(name), grid))
}

fn fits(size: [usize; 2], columns: usize, rows: usize) -> bool {
    size == [columns, rows] || size == [rows, columns]
}

/// Takes off a first line of two numbers above wider rows.
fn take_header<'a>(spreadsheet: &mut Spreadsheet<'a>) -> Option<(Line<'a>, [usize; 2])> {
    let (first, body) = spreadsheet.rows.split_first()?;
    let [a, b] = &first.cells[..] else { return None };
    let size = [a.text.parse().ok()?, b.text.parse().ok()?];
    let spacing = Spacing::of(body);
    let columns = body.iter().map(|row| cells(row, spacing).count()).max()?;
    // A spreadsheet's first row may simply have two bricks, and then empty cells.
    let is_row =
        first.width >= columns && !spreadsheet.writes_zeros() && !fits(size, columns, body.len());
    (columns > 2 && !size.contains(&0) && !is_row).then(|| (spreadsheet.rows.remove(0).line, size))
}

/// The rows of `spreadsheet`, and above and among them those of `gaps` that are rows of empty
/// cells.
fn rows<'a>(
    spreadsheet: &Spreadsheet<'_>,
    gaps: impl Iterator<Item = Line<'a>>,
    warnings: &mut Warnings,
) -> Result<Vec<Vec<Slot>>, ReadError> {
    let (spacing, width) = (Spacing::of(&spreadsheet.rows), spreadsheet.columns());
    let mut gaps = gaps.filter(|&line| spreadsheet.is_empty_row(line)).peekable();
    let mut rows = Vec::new();
    for row in &spreadsheet.rows {
        while let Some(gap) = gaps.next_if(|gap| gap.number < row.line.number) {
            gap.check_height(rows.len())?;
            rows.push(Vec::new());
        }
        row.line.check_height(rows.len())?;
        let mut slots = Vec::new();
        for (column, text) in cells(row, spacing) {
            row.line.check_width(slots.len(), column)?;
            slots.push(Slot { brick: brick(text, row.line, column, warnings)?, power_up: None });
        }
        slots.resize(slots.len().max(width), Slot::default());
        rows.push(slots);
    }
    Ok(rows)
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// As in `0 10 2`.
    Separated,
    /// As in `0120`: no row has a separator, so each digit is a cell.
    Packed,
}

impl Spacing {
    fn of(rows: &[Row<'_>]) -> Self {
        if rows.iter().all(|row| row.cells.len() == 1) { Self::Packed } else { Self::Separated }
    }
}

/// Each cell, and the column where it starts.
fn cells<'a>(row: &'a Row<'_>, spacing: Spacing) -> impl Iterator<Item = (usize, &'a str)> {
    row.cells.iter().flat_map(move |cell| {
        let text = if cell.text.is_empty() { "0" } else { &cell.text };
        (cell.column..).zip(text.split_inclusive(move |_| spacing == Spacing::Packed))
    })
}

fn brick(
    text: &str,
    line: Line<'_>,
    column: usize,
    warnings: &mut Warnings,
) -> Result<Option<BrickKind>, ReadError> {
    // Spreadsheets may write a whole number as `2.0` or `2,0`.
    let whole = text.split_once(['.', ',']).filter(|(_, tail)| tail.bytes().all(|b| b == b'0'));
    let digits = whole.map_or(text, |(whole, _)| whole);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = "is not a number of hits; write 0 for no brick, or 1 to 10";
        return Err(line.refuse(column, format!("{} {cause}", quoted(text))));
    }
    let most = BrickKind::MAX_HITS;
    let hits = digits.parse().unwrap_or(u8::MAX);
    if hits > most {
        warnings.add(line, column, format!("{} is read as {most} hits", quoted(text)));
    }
    Ok(BrickKind::with_hits(hits.min(most)))
}

/// Whether `text` is prose: not a row with a slip in it, nor cells in another game's codes such as
/// `X`, `P1` or `XXOO`.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.chars().take(16).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    let numbers = || words(text).map(|word| word.parse::<i32>().is_ok());
    let is_row = numbers().take(2).eq([true, true])
        || numbers().filter(|&is_number| is_number).count() * 2 > numbers().count();
    !is_row && text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether `text` is a name and a number, such as `ROWS 7`, and not a title such as `Level 7`.
fn is_setting(text: &str) -> bool {
    let parts = text.split(|c| is_separator(c) || c == '=' || c == ':');
    match parts.filter(|part| !part.is_empty()).take(3).collect::<Vec<_>>()[..] {
        [name, value] => value.parse::<f64>().is_ok() && !name.eq_ignore_ascii_case("level"),
        _ => false,
    }
}
