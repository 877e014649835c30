//! Number grids: a line a row, 0 for an empty cell and otherwise the hits that a brick takes.

use super::{Line, ReadError, Warnings, lines, padded, quoted};
use crate::{BrickKind, Level, MAX_SIDE, Slot};

/// A lone line that is longer is a whole level whose row width was kept elsewhere.
const LONGEST_LONE_ROW: usize = 16;

/// A piece of a line, and the column where it starts.
type Field<'a> = (usize, &'a str);

pub(super) fn read(name: &str, text: &str, warnings: &mut Warnings) -> Result<Level, ReadError> {
    let mut lines = lines(text).filter(|line| fields(line.text).next().is_some()).peekable();
    let mut title = None;
    while let Some(line) = lines.next_if(|line| has_word(line.text)) {
        if is_setting(line.text) {
            let cause = "looks like a setting; a number grid holds only rows of numbers";
            return Err(line.refuse(1, format!("{} {cause}", quoted(line.text.trim()))));
        }
        title.get_or_insert(line.text.trim_matches(|c| is_separator(c) || c == '#' || c == '/'));
    }
    // Room for a size header and for one row too many, which is then refused.
    let lines: Vec<Line<'_>> = lines.take(MAX_SIDE + 2).collect();
    let (header, body) = split_header(&lines);
    let packed = is_packed(body);
    let mut rows = Vec::new();
    for &line in body {
        line.check_height(rows.len())?;
        rows.push(row(line, packed, warnings)?);
    }
    if let ([line], [row]) = (body, &rows[..])
        && row.len() > LONGEST_LONE_ROW
    {
        let cause = "cells on one line, and nothing says how wide a row is; give each row a line";
        return Err(line.refuse(1, format!("{} {cause}", row.len())));
    }
    let grid = padded(&rows);
    let (columns, rows) = (grid.columns(), grid.rows());
    if let Some((line, size)) = header
        && size != [columns, rows]
        && size != [rows, columns]
    {
        let [a, b] = size;
        let found = format!("the grid has {rows} rows of {columns}, which are used");
        warnings.add(line, 1, format!("the header says {a} by {b}, but {found}"));
    }
    Ok(Level::new(title.unwrap_or(name), grid))
}

/// Takes off a first line of two numbers above wider rows.
fn split_header<'a, 'b>(lines: &'b [Line<'a>]) -> (Option<(Line<'a>, [usize; 2])>, &'b [Line<'a>]) {
    let Some((&first, body)) = lines.split_first() else { return (None, lines) };
    let packed = is_packed(body);
    let is_wider = |line: &Line<'_>| cells(line.text, packed).nth(2).is_some();
    let numbers: Vec<_> = cells(first.text, false).take(3).map(|(_, text)| text.parse()).collect();
    match numbers[..] {
        [Ok(a), Ok(b)] if a > 0 && b > 0 && body.iter().any(is_wider) => {
            (Some((first, [a, b])), body)
        }
        _ => (None, lines),
    }
}

/// Whether no row has a separator, so that each digit is a cell.
fn is_packed(rows: &[Line<'_>]) -> bool {
    rows.iter().all(|line| cells(line.text, false).nth(1).is_none())
}

fn row(line: Line<'_>, packed: bool, warnings: &mut Warnings) -> Result<Vec<Slot>, ReadError> {
    let mut slots = Vec::new();
    for (column, text) in cells(line.text, packed) {
        line.check_width(slots.len(), column)?;
        // Spreadsheets may write a whole number as `2.0`.
        let whole = text.split_once('.').filter(|(_, tail)| tail.bytes().all(|byte| byte == b'0'));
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
        slots.push(Slot { brick: BrickKind::with_hits(hits.min(most)), power_up: None });
    }
    Ok(slots)
}

/// Nothing before a comma is an empty cell, as a spreadsheet writes one.
fn cells(text: &str, packed: bool) -> impl Iterator<Item = Field<'_>> {
    let mut passed = 0;
    let spaced = text.trim_end_matches(is_separator).split([',', ';']).flat_map(move |part| {
        let start = passed;
        passed += part.chars().count() + 1;
        let empty = fields(part).next().is_none().then_some((1, "0"));
        fields(part).chain(empty).map(move |(column, field)| (start + column, field))
    });
    spaced.flat_map(move |(column, field)| (column..).zip(field.split_inclusive(move |_| packed)))
}

fn fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    let mut next = 1;
    text.split(is_separator).filter_map(move |field| {
        let column = next;
        next += field.chars().count() + 1;
        (!field.is_empty()).then_some((column, field))
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// Whether `text` is prose: not a row with a slip in it, nor cells in another game's codes such as
/// `X`, `P1` or `XXOO`.
fn has_word(text: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.chars().take(16).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    let numbers = || fields(text).map(|(_, field)| field.parse::<i32>().is_ok());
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
