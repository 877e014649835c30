//! Finding the column that holds the words, and the one that holds their definitions.

use rustc_hash::FxHashSet;

use super::cell::{self, mostly};
use super::headings::Heading;
use super::sample::{COLUMNS, Sample};

/// Among this many cells, a pattern is no accident.
const MANY: usize = 20;

/// The columns that could hold the words, the likeliest first. There is at least one.
pub(super) fn word_columns(sample: &Sample) -> Vec<usize> {
    let all = 0..sample.width().min(COLUMNS);
    let named = |&at: &usize| Heading::of(sample.heading(at)) == Some(Heading::Word);
    let mut columns: Vec<usize> = (0..sample.width()).filter(named).take(COLUMNS).collect();
    if columns.is_empty() {
        columns = all.filter(|&at| holds_words(sample, at)).collect();
    }
    if sample.separator.is_none() && is_prose(sample) {
        // The word comes first, after any number or bullet, and the rest is its definition.
        let first = (0..COLUMNS).find(|&at| mostly(50, sample.cells(at), cell::has_letters));
        return vec![first.unwrap_or(0)];
    }

    narrow(&mut columns, |at, _| Heading::of(sample.heading(at)).is_none());
    narrow(&mut columns, |at, all| !all.iter().any(|&other| sorts_letters_of(sample, at, other)));
    narrow(&mut columns, |at, all| !all.iter().any(|&word| holds_hooks(sample, at, word)));
    narrow(&mut columns, |at, _| !is_category(sample, at));
    narrow(&mut columns, |at, all| {
        !all.iter().any(|&other| other < at && is_copy(sample, at, other))
    });
    // `CAT feline`: small letters behind capitals are a definition.
    narrow(&mut columns, |at, all| in_capitals(sample, at) || !in_capitals(sample, all[0]));

    // The words of a list differ, so of the rest, the first that hardly repeats is the likeliest.
    let most = columns.iter().map(|&at| variety(sample, at)).max().unwrap_or(0);
    columns.sort_by_key(|&at| variety(sample, at) * 5 < most * 4);
    if columns.is_empty() { vec![0] } else { columns }
}

/// Keeps the columns that pass `test`, unless none does.
fn narrow(columns: &mut Vec<usize>, test: impl Fn(usize, &[usize]) -> bool) {
    let passed: Vec<usize> = columns.iter().copied().filter(|&at| test(at, columns)).collect();
    if !passed.is_empty() {
        *columns = passed;
    }
}

pub(super) fn definition_column(sample: &Sample, word: usize) -> Option<usize> {
    let others = || (0..sample.width().min(COLUMNS)).filter(|&at| at != word);
    if others().chain([word]).any(|at| Heading::of(sample.heading(at)).is_some()) {
        return others().find(|&at| Heading::of(sample.heading(at)) == Some(Heading::Definition));
    }
    let could_define = |&at: &usize| {
        mostly(50, sample.cells(at), cell::has_letters)
            && !holds_hooks(sample, at, word)
            && !sorts_letters_of(sample, at, word)
    };
    let is_prose = |&at: &usize| mostly(50, sample.cells(at), |cell| cell.contains(' '));
    // Definitions may begin further down than the sample reaches.
    let unseen = (word + 1 >= sample.width()).then_some(word + 1);
    (others().filter(|&at| at > word).find(could_define))
        .or_else(|| others().filter(could_define).find(is_prose))
        .or(unseen)
}

fn holds_words(sample: &Sample, at: usize) -> bool {
    let is_word = |cell: &str| cell::is_word(cell::bare(cell, &[]));
    mostly(60, &sample.rows, |row| is_word(row.cell(at)))
}

/// Whether the spaces in the rows are those of sentences, not those between columns.
fn is_prose(sample: &Sample) -> bool {
    let width = sample.rows.last().map_or(0, |row| row.cells.len());
    let fills_a_column = |cell: &String| cell::is_word(cell) || cell.contains(char::is_numeric);
    sample.headings.is_none()
        && !mostly(90, &sample.rows, |row| {
            row.cells.len() == width && row.cells.iter().all(fills_a_column)
        })
}

fn in_capitals(sample: &Sample, at: usize) -> bool {
    mostly(70, sample.cells(at), cell::is_capitals)
}

/// Whether column `at` holds the alphagrams of column `word`.
fn sorts_letters_of(sample: &Sample, at: usize, word: usize) -> bool {
    let filled = sample.rows.iter().filter(|row| !row.cell(at).is_empty());
    at != word
        && mostly(90, filled.clone(), |row| cell::is_sorted(row.cell(at)))
        && mostly(90, filled, |row| cell::is_alphagram_of(row.cell(at), row.cell(word)))
}

/// Whether column `at` holds the letters that extend those of column `word`.
fn holds_hooks(sample: &Sample, at: usize, word: usize) -> bool {
    let is_telling = || in_capitals(sample, word) && (at < word || sample.cells(at).count() > 2);
    let is_sorted =
        |cell: &str| cell::is_sorted(cell) && cell.is_ascii() && cell::has_letters(cell);
    at != word
        && (mostly(100, sample.cells(at), cell::is_hooks) && is_telling()
            || mostly(100, sample.cells(at), is_sorted) && variety(sample, at) >= MANY / 2)
}

/// Whether a column repeats a few values, as one of parts of speech does.
fn is_category(sample: &Sample, at: usize) -> bool {
    sample.rows.len() >= MANY && variety(sample, at) * 10 <= sample.rows.len().max(50)
}

fn is_copy(sample: &Sample, at: usize, of: usize) -> bool {
    sample.rows.iter().all(|row| row.cell(at).eq_ignore_ascii_case(row.cell(of)))
}

/// How many different cells a column has.
fn variety(sample: &Sample, at: usize) -> usize {
    sample.cells(at).collect::<FxHashSet<_>>().len()
}
