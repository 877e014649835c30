//! What most lines of a list look like, and what that makes of those that differ.

use tilery_tiles::TileSet;

use super::cell::Case;
use crate::Skip;

pub(super) struct ListStyle {
    /// Most lines have a space and then a definition.
    spaced_definitions: bool,
    /// Nearly every word is in upper case, so a line of text that isn't is a heading.
    upper_case: bool,
    /// Enough words are in lower case for a capital to mark a name.
    capitals_mark_names: bool,
    capital_nouns: bool,
}

impl ListStyle {
    /// `lines` counts those of each case: without a space behind the word, and with one.
    pub fn of(lines: [[usize; 2]; Case::ALL.len()], tiles: &TileSet) -> Self {
        let in_case = |case: Case| lines[case as usize].iter().sum::<usize>();
        let spaced: usize = lines.iter().map(|[_, spaced]| spaced).sum();
        let lines: usize = lines.iter().flatten().sum();
        let upper_case = in_case(Case::Upper) * 3 > lines * 2;
        Self {
            spaced_definitions: spaced * 2 > lines,
            upper_case,
            capitals_mark_names: in_case(Case::Lower) * 5 >= lines && !upper_case,
            capital_nouns: tiles.capitalises_nouns(),
        }
    }

    /// Why words in this case are left out, if they are.
    pub fn refuses(&self, case: Case) -> Option<Skip> {
        let is_name = match case {
            Case::Lower | Case::None => false,
            Case::Title => !self.capital_nouns,
            Case::Upper | Case::Mixed => true,
        };
        (self.capitals_mark_names && is_name).then_some(Skip::ProperNoun)
    }

    /// The same for words with a space and more behind them.
    pub fn refuses_spaced(&self, case: Case) -> Option<Skip> {
        if !self.spaced_definitions {
            Some(Skip::SeveralWords)
        } else if self.upper_case && case != Case::Upper {
            Some(Skip::Heading)
        } else {
            self.refuses(case)
        }
    }
}
