//! A board from a spreadsheet, where a plain square is an empty cell.

use std::ops::Range;

use tilery_tiles::text;

use super::mark::{Line, Row, SquareMark};
use super::{LayoutError, QUARTER};
use crate::{Square, excerpt};

/// A line's number and its cells.
type Cells = (usize, Vec<String>);

/// The rows, if the text is a table with empty cells among its squares.
pub(super) fn rows(lines: &[Line], separator: u8) -> Option<Result<Vec<Row>, LayoutError>> {
    let table: Vec<Cells> = lines
        .iter()
        .map(|&(number, line)| (number, line.split('#').next().unwrap_or_default()))
        .filter(|(_, line)| line.as_bytes().contains(&separator) || !line.trim().is_empty())
        .map(|(number, line)| (number, cells(line, separator)))
        .collect();
    let is_table = table.iter().filter(|(_, cells)| cells.len() >= QUARTER).count() >= QUARTER / 2;
    (is_table && !marks_plain_squares(&table)).then(|| read(table))
}

/// The cells of a line. A lone `"` is the sign of a triple letter, which CSV takes for a quote.
pub(super) fn cells(line: &str, separator: u8) -> Vec<String> {
    let bare = line.split(char::from(separator)).map(str::trim);
    let is_sign = bare.clone().any(|cell| cell == "\"") && !line.contains("\"\"");
    if is_sign { bare.map(str::to_owned).collect() } else { text::cells(line, separator) }
}

/// Whether the rows mark their plain squares, so that an empty cell is only padding or a slip.
fn marks_plain_squares(table: &[Cells]) -> bool {
    let is_marked_row = |(_, cells): &&Cells| {
        let fields = cells.iter().flat_map(|cell| cell.split([' ', '|', ',', ';', '\t']));
        let marks: Vec<SquareMark> =
            fields.filter_map(|field| SquareMark::all_in(field).ok()).flatten().collect();
        [QUARTER, Square::SIDE].contains(&marks.len()) && marks.contains(&SquareMark::Plain)
    };
    table.iter().filter(is_marked_row).count() > QUARTER / 2
}

fn read(mut table: Vec<Cells>) -> Result<Vec<Row>, LayoutError> {
    let above = table.iter().take_while(|(_, cells)| is_title(cells) || is_empty(cells)).count();
    let titles = table[..above].iter().rposition(|(_, cells)| is_title(cells));
    table.drain(..titles.map_or(0, |last| last + 1));
    drop_row_numbers(&mut table);

    let width = table.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
    let side = if width >= Square::SIDE { Square::SIDE } else { QUARTER };
    if table.len() != side {
        let filled = extent(table.iter().map(|(_, cells)| !is_empty(cells)));
        table = table.drain(filled).collect();
    }
    if table.len() > side {
        table.retain(|(_, cells)| !is_empty(cells));
    }
    let columns = columns(&table, width, side)?;
    let row = |&(line, ref cells): &Cells| {
        let squares = columns.clone().map(|at| square(cells.get(at).map_or("", String::as_str)));
        let marks: Result<Vec<SquareMark>, String> = squares.collect();
        marks.map(|marks| Row { line, marks }).map_err(|cause| LayoutError::Line { line, cause })
    };
    let rows = table.iter().map(row).collect::<Result<Vec<Row>, _>>()?;
    if rows.len() == side { Ok(rows) } else { Err(LayoutError::Rows(rows.len())) }
}

/// Which columns hold the board: all of them, or those between the empty ones at the sides.
fn columns(table: &[Cells], width: usize, side: usize) -> Result<Range<usize>, LayoutError> {
    let mut is_filled = vec![false; width];
    for (_, cells) in table {
        for (filled, cell) in is_filled.iter_mut().zip(cells) {
            *filled |= !cell.is_empty();
        }
    }
    let columns = if width == side { 0..side } else { extent(is_filled.into_iter()) };
    match table.first() {
        None => Err(LayoutError::Rows(0)),
        Some(_) if columns.len() == side => Ok(columns),
        Some(&(line, _)) => Err(LayoutError::Line {
            line,
            cause: format!(
                "the squares fill {} columns, not 15 or 8: if an edge is all plain, put a dot in it",
                columns.len()
            ),
        }),
    }
}

/// Whether most of a line's cells are no squares, as in a title or the columns' letters. A first
/// number is that of a row.
fn is_title(cells: &[String]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty()).peekable();
    filled.next_if(|first| is_number(first));
    let (squares, others): (Vec<_>, Vec<_>) = filled.partition(|cell| square(cell).is_ok());
    others.len() > squares.len()
}

fn drop_row_numbers(table: &mut [Cells]) {
    let number_at = |cells: &[String]| {
        cells.iter().position(|cell| !cell.is_empty()).filter(|&at| is_number(&cells[at]))
    };
    let mut filled = table.iter().filter(|(_, cells)| !is_empty(cells));
    let Some(column) = filled.next().and_then(|(_, cells)| number_at(cells)) else { return };
    if filled.all(|(_, cells)| number_at(cells) == Some(column)) {
        for (_, cells) in table {
            cells.drain(..cells.len().min(column + 1));
        }
    }
}

fn square(cell: &str) -> Result<SquareMark, String> {
    match SquareMark::all_in(cell).as_deref() {
        Ok([]) => Ok(SquareMark::Plain),
        Ok(&[mark]) => Ok(mark),
        _ => Err(format!("{:?} is no kind of square: use DL TL QL DW TW QW", excerpt(cell))),
    }
}

/// From the first place that is filled to the last.
fn extent(filled: impl Iterator<Item = bool>) -> Range<usize> {
    let mut places = filled.enumerate().filter(|&(_, filled)| filled).map(|(place, _)| place);
    let Some(first) = places.next() else { return 0..0 };
    first..places.last().unwrap_or(first) + 1
}

fn is_empty(cells: &[String]) -> bool {
    cells.iter().all(String::is_empty)
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u8>().is_ok()
}
