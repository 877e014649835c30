//! Reading a board, in whichever of its three forms.

use std::str::FromStr;

use tilery_tiles::text::{separator, unmarked};

use super::mark::{Line, Row, SquareMark, premiums};
use super::{Layout, LayoutError, QUARTER, spaced, spreadsheet};
use crate::Square;

/// Reads 15 rows of 15 squares, or the 8 by 8 top left quarter of a symmetrical board.
///
/// A square is `.`, one of `d t q` (letter premiums) and `D T Q` (word premiums), or a label such
/// as `3W` or `DL`. Comments after `#`, empty rows, row numbers and a title are skipped. A plain
/// square may also be a spreadsheet's empty cell, or a space in one of MAGPIE's layouts.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = unmarked(text);
        let is_fence = |line: &str| line.starts_with("```");
        let lines: Vec<Line> =
            (1..).zip(text.lines()).filter(|(_, line)| !is_fence(line)).collect();
        let rows =
            match spaced::rows(&lines).or_else(|| spreadsheet::rows(&lines, separator(text)?)) {
                Some(rows) => rows?,
                None => marked_rows(&lines)?,
            };
        Ok(Self::from_rows(&premiums(&rows)?))
    }
}

/// The rows of a file that has a mark for every square.
fn marked_rows(lines: &[Line]) -> Result<Vec<Row>, LayoutError> {
    let mut rows: Vec<Row> = Vec::new();
    for &(line, text) in lines {
        let refuse = |cause| LayoutError::Line { line, cause };
        let text = text.split('#').next().unwrap_or_default();
        let width = rows.first().map(|first| first.marks.len());
        let marks = match (marks(text), width) {
            (Ok(marks), _) if marks.is_empty() => continue,
            (Ok(marks), None) if [QUARTER, Square::SIDE].contains(&marks.len()) => marks,
            (Ok(marks), Some(width)) if marks.len() == width => marks,
            (Ok(marks), width) => {
                let width = width.unwrap_or(Square::SIDE);
                return Err(refuse(format!("a row has {width} squares, not {}", marks.len())));
            }
            (Err(_), None) if text.matches(['.', '-']).count() < QUARTER / 2 => continue,
            (Err(cause), _) => return Err(refuse(cause)),
        };
        if rows.len() == marks.len() {
            return Err(refuse(format!("the board already has its {} rows", rows.len())));
        }
        rows.push(Row { line, marks });
    }
    if rows.first().is_none_or(|first| first.marks.len() != rows.len()) {
        return Err(LayoutError::Rows(rows.len()));
    }
    Ok(rows)
}

fn marks(text: &str) -> Result<Vec<SquareMark>, String> {
    // A quote is also a square's mark, so only a spreadsheet's row loses those around its cells.
    let cells = match [b',', b';'].into_iter().find(|&mark| text.as_bytes().contains(&mark)) {
        Some(separator) => spreadsheet::cells(text, separator),
        None => vec![text.to_owned()],
    };
    let is_gap = |c: char| c.is_whitespace() || ",;|".contains(c);
    let fields = cells.iter().flat_map(|cell| cell.split(is_gap));
    let mut fields = fields.filter(|field| !field.is_empty()).peekable();
    fields.next_if(|first| first.parse::<u8>().is_ok());
    Ok(fields.map(SquareMark::all_in).collect::<Result<Vec<_>, _>>()?.concat())
}
