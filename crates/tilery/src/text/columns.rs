//! Tables for the terminal.

use std::fmt;

use tilery_session::wording::plain;
use unicode_width::UnicodeWidthStr;

use super::bold;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
}

/// Rows under headings, lined up. Cells are made [`plain`].
pub struct Columns<const N: usize> {
    aligns: [Align; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Columns<N> {
    pub fn new(headings: [(&str, Align); N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        let first = headings.map(|(heading, _)| heading.to_owned());
        let rows = std::iter::once(first).chain(rows).map(|row| row.map(|cell| plain(&cell)));
        Self { aligns: headings.map(|(_, align)| align), rows: rows.collect() }
    }
}

impl<const N: usize> fmt::Display for Columns<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widest = |column: usize| self.rows.iter().map(|row| row[column].width()).max();
        let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        for (index, row) in self.rows.iter().enumerate() {
            let cells: [String; N] = std::array::from_fn(|column| {
                let (cell, padding) =
                    (&row[column], " ".repeat(widths[column] - row[column].width()));
                if self.aligns[column] == Align::Left {
                    cell.clone() + &padding
                } else {
                    padding + cell
                }
            });
            let line = cells.join("  ");
            match index {
                0 => write!(f, "{}", bold(line.trim_end()))?,
                _ => write!(f, "\n{}", line.trim_end())?,
            }
        }
        Ok(())
    }
}
