//! One line of a tile-set file.

use super::TileSetFileError;
use crate::{Alphabet, TileKind, TileSet, text};

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// What other programs put around a tile.
const WRAPPERS: [char; 4] = ['"', '[', ']', '|'];

#[rustfmt::skip]
const BLANKS: [&str; 16] = [
    "?", "_", "*", "blank", "blanks", "joker", "jokers", "wildcard", "wildcards", "blanko", "blanco",
    "blanc", "comodín", "comodin", "jolly", "(blank)",
];
const TOTALS: [&str; 9] =
    ["total", "totals", "sum", "summe", "gesamt", "totale", "totaal", "suma", "razem"];

/// A line that says something.
pub(super) struct Row {
    pub line: usize,
    /// What stands between its separators, or else between its spaces.
    pub cells: Vec<String>,
    /// The words and numbers in the cells, of which there is at least one.
    pub fields: Vec<String>,
    /// Whether the line starts with `#`. Such a line may still name the columns.
    pub is_comment: bool,
    separator: Option<u8>,
}

/// The lines of a file as rows, without empty lines and the rules and fences of Markdown.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row> {
    (1..).zip(text::unmarked(text).lines()).filter_map(|(line, text)| {
        let comment = text.trim_start().strip_prefix('#');
        let text = comment.or(text.split('#').next()).filter(|text| !is_markdown(text.trim()))?;
        let separator =
            SEPARATORS.into_iter().find(|&separator| text.contains(char::from(separator)));
        let cells = match separator {
            Some(separator) => text::cells(text, separator),
            None => text.split_whitespace().map(str::to_owned).collect(),
        };
        // People mix separators, as in `A 9, 1`.
        let parts = |c: char| c.is_whitespace() || matches!(c, ',' | ';') || WRAPPERS.contains(&c);
        let fields =
            cells.iter().flat_map(|cell| cell.split(parts)).filter(|field| !field.is_empty());
        let fields: Vec<String> = fields.map(str::to_owned).collect();
        let row = Row { line, cells, fields, is_comment: comment.is_some(), separator };
        (!row.fields.is_empty()).then_some(row)
    })
}

pub(super) fn unwrapped(cell: &str) -> &str {
    cell.trim().trim_matches(WRAPPERS)
}

/// Whether a line is a code fence, or the rule under a table's headings.
fn is_markdown(line: &str) -> bool {
    line.starts_with("```")
        || line.starts_with("~~~")
        || line.contains("--") && line.chars().all(|c| matches!(c, '-' | '|' | ':' | '+' | ' '))
}

impl Row {
    pub fn refuse(&self, cause: String) -> TileSetFileError {
        TileSetFileError::Line { line: self.line, cause }
    }

    pub fn field(&self, at: usize) -> &str {
        self.fields.get(at).map_or("", String::as_str)
    }

    pub fn is_total(&self) -> bool {
        let label = self.fields.iter().find(|field| !is_number(field));
        label.is_some_and(|label| is_one_of(label.trim_matches([':', '*']), &TOTALS))
    }

    /// Whether more than spaces stand between the cells.
    pub fn is_tabular(&self) -> bool {
        self.separator.is_some()
    }

    /// Whether this is a title or headings, which are skipped. A mistyped tile such as `A 9 l` or
    /// `A9 1` is not, since that must be reported.
    pub fn is_title(&self) -> bool {
        let (label, rest) = (self.field(0), &self.fields[1..]);
        let has_digit = |field: &String| field.contains(char::is_numeric);
        let letters = |field: &str| field.matches(char::is_alphabetic).count();
        let could_be_tile = match label.chars().count() {
            1 => rest.is_empty() || rest.iter().take(3).any(has_digit),
            _ => rest.first().is_some_and(has_digit),
        };
        let numbers = self.fields.iter().filter(|field| is_number(field)).count();
        let is_table_row = numbers >= 2 && numbers + 1 >= self.fields.len();
        let is_blanks = is_blank(label) && (label == "?" || rest.iter().any(|f| is_number(f)));
        let is_letter = Alphabet::new([label]).is_ok() || letters(label) == 1;
        let is_tile = could_be_tile && is_letter || self.has_blank_form();
        self.is_total() || !(is_tile || is_table_row || is_blanks)
    }

    /// Whether the tile is followed by its form as a blank and three numbers, as in `A a 9 1 1`.
    pub fn has_blank_form(&self) -> bool {
        self.field(0).chars().count() == self.field(1).chars().count()
            && !is_number(self.field(0))
            && !is_number(self.field(1))
            && (2..5).all(|at| is_number(self.field(at)))
    }
}

pub(super) fn is_one_of(field: &str, names: &[&str]) -> bool {
    names.contains(&field.to_lowercase().as_str())
}

pub(super) fn is_blank(label: &str) -> bool {
    is_one_of(label, &BLANKS)
}

pub(super) fn is_number(field: &str) -> bool {
    field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok()
}

pub(super) fn is_zero(field: &str) -> bool {
    number(field, "", 0).is_ok()
}

pub(super) fn shortened(field: &str) -> String {
    field.chars().take(20).collect()
}

pub(super) fn blank_count(numbers: &[&str]) -> Result<u32, String> {
    match numbers {
        [count] => number(count, "count", TileSet::MAX_COUNT),
        [count, points] if is_zero(points) => blank_count(&[count]),
        _ => Err("blanks are worth 0 and need only a count, as in `? 2`".to_owned()),
    }
}

pub(super) fn kind(label: &str, numbers: &[&str]) -> Result<TileKind, String> {
    let alphabet = Alphabet::new([label]).map_err(|error| error.to_string())?;
    let letter: String = alphabet.letters().map(|letter| alphabet.spelling(letter)).collect();
    let [count, points] = numbers else {
        return Err(format!("{letter} needs a count and points, as in `{letter} 9 1`"));
    };
    Ok(TileKind {
        letter,
        count: number(count, "count", TileSet::MAX_COUNT)?,
        points: number(points, "points", TileSet::MAX_POINTS)?,
    })
}

fn number(field: &str, meaning: &str, limit: u32) -> Result<u32, String> {
    // Spreadsheets may write a whole number as `9.0`.
    let whole = field.split_once('.').filter(|(_, tail)| tail.bytes().all(|digit| digit == b'0'));
    let value = whole.map_or(field, |(whole, _)| whole).parse().ok();
    value.filter(|&value| value <= limit).ok_or_else(|| {
        format!(
            "the {meaning} must be a whole number from 0 to {limit}, not {:?}",
            shortened(field)
        )
    })
}
