//! What a player does with a turn.

use serde::{Deserialize, Serialize};
use tilery_tiles::{Alphabet, Letter, Tile};

use crate::Square;

/// A tile as it lies on the board, where a blank has a letter too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Face {
    /// The letter that it counts as.
    pub letter: Letter,
    /// Whether it is a blank.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blank: bool,
}

impl Face {
    /// The tile that shows `letter`.
    #[inline]
    pub const fn plain(letter: Letter) -> Self {
        Self { letter, blank: false }
    }

    /// A blank that stands for `letter`.
    #[inline]
    pub const fn blank(letter: Letter) -> Self {
        Self { letter, blank: true }
    }

    /// The tile as it was on the rack.
    #[inline]
    pub const fn tile(self) -> Tile {
        if self.blank { Tile::Blank } else { Tile::Letter(self.letter) }
    }

    /// The tile as notation writes it: `A` or `[CH]`, in lower case for a blank. Where a letter has
    /// no lower case, its blank is `?` and the letter.
    pub fn notation(self, alphabet: &Alphabet) -> String {
        if self.blank {
            alphabet.blank_notation(self.letter)
        } else {
            alphabet.notation(self.letter)
        }
    }
}

/// New tiles and their squares, in reading order. [`Board::check`](crate::Board::check) says
/// whether they fit a board.
///
/// Two plays are equal if they lay the same tiles on the same squares, however they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<(Square, Face)>")]
pub struct Play(Vec<(Square, Face)>);

impl Play {
    /// The tiles with their squares, in reading order.
    #[inline]
    pub fn placed(&self) -> &[(Square, Face)] {
        &self.0
    }

    /// The tiles as they were on the rack.
    pub fn tiles(&self) -> Vec<Tile> {
        self.0.iter().map(|(_, face)| face.tile()).collect()
    }

    /// The tile laid on `square`, if any.
    pub fn get(&self, square: Square) -> Option<Face> {
        self.0.iter().find(|(at, _)| *at == square).map(|&(_, face)| face)
    }
}

impl From<Vec<(Square, Face)>> for Play {
    fn from(mut placed: Vec<(Square, Face)>) -> Self {
        placed.sort_unstable();
        Self(placed)
    }
}

impl FromIterator<(Square, Face)> for Play {
    fn from_iter<I: IntoIterator<Item = (Square, Face)>>(placed: I) -> Self {
        Vec::from_iter(placed).into()
    }
}

/// One of the three ways to use a turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Lay tiles on the board.
    Play(Play),
    /// Trade these tiles for others from the bag.
    Exchange(Vec<Tile>),
    /// Do nothing.
    Pass,
}

impl Move {
    /// The play, if the move is one.
    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    /// The tiles that leave the rack.
    pub fn tiles(&self) -> Vec<Tile> {
        match self {
            Self::Play(play) => play.tiles(),
            Self::Exchange(tiles) => tiles.clone(),
            Self::Pass => Vec::new(),
        }
    }
}
