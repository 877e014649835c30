//! The text form of a tile set: a line a letter, with its count and points.

use std::fmt;

use crate::{Alphabet, Letter, Tile, TileKind, TileSet, TileSetError};

/// Why a text can't be read as a [`TileSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileSetFileError {
    /// One line is at fault.
    #[error("line {line}: {cause}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// No line gives a letter.
    #[error("no tiles found: each line needs a letter, its count and its points, as in `A 9 1`")]
    NoTiles,
    /// The lines can be read, but together they break a limit.
    #[error(transparent)]
    Set(#[from] TileSetError),
}

impl TileSet {
    /// Reads lines of a letter, its count and its points, such as `A 9 1`, and `? 2` for blanks.
    ///
    /// Spaces, tabs, commas or semicolons separate them. Comments after `#`, empty rows, and a
    /// title above the first tile are skipped. Column headings may give another order.
    pub fn parse(name: &str, text: &str) -> Result<Self, TileSetFileError> {
        let mut kinds: Vec<TileKind> = Vec::new();
        let (mut blanks, mut columns) = (None, None);
        for (line, row) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let refuse = |cause: String| TileSetFileError::Line { line, cause };
            let mut fields = fields(row);
            let at_top = kinds.is_empty() && blanks.is_none() && columns.is_none();
            if at_top && let Some(named) = named_columns(&fields) {
                columns = Some(named);
                continue;
            }
            if let Some(columns) = columns {
                fields = columns.iter().filter_map(|&at| fields.get(at).copied()).collect();
            }
            let Some((&label, numbers)) = fields.split_first() else { continue };
            if is_blank(label) {
                if blanks.replace(blank_count(numbers).map_err(refuse)?).is_some() {
                    return Err(refuse("the blanks are listed twice".to_owned()));
                }
            } else if at_top && is_title(label, numbers) {
                continue;
            } else {
                let kind = kind(label, numbers).map_err(refuse)?;
                if kinds.iter().any(|other| other.letter == kind.letter) {
                    return Err(refuse(format!("{} is listed twice", kind.letter)));
                }
                if kinds.len() == Letter::LIMIT {
                    return Err(refuse(format!("a set has at most {} letters", Letter::LIMIT)));
                }
                kinds.push(kind);
            }
        }
        if kinds.is_empty() {
            return Err(TileSetFileError::NoTiles);
        }
        Ok(Self::new(name, &kinds, blanks.unwrap_or(0))?)
    }
}

/// Writes the set as [`TileSet::parse`] reads it.
impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# tile, count, points")?;
        for TileKind { letter, count, points } in self.kinds() {
            writeln!(f, "{letter:<3} {count:>2} {points:>2}")?;
        }
        writeln!(f, "?   {:>2}  0", self.count(Tile::Blank))
    }
}

fn fields(row: &str) -> Vec<&str> {
    let row = row.split('#').next().unwrap_or_default();
    row.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[' | ']'))
        .filter(|field| !field.is_empty())
        .collect()
}

fn is_blank(label: &str) -> bool {
    ["?", "blank", "blanks"].iter().any(|name| name.eq_ignore_ascii_case(label))
}

/// Whether a row is words, not a tile with a slip in it, which must be reported.
fn is_title(label: &str, rest: &[&str]) -> bool {
    let is_number = |field: &&str| field.contains(char::is_numeric);
    let could_be_tile = match label.chars().count() {
        1 => rest.is_empty() || rest.iter().take(3).any(is_number),
        _ => rest.first().is_some_and(is_number),
    };
    !could_be_tile || Alphabet::new([label]).is_err()
}

/// Where the letter, the count and the points are, if this row of headings names all three.
fn named_columns(fields: &[&str]) -> Option<[usize; 3]> {
    let place = |names: &[&str]| {
        fields.iter().position(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
    };
    Some([
        place(&["letter", "letters", "tile"])?,
        place(&["count", "number", "quantity", "amount", "frequency"])?,
        place(&["points", "value", "score"])?,
    ])
}

fn blank_count(numbers: &[&str]) -> Result<u32, String> {
    match numbers {
        [count] => number(count, "count", TileSet::MAX_COUNT),
        [count, points] if number(points, "points", 0).is_ok() => blank_count(&[count]),
        _ => Err("blanks are worth 0 and need only a count, as in `? 2`".to_owned()),
    }
}

fn kind(label: &str, numbers: &[&str]) -> Result<TileKind, String> {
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
        let shown: String = field.chars().take(20).collect();
        format!("the {meaning} must be a whole number from 0 to {limit}, not {shown:?}")
    })
}
