//! The start of a text, cut into rows of cells.

use super::rows::{self, Line};

/// The most bytes in a head.
const BYTES: usize = 1 << 16;

/// The most rows that are looked at.
pub(super) const ROWS: usize = 1000;

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<String>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The start of `text`. It ends with a whole line if there are several, and else with a whole word.
pub(super) fn of(text: &str) -> &str {
    if text.len() <= BYTES {
        return text;
    }
    let head = &text[..text.floor_char_boundary(BYTES)];
    let line_end = head.rfind('\n').filter(|&end| end > BYTES / 2);
    &head[..line_end.or(head.rfind(rows::is_padding)).unwrap_or(head.len())]
}

/// The first rows of `head`, cut at `separator`, or at spaces if there is none.
pub(super) fn cut(head: &str, separator: Option<u8>) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    match separator {
        Some(separator) => rows::for_each(without_open_quote(head), separator, |line, cells| {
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
fn without_open_quote(head: &str) -> &str {
    let is_cut = head.len() > BYTES / 2 && head.matches('"').count() % 2 == 1;
    let opening = head.rfind('"').filter(|&at| is_cut && at > BYTES / 2);
    opening.and_then(|at| head[..at].rfind('\n')).map_or(head, |end| &head[..end])
}
