//! What a piece of a line looks like. None of this depends on the tiles, so that the wrong tiles
//! can't change which column is read.

/// What lists put behind a word to say which dictionary has it: `QI#`, `ZA+`. An asterisk is not
/// among them, since it marks a word that is not allowed.
const LEXICON_SYMBOLS: [char; 5] = ['#', '+', '$', '^', '%'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Lower,
    /// A capital, and only at the start.
    Title,
    Upper,
    Mixed,
    /// No letter that has a case.
    None,
}

impl Case {
    pub const ALL: [Self; 5] = [Self::Lower, Self::Title, Self::Upper, Self::Mixed, Self::None];

    pub fn of(word: &str) -> Self {
        // ß stays small even among capitals.
        let has_small = word.chars().any(|c| c.is_lowercase() && c != 'ß');
        let mut capitals = word.char_indices().filter(|(_, c)| c.is_uppercase());
        match (capitals.next_back(), has_small) {
            (None, true) => Self::Lower,
            (Some((0, _)), true) => Self::Title,
            (Some(_), false) => Self::Upper,
            (Some(_), true) => Self::Mixed,
            (None, false) => Self::None,
        }
    }
}

/// A word without single quotes around it, symbols behind it, or `hook_marks` at either end.
pub(super) fn bare<'a>(word: &'a str, hook_marks: &[char]) -> &'a str {
    let word = word.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')).unwrap_or(word);
    let bare = word.trim_end_matches(LEXICON_SYMBOLS).trim_end().trim_matches(hook_marks);
    if bare.is_empty() { word } else { bare }
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub(super) fn is_word(cell: &str) -> bool {
    letters(cell).nth(1).is_some()
        && !cell.contains(|c: char| c.is_whitespace() || c.is_numeric() || ",;:=()".contains(c))
}

pub(super) fn is_capitals(cell: &str) -> bool {
    Case::of(cell) == Case::Upper
}

/// Whether the letters are in order, as in an alphagram. Languages differ in where the others go.
pub(super) fn is_sorted(cell: &str) -> bool {
    letters(cell).filter(char::is_ascii).is_sorted()
}

/// Whether this could list the letters that go before or behind a word: `bcfm`.
pub(super) fn is_hooks(cell: &str) -> bool {
    !cell.contains(|c: char| c.is_uppercase() || c.is_whitespace())
        && letters(cell).filter(char::is_ascii).is_sorted_by(|a, b| a < b)
        && Case::of(cell) == Case::Lower
}

pub(super) fn is_alphagram_of(cell: &str, word: &str) -> bool {
    is_sorted(cell) && are_anagrams(cell, word)
}

/// Compares sums of well-mixed letters, since this is asked on every line of some lists.
pub(super) fn are_anagrams(one: &str, other: &str) -> bool {
    let mixed = |letter: char| {
        let spread = u64::from(letter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    let sum = |text| letters(text).map(mixed).fold(0, u64::wrapping_add);
    has_letters(one) && sum(one) == sum(other)
}

fn letters(cell: &str) -> impl Iterator<Item = char> {
    cell.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_uppercase())
}

/// Whether at least `percent` of `items` pass `test`, and there are some.
pub(super) fn mostly<T>(
    percent: usize,
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> bool {
    let (mut all, mut passed) = (0, 0);
    for item in items {
        all += 1;
        passed += usize::from(test(item));
    }
    all > 0 && passed * 100 >= all * percent
}
