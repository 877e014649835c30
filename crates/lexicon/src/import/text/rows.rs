//! Cutting a text into lines, and into the rows of a table.

use csv::StringRecord;

use crate::import::error::LONGEST_LINE;

/// A line that is not empty, or the lines of a row that has a line break in quotes.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether this is a comment, a Markdown fence or a spreadsheet's note of its separator. `#1` is
    /// a rank, and `#N/A` a spreadsheet's error.
    pub fn is_comment(self) -> bool {
        let text = self.text.trim_start().trim_start_matches('"');
        match text.strip_prefix('#') {
            Some(rest) => !rest.starts_with(char::is_numeric) && !rest.starts_with("N/A"),
            None => text.starts_with("sep=") || text.starts_with("```"),
        }
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text });
    lines.filter(|line| !line.text.chars().all(is_padding))
}

/// Whether `character` stands between or around words in any list.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// Calls `visit` with each row that is not empty, and its cells.
pub(super) fn for_each<'a>(
    text: &'a str,
    separator: u8,
    mut visit: impl FnMut(Line<'a>, &StringRecord),
) {
    // A quote that nothing closes would swallow the words after it, so it must be plain text.
    let quotes =
        if quotes_are_closed(text, separator) { Quotes::WrapCells } else { Quotes::AreText };
    records(text, separator, quotes, |line, cells| {
        if !line.text.chars().all(|c| is_padding(c) || c == char::from(separator)) {
            visit(line, cells);
        }
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Quotes {
    WrapCells,
    AreText,
}

fn quotes_are_closed(text: &str, separator: u8) -> bool {
    let mut closed = true;
    if text.contains('"') {
        records(text, separator, Quotes::WrapCells, |line, cells| {
            let is_wrapped =
                |cell: &str| line.text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            closed = closed
                && (!line.text.contains('\n')
                    || line.text.len() <= LONGEST_LINE
                        && cells.iter().filter(|cell| cell.contains('\n')).all(is_wrapped));
        });
    }
    closed
}

fn records<'a>(
    text: &'a str,
    separator: u8,
    quotes: Quotes,
    mut visit: impl FnMut(Line<'a>, &StringRecord),
) {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quotes == Quotes::WrapCells)
        .from_reader(text.as_bytes());
    let (mut cells, mut start, mut number) = (StringRecord::new(), 0, 1);
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    while let Ok(true) = reader.read_record(&mut cells) {
        let end = reader.position().byte() as usize;
        let row = text[start..end].trim_start_matches(['\r', '\n']);
        number += text[start..end - row.len()].matches('\n').count();
        visit(Line { number, text: row.trim_end_matches(['\r', '\n']) }, &cells);
        (start, number) = (end, reader.position().line() as usize);
    }
}

/// A cell without the spaces around it, and the quotes that a space kept from being read.
pub(super) fn trimmed(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(cell)
}
