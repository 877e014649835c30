//! Which columns of a tile-set file hold the letter, the count and the points.

use super::TileSetFileError;
use super::row::{self, Row};

#[rustfmt::skip]
const LETTER: &[&str] = &[
    "letter", "letters", "tile", "tiles", "char", "character", "buchstabe", "lettre", "letra",
    "lettera", "lletra", "litera", "bokstav",
];
#[rustfmt::skip]
const COUNT: &[&str] = &[
    "count", "counts", "number", "quantity", "qty", "amount", "frequency", "freq", "copies",
    "distribution", "anzahl", "menge", "nombre", "quantité", "cantidad", "número", "numero",
    "quantità", "quantitat", "quantidade", "aantal", "liczba", "ilość", "antall",
];
#[rustfmt::skip]
const POINTS: &[&str] = &[
    "points", "point", "pts", "value", "values", "score", "worth", "wert", "punkte", "valeur",
    "valor", "puntos", "valore", "punti", "punts", "pontos", "waarde", "punten", "punkty",
    "wartość", "poeng", "verdi",
];

/// The orders in which files give a tile's letter, count and points.
#[derive(Clone, Copy)]
pub(super) enum ColumnOrder<'a> {
    /// The letter, the count and the points, and no more.
    Usual,
    /// Where this row of headings puts the letter, the count and the points among its cells.
    Named(&'a Row, [usize; 3]),
    /// `A,a,9,1,1` and `?,?,2,0,0`, as MAGPIE, Macondo and wolges have it.
    Magpie,
    /// `A a 1 9 1` and `blank 0 2`: the points come before the count.
    Quackle,
}

impl<'a> ColumnOrder<'a> {
    /// The columns of a file, and its rows from the first tile on.
    pub fn of(rows: &'a [Row]) -> Result<(Self, &'a [Row]), TileSetFileError> {
        let top = rows.iter().take_while(|row| row.is_comment || row.is_title()).count();
        let headings =
            rows[..top].iter().position(|row| !row.is_comment && named_columns(row).is_some());
        let (above, tiles) = rows.split_at(headings.map_or(top, |at| at + 1));
        let mut listed = tiles.iter().filter(|row| !row.is_comment);
        let blanks = listed.clone().find(|row| row::is_blank(row.field(0)));
        let Some(first) = listed.find(|row| !row::is_blank(row.field(0))).or(blanks) else {
            return Ok((Self::Usual, tiles));
        };
        let named = |row: &'a Row| Some(Self::Named(row, named_columns(row)?));
        let (comments, titles): (Vec<_>, Vec<_>) = above.iter().partition(|row| row.is_comment);
        let columns = if let Some(named) = titles.iter().rev().find_map(|row| named(row)) {
            named
        } else if first.has_blank_form() {
            match blanks {
                Some(blanks) if blanks.has_blank_form() && blanks.field(0) == "?" => Self::Magpie,
                Some(_) => Self::Quackle,
                None => return Err(first.refuse(format!("{UNKNOWN_ORDER}, or a row of blanks"))),
            }
        } else if let Some(named) = comments
            .iter()
            .rev()
            .filter(|row| names_every_field(row, first))
            .find_map(|row| named(row))
        {
            named
        } else {
            // Only the right order leaves the blanks worth nothing.
            let is_proven = blanks.is_some_and(|blanks| row::is_zero(blanks.field(2)));
            match titles.last() {
                Some(headings)
                    if headings.is_tabular()
                        && names_every_field(headings, first)
                        && !is_proven =>
                {
                    return Err(headings.refuse(UNKNOWN_ORDER.to_owned()));
                }
                _ => Self::Usual,
            }
        };
        Ok((columns, tiles))
    }

    /// A row's tile, and then its count and points as far as it has them.
    pub fn label_and_numbers(self, row: &Row) -> (&str, Vec<&str>) {
        let pick = |places: &[usize]| places.iter().map(|&at| row.field(at)).collect::<Vec<_>>();
        let mut picked = match self {
            Self::Usual => row.fields.iter().map(String::as_str).collect(),
            Self::Magpie => pick(&[0, 2, 3]),
            Self::Quackle if row.has_blank_form() => pick(&[0, 3, 2]),
            Self::Quackle if row::is_blank(row.field(0)) => pick(&[0, 2, 1]),
            Self::Quackle => pick(&[0]),
            Self::Named(headings, places) if row.cells.len() == headings.cells.len() => {
                places.iter().map(|&at| row::unwrapped(&row.cells[at])).collect()
            }
            Self::Named(headings, places) => {
                let filled = |at| headings.cells[..at].iter().filter(|c| !c.is_empty()).count();
                pick(&places.map(filled))
            }
        };
        let label = picked.remove(0);
        // A missing count must not let the points take its place.
        (label, picked.into_iter().take_while(|field| !field.is_empty()).collect())
    }
}

const UNKNOWN_ORDER: &str = "it isn't clear which column is the count and which the points: give \
                             the columns the headings `tile`, `count` and `points`";

/// Whether `headings` has a name for each field of `row`.
fn names_every_field(headings: &Row, row: &Row) -> bool {
    headings.cells.iter().filter(|cell| !cell.is_empty()).count() == row.fields.len()
}

/// Where the letter, the count and the points are, if this row names them. Of three columns, one
/// name for a number is enough.
fn named_columns(row: &Row) -> Option<[usize; 3]> {
    let says = |at: usize, names: &[&str]| {
        row.cells[at].split(|c: char| !c.is_alphabetic()).any(|word| row::is_one_of(word, names))
    };
    if row.fields.iter().any(|field| row::is_number(field)) {
        return None;
    }
    let mut free: Vec<usize> =
        (0..row.cells.len()).filter(|&at| !row.cells[at].is_empty()).collect();
    let has_three = free.len() == 3 && row.is_tabular();
    // In "Letter value" and "Number of tiles", the number's name is the one that counts.
    let [points, count, letter] = [POINTS, COUNT, LETTER]
        .map(|names| free.iter().position(|&at| says(at, names)).map(|found| free.remove(found)));
    match (letter, count, points) {
        (Some(letter), Some(count), Some(points)) => Some([letter, count, points]),
        (_, None, None) => None,
        _ if !has_three => None,
        _ => {
            let mut free = free.into_iter();
            let mut or_next = |place: Option<usize>| place.or_else(|| free.next());
            Some([or_next(letter)?, or_next(count)?, or_next(points)?])
        }
    }
}
