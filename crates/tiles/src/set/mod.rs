//! Tile sets: how many there are of each tile, and what each is worth.

mod file;
mod stored;

use serde::{Deserialize, Serialize};

use crate::language::{self, LanguageRules};
use crate::{Alphabet, AlphabetError, Tile};
pub use file::TileSetFileError;
use stored::StoredTileSet;

const BUILT_IN: [(&str, &str); 10] = [
    ("english", include_str!("../../sets/english.txt")),
    ("catalan", include_str!("../../sets/catalan.txt")),
    ("dutch", include_str!("../../sets/dutch.txt")),
    ("french", include_str!("../../sets/french.txt")),
    ("german", include_str!("../../sets/german.txt")),
    ("italian", include_str!("../../sets/italian.txt")),
    ("norwegian", include_str!("../../sets/norwegian.txt")),
    ("polish", include_str!("../../sets/polish.txt")),
    ("portuguese", include_str!("../../sets/portuguese.txt")),
    ("spanish", include_str!("../../sets/spanish.txt")),
];

/// One letter of a tile set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileKind {
    /// The letter as the tile shows it.
    pub letter: String,
    /// How many of it the set has. With none, only a blank can play it.
    pub count: u32,
    /// What one is worth.
    pub points: u32,
}

/// An alphabet with a count and points for each letter, and some blanks, which are worth nothing.
///
/// A set also holds the rules of its language: its [exchange minimum](Self::exchange_minimum), whether
/// it [capitalises nouns](Self::capitalises_nouns), and [other spellings](Alphabet::other_spellings)
/// of its letters. Its name decides none of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredTileSet", into = "StoredTileSet")]
pub struct TileSet {
    name: String,
    alphabet: Alphabet,
    language: LanguageRules,
    counts: [u16; Tile::KINDS],
    points: [u16; Tile::KINDS],
}

/// Why some letters, counts and points don't make a [`TileSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileSetError {
    /// The letters themselves are at fault.
    #[error(transparent)]
    Alphabet(#[from] AlphabetError),
    /// There are too many of the named tile.
    #[error("the count of {0} must be from 0 to {limit}", limit = TileSet::MAX_COUNT)]
    Count(String),
    /// The named tile is worth too much.
    #[error("the points of {0} must be from 0 to {limit}", limit = TileSet::MAX_POINTS)]
    Points(String),
}

impl TileSet {
    /// The most copies of one tile.
    pub const MAX_COUNT: u32 = 250;
    /// The most points on one tile.
    pub const MAX_POINTS: u32 = 999;

    /// A set of these letters, in this order, and this many blanks. It has the rules that are usual
    /// for its letters: one with both I and İ, say, reads `i` as İ.
    pub fn new(name: &str, kinds: &[TileKind], blanks: u32) -> Result<Self, TileSetError> {
        let mut set = Self::without_rules(name, kinds, blanks)?;
        set.language = LanguageRules::usual_for(&set.alphabet);
        let others = language::usual_spellings(&set.alphabet);
        set.alphabet = set.alphabet.also_spelling(others)?;
        Ok(set)
    }

    /// A set of other `kinds` and `blanks` that keeps this one's rules.
    #[doc(hidden)]
    pub fn edited(
        &self,
        name: &str,
        kinds: &[TileKind],
        blanks: u32,
    ) -> Result<Self, TileSetError> {
        let mut set = Self::without_rules(name, kinds, blanks)?;
        let kept: Vec<_> = (self.alphabet.other_spellings())
            .filter(|(other, _)| set.alphabet.letters().all(|l| set.alphabet.spelling(l) != *other))
            .filter_map(|(other, old)| {
                Some((other, set.alphabet.letter(self.alphabet.spelling(old))?))
            })
            .collect();
        set.language = self.language;
        set.alphabet = set.alphabet.also_spelling(kept)?;
        Ok(set)
    }

    /// A set with the default rules and no other spellings, for the caller to add to.
    fn without_rules(name: &str, kinds: &[TileKind], blanks: u32) -> Result<Self, TileSetError> {
        let alphabet = Alphabet::new(kinds.iter().map(|kind| &kind.letter))?;
        let within = |value: u32, limit: u32| (value <= limit).then_some(value as u16);
        let (mut counts, mut points) = ([0; Tile::KINDS], [0; Tile::KINDS]);
        for (letter, kind) in alphabet.letters().zip(kinds) {
            let spelling = || alphabet.spelling(letter).to_owned();
            counts[letter.index()] = within(kind.count, Self::MAX_COUNT)
                .ok_or_else(|| TileSetError::Count(spelling()))?;
            points[letter.index()] = within(kind.points, Self::MAX_POINTS)
                .ok_or_else(|| TileSetError::Points(spelling()))?;
        }
        counts[Tile::Blank.index()] = within(blanks, Self::MAX_COUNT)
            .ok_or_else(|| TileSetError::Count("blanks".to_owned()))?;
        Ok(Self {
            name: name.to_owned(),
            alphabet,
            language: LanguageRules::default(),
            counts,
            points,
        })
    }

    /// The standard English set.
    pub fn english() -> Self {
        Self::built_in("english").expect("English is built in")
    }

    /// The standard set of one of the [`languages`](Self::languages), named in any case.
    pub fn built_in(language: &str) -> Option<Self> {
        let (name, text) = BUILT_IN.iter().find(|(name, _)| name.eq_ignore_ascii_case(language))?;
        Some(Self::parse(name, text).expect("the tests read every built-in set"))
    }

    /// The names of the built-in sets, in lower case, English first.
    pub fn languages() -> impl Iterator<Item = &'static str> + Clone {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// The set's language, or the name that its maker gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The set's letters.
    #[inline]
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The fewest tiles in the bag that usually allow an exchange: 7, but 1 in Spanish.
    pub fn exchange_minimum(&self) -> u8 {
        self.language.exchange_minimum
    }

    /// Whether common nouns start with a capital, as in German, so that one marks no name.
    pub fn capitalises_nouns(&self) -> bool {
        self.language.capital_nouns
    }

    /// How many of `tile` the set has.
    #[inline]
    pub fn count(&self, tile: impl Into<Tile>) -> u32 {
        self.counts[tile.into().index()].into()
    }

    /// What `tile` is worth.
    #[inline]
    pub fn points(&self, tile: impl Into<Tile>) -> u32 {
        self.points[tile.into().index()].into()
    }

    /// What all of `tiles` are worth together.
    pub fn value<T: Into<Tile> + Copy>(&self, tiles: &[T]) -> u32 {
        tiles.iter().map(|&tile| self.points(tile)).sum()
    }

    /// How many tiles the set has, blanks included.
    pub fn total(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Every letter, then the blank.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        self.alphabet.letters().map(Tile::Letter).chain([Tile::Blank])
    }

    /// The letters with their counts and points, to edit and hand back to [`Self::edited`].
    pub fn kinds(&self) -> Vec<TileKind> {
        let kind = |letter| TileKind {
            letter: self.alphabet.spelling(letter).to_owned(),
            count: self.count(letter),
            points: self.points(letter),
        };
        self.alphabet.letters().map(kind).collect()
    }
}
