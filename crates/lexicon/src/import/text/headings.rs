//! The rows above the words: a title, and the names of the columns.

use super::cell::{self, Case};
use super::head::Row;

/// Headings are among this many first rows.
pub(super) const TOP_ROWS: usize = 5;

#[rustfmt::skip]
const WORD: &[&str] = &[
    "word", "words", "lemma", "headword", "term", "entry", "wort", "wörter", "mot", "mots",
    "palabra", "paraula", "parola", "palavra", "woord", "ord", "słowo", "wyraz",
];
#[rustfmt::skip]
const DEFINITION: &[&str] = &[
    "definition", "definitions", "meaning", "meanings", "gloss", "clue", "description",
    "translation", "bedeutung", "définition", "definición", "definició", "definizione", "definição",
    "significado", "significato", "betekenis", "betydning", "znaczenie",
];
#[rustfmt::skip]
const OTHER: &[&str] = &[
    "id", "no", "nr", "number", "index", "rank", "count", "frequency", "freq", "length", "score",
    "points", "notes", "pos", "part of speech", "type", "category", "level", "alphagram", "hooks",
    "front hooks", "back hooks", "probability", "playability",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Word,
    Definition,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let name = cell.trim_matches(['*', '.', ':']).replace('_', " ").to_lowercase();
        let kinds = [(WORD, Self::Word), (DEFINITION, Self::Definition), (OTHER, Self::Other)];
        kinds.into_iter().find(|(names, _)| names.contains(&name.as_str())).map(|(_, kind)| kind)
    }
}

/// Whether these cells are names of columns that we know.
pub(super) fn are_known(cells: &[String], separator: Option<u8>) -> bool {
    let known: Vec<Heading> = cells.iter().filter_map(|cell| Heading::of(cell)).collect();
    let names_words = known.contains(&Heading::Word) && known.iter().any(|&h| h != Heading::Word);
    // With only spaces between them, other words make a title.
    names_words && (separator.is_some() || known.len() == cells.len())
}

/// The place of the last row that is above the words, if any is. Known headings are the surest
/// sign, then a name above a column of numbers, and then a lone `Word`.
pub(super) fn last(rows: &[Row], separator: Option<u8>) -> Option<usize> {
    let top = || (0..rows.len()).filter(|&at| !rows[at].line.is_comment()).take(TOP_ROWS);
    let end = top().last()?;
    (0..=end)
        .find(|&at| are_known(&rows[at].cells, separator))
        .or_else(|| top().filter(|&at| stands_above_numbers(rows, at, top().next())).last())
        .or_else(|| {
            top().next().filter(|&at| {
                names_only_the_words(&rows[at], separator) || is_out_of_order(&rows[at..])
            })
        })
}

/// Whether a row has a word where all those below have a number, as in `Numero;Vocabolo`.
fn stands_above_numbers(rows: &[Row], at: usize, first: Option<usize>) -> bool {
    let below = || rows[at + 1..].iter().filter(|row| !row.line.is_comment());
    let is_numbered = |column: usize| {
        cell::mostly(98, below(), |row| {
            row.cell(column).contains(char::is_numeric)
                && !cell::has_letters(row.cell(column))
                && row.cells.iter().any(|cell| cell::has_letters(cell))
        })
    };
    let is_name = |cell: &str| cell::has_letters(cell) && !cell.contains(['/', '#']);
    // Further right, only the first row is in doubt: a later one may merely lack its number.
    let columns = if Some(at) == first { rows[at].cells.len().min(8) } else { 1 };
    (0..columns).any(|column| is_name(rows[at].cell(column)) && is_numbered(column))
}

/// `Word` alone or beside unknown names. In small letters or capitals it may be a word of the list.
fn names_only_the_words(row: &Row, separator: Option<u8>) -> bool {
    let is_it =
        |cell: &String| Heading::of(cell) == Some(Heading::Word) && Case::of(cell) == Case::Title;
    let names = row.cells.iter().filter(|cell| !cell.is_empty());
    match names.count() {
        1 => row.cells.iter().any(|cell| ["Word", "Words"].contains(&cell.as_str())),
        _ => {
            separator.is_some()
                && row.cells.iter().any(is_it)
                && row.cells.iter().all(|cell| !cell.starts_with(char::is_lowercase))
        }
    }
}

/// Whether the first row is `word`, above a sorted list in which it would come later.
fn is_out_of_order(rows: &[Row]) -> bool {
    let words: Vec<String> = rows.iter().take(20).map(|row| row.cell(0).to_lowercase()).collect();
    matches!(&words[..], [first, rest @ ..] if first == "word" && rest.len() >= 10 && rest.is_sorted() && rest[0] < *first)
}
