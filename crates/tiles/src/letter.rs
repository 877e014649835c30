//! Letters, tiles and sets of letters, as small values that mean something beside an alphabet.

use serde::{Deserialize, Serialize};

/// A letter, by its place in an [`Alphabet`](crate::Alphabet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Letter(u8);

impl Letter {
    /// The most letters that an alphabet can have, so that a set of them and a flag fit 64 bits.
    pub const LIMIT: usize = 63;

    /// The letter at `index`, if that is below [`Self::LIMIT`].
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::LIMIT { Some(Self(index as u8)) } else { None }
    }

    /// The letter's place in its alphabet, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Letter> for u8 {
    #[inline]
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl TryFrom<u8> for Letter {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("no alphabet has that many letters")
    }
}

/// A tile in a bag or on a rack. Blanks sort last, and are stored as `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Tile {
    /// A tile that shows a letter.
    Letter(Letter),
    /// A tile that can stand for any letter.
    Blank,
}

impl Tile {
    /// The length of a table with an entry for every possible tile.
    pub const KINDS: usize = Letter::LIMIT + 1;

    /// The tile's entry in a table of [`Self::KINDS`]. The blank has the last.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Letter(letter) => letter.index(),
            Self::Blank => Letter::LIMIT,
        }
    }

    /// The tile with that [`index`](Self::index); anything past the letters is the blank.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Letter::new(index).map_or(Self::Blank, Self::Letter)
    }

    /// The letter on the tile, unless it is a blank.
    #[inline]
    pub const fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Blank => None,
        }
    }
}

impl From<Letter> for Tile {
    #[inline]
    fn from(letter: Letter) -> Self {
        Self::Letter(letter)
    }
}

/// A set of letters, which iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LetterSet(u64);

impl LetterSet {
    /// No letters.
    pub const EMPTY: Self = Self(0);
    /// Every letter of every alphabet.
    pub const ALL: Self = Self(u64::MAX >> 1);

    /// The set with the letters whose indices are the set bits of `bits`.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// A bit for each letter, by its index.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `letter` is in the set.
    #[inline]
    pub const fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    /// Whether the set has no letters.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds `letter`.
    #[inline]
    pub const fn insert(&mut self, letter: Letter) {
        self.0 |= 1 << letter.0;
    }

    /// The letters, in alphabetical order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Letter> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| Letter(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(first)
        })
    }
}

impl std::ops::BitAnd for LetterSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |bits, letter| bits | 1 << letter.0))
    }
}
