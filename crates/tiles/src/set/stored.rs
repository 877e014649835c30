//! A tile set inside a save: as JSON, or on one line of a game record.
//!
//! Release 1 saved no rules, and took them from the set's name. So a save gives the rules only where
//! they differ from that, and an old one plays as it did.

use serde::{Deserialize, Serialize};

use super::file::{Listing, rule_lines};
use crate::language::LanguageRules;
use crate::{Letter, Tile, TileKind, TileSet, TileSetError, TileSetFileError};

/// A tile set as it is saved, which is checked again on the way in.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTileSet {
    name: String,
    /// Letter, count and points.
    letters: Vec<(String, u32, u32)>,
    blanks: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<LanguageRules>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_spellings: Vec<(String, Letter)>,
}

/// The set that a save means where it gives no rules.
fn as_in_release_1(name: &str, kinds: &[TileKind], blanks: u32) -> Result<TileSet, TileSetError> {
    let mut set = TileSet::without_rules(name, kinds, blanks)?;
    set.language = language_in_release_1(name);
    Ok(set)
}

fn language_in_release_1(name: &str) -> LanguageRules {
    let usual = LanguageRules::default();
    LanguageRules {
        exchange_minimum: if name.starts_with("spanish") { 1 } else { usual.exchange_minimum },
        capital_nouns: name.eq_ignore_ascii_case("german"),
    }
}

impl TileSet {
    /// The set and its rules on one line, with `/` between its rows: `A 9 1/CH 1 5/? 2`.
    #[doc(hidden)]
    pub fn to_line(&self) -> String {
        let tiles =
            self.kinds().into_iter().map(|k| format!("{} {} {}", k.letter, k.count, k.points));
        let blanks = format!("? {}", self.count(Tile::Blank));
        let rules = rule_lines(self, language_in_release_1(self.name()));
        tiles.chain([blanks]).chain(rules).collect::<Vec<_>>().join("/")
    }

    /// Reads what [`Self::to_line`] wrote for a set called `name`. Unlike [`Self::parse`], it infers
    /// no rule from the letters, so the moves that were written beside it keep their meaning.
    #[doc(hidden)]
    pub fn from_line(name: &str, line: &str) -> Result<Self, TileSetFileError> {
        let listing = Listing::read(&line.replace('/', "\n"))?;
        listing.apply_rules(as_in_release_1(name, &listing.kinds, listing.blanks())?)
    }
}

impl TryFrom<StoredTileSet> for TileSet {
    type Error = TileSetError;

    fn try_from(stored: StoredTileSet) -> Result<Self, TileSetError> {
        let kind = |(letter, count, points)| TileKind { letter, count, points };
        let kinds: Vec<_> = stored.letters.into_iter().map(kind).collect();
        let mut set = as_in_release_1(&stored.name, &kinds, stored.blanks)?;
        set.language = stored.language.unwrap_or(set.language);
        set.alphabet = set.alphabet.also_spelling(stored.other_spellings)?;
        Ok(set)
    }
}

impl From<TileSet> for StoredTileSet {
    fn from(set: TileSet) -> Self {
        let others = set.alphabet.other_spellings();
        Self {
            name: set.name().to_owned(),
            letters: set.kinds().into_iter().map(|k| (k.letter, k.count, k.points)).collect(),
            blanks: set.count(Tile::Blank),
            language: Some(set.language).filter(|&own| own != language_in_release_1(set.name())),
            other_spellings: others.map(|(other, letter)| (other.to_owned(), letter)).collect(),
        }
    }
}
