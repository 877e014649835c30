//! How a list is laid out, judged from all its lines, and what that makes of each line.

use tilery_tiles::TileSet;

use super::Skip;
use super::entry::{Entry, entries};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Lower,
    /// A capital, and only at the start.
    Title,
    Upper,
    Other,
}

impl Case {
    fn of(word: &str) -> Self {
        // ß stays small even among capitals.
        let has_small = word.chars().any(|c| c.is_lowercase() && c != 'ß');
        let mut capitals = word.char_indices().filter(|(_, c)| c.is_uppercase());
        match (capitals.next_back(), has_small) {
            (None, true) => Self::Lower,
            (Some((0, _)), true) => Self::Title,
            (Some(_), false) => Self::Upper,
            _ => Self::Other,
        }
    }
}

pub(super) struct Layout {
    /// A count of words, then stems with flags: `walk/DGS`.
    pub hunspell: bool,
    /// Most lines have a space and then a definition.
    spaced_definitions: bool,
    /// Nearly every word is in upper case, so a line of text that isn't is a heading.
    upper_case: bool,
    /// Enough words are in lower case for a capital to mark a name.
    capitals_mark_names: bool,
    /// German nouns have a capital too.
    german: bool,
}

impl Layout {
    pub fn of(text: &str, tiles: &TileSet) -> Self {
        let counted = |entry: &Entry| entry.first.bytes().all(|byte| byte.is_ascii_digit());
        let hunspell =
            entries(text).next().is_some_and(|first| counted(&first) && first.rest.is_empty())
                && text.contains('/');
        let (mut lines, mut spaced, mut lower, mut upper) = (0, 0, 0, 0);
        for (index, entry) in entries(text).enumerate() {
            if !is_heading(&entry, index) && !counted(&entry) {
                let case = Case::of(stem(entry.first, hunspell));
                lines += 1;
                spaced += usize::from(entry.spaced);
                lower += usize::from(case == Case::Lower);
                upper += usize::from(case == Case::Upper);
            }
        }
        Self {
            hunspell,
            spaced_definitions: spaced * 2 > lines,
            upper_case: upper * 3 > lines * 2,
            capitals_mark_names: lower * 5 >= lines && upper * 3 <= lines * 2,
            german: tiles.name().eq_ignore_ascii_case("german"),
        }
    }

    /// The word of the entry at `index`, still as it is written.
    pub fn word<'a>(&self, entry: &Entry<'a>, index: usize) -> Result<&'a str, Skip> {
        let word = stem(entry.first, self.hunspell);
        let case = Case::of(word);
        if is_heading(entry, index) || self.hunspell && index == 0 {
            Err(Skip::Heading)
        } else if entry.spaced && !self.spaced_definitions && !self.hunspell {
            Err(Skip::SeveralWords)
        } else if entry.spaced && self.upper_case && case != Case::Upper {
            Err(Skip::Heading)
        } else if self.capitals_mark_names && is_name(word, case, self.german) {
            Err(Skip::ProperNoun)
        } else {
            Ok(word)
        }
    }
}

fn stem(field: &str, hunspell: bool) -> &str {
    field.split_once('/').filter(|_| hunspell).map_or(field, |(stem, _flags)| stem)
}

fn is_name(word: &str, case: Case, german: bool) -> bool {
    word.contains(char::is_uppercase) && !(german && case == Case::Title)
}

/// Whether a line is a comment, or names a spreadsheet's columns.
fn is_heading(entry: &Entry, index: usize) -> bool {
    let names_the_only_column = index == 0 && ["Word", "Words"].contains(&entry.first);
    entry.first.starts_with('#')
        || entry.first.starts_with("sep=")
        || entry.names_columns
        || names_the_only_column
}
