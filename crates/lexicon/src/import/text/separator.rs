//! Finding what stands between the columns of a list. Definitions are full of commas, so the
//! commonest mark won't do.

use tilery_tiles::text::cells;

use super::cell::{self, mostly};
use super::head::{ROWS, Row, cut};
use super::headings::{self, TOP_ROWS};
use super::rows::{self, Line};

const SEPARATORS: [u8; 6] = *b"\t,;|=:";
/// No row of headings is longer.
const LONGEST_HEADINGS: usize = 500;

/// The separator of a text that begins with `head`, unless it has only spaces.
pub(super) fn of(head: &str) -> Option<u8> {
    let lines: Vec<_> = rows::lines(head).filter(|line| !line.is_comment()).take(ROWS).collect();
    let firsts: Vec<_> = lines.iter().map(|line| first_separator(line.text)).collect();
    // A spreadsheet's separator may be on only the few lines that have a definition. Any other mark
    // on a few lines is part of a title, as in `Source: our club`.
    let comes_first = |&separator: &u8| match separator {
        b'\t' | b',' | b';' => mostly(50, firsts.iter().flatten(), |&first| first == separator),
        _ => mostly(51, &firsts, |&first| first == Some(separator)),
    };
    let has_tabs = mostly(50, &lines, |line| line.text.contains('\t'));
    (between_headings(head, &lines))
        .or(has_tabs.then_some(b'\t'))
        .or_else(|| SEPARATORS.into_iter().chain(*b".)").find(comes_first))
        .or_else(|| [b',', b';'].into_iter().find(|&separator| follows_prose(head, separator)))
}

/// The separator of a row of known headings, which may be a comment, and so not among `lines`.
fn between_headings(head: &str, lines: &[Line]) -> Option<u8> {
    let end = lines.get(TOP_ROWS).map_or(usize::MAX, |line| line.number);
    let top = || rows::lines(head).take_while(|line| line.number < end).take(ROWS);
    SEPARATORS.into_iter().find(|&separator| {
        top()
            .filter(|line| line.text.len() < LONGEST_HEADINGS)
            .filter(|line| line.text.contains(char::from(separator)))
            .any(|line| headings::are_known(&cells(line.text, separator), Some(separator)))
    })
}

/// What ends the first word or quoted cell of a line, if anything does.
fn first_separator(line: &str) -> Option<u8> {
    let line = line.trim();
    if let [mark @ (b'.' | b')'), next, ..] = line.trim_start_matches(char::is_numeric).as_bytes()
        && line.starts_with(char::is_numeric)
        && (next.is_ascii_alphabetic() || !next.is_ascii())
    {
        return Some(*mark);
    }
    let rest =
        line.strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.1)).unwrap_or(line);
    let is_gap = |byte: &u8| *byte == b' ' || SEPARATORS.contains(byte);
    let mut gap = rest.bytes().skip_while(|byte| !is_gap(byte)).take_while(is_gap).peekable();
    gap.peek()?;
    Some(gap.find(|&byte| byte != b' ').unwrap_or(b' '))
}

/// Whether this is a table whose first cell is prose: `a small feline,cat`. In prose itself, a space
/// would follow the comma.
fn follows_prose(head: &str, separator: u8) -> bool {
    let spaced = format!("{} ", char::from(separator));
    let ends_in_a_word = |row: &Row| {
        row.cells.iter().skip(1).any(|cell| cell::is_word(cell))
            && !row.line.text.contains(&spaced)
            && !row
                .line
                .text
                .split(' ')
                .next()
                .is_some_and(|first| cell::is_word(first) && cell::is_capitals(first))
    };
    head.contains(char::from(separator)) && mostly(90, &cut(head, Some(separator)), ends_in_a_word)
}
