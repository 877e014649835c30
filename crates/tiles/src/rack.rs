//! The tiles that one player holds.

use serde::{Deserialize, Serialize};

use crate::Tile;

/// A player's tiles, in the order in which they arrived. It reads as a slice of [`Tile`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rack(Vec<Tile>);

impl Rack {
    /// How many tiles a full rack holds.
    pub const SIZE: usize = 7;

    /// How many of `tile` the rack holds.
    pub fn count(&self, tile: impl Into<Tile>) -> usize {
        let tile = tile.into();
        self.0.iter().filter(|&&held| held == tile).count()
    }

    /// How many more tiles would fill the rack.
    pub fn room(&self) -> usize {
        Self::SIZE.saturating_sub(self.0.len())
    }

    /// What is left without `tiles`, or the first of them that the rack lacks.
    pub fn without(&self, tiles: &[Tile]) -> Result<Self, Tile> {
        let mut left = self.0.clone();
        for &tile in tiles {
            let place = left.iter().position(|&held| held == tile).ok_or(tile)?;
            left.remove(place);
        }
        Ok(Self(left))
    }

    /// Adds `tiles` at the end.
    pub fn add(&mut self, tiles: &[Tile]) {
        self.0.extend_from_slice(tiles);
    }

    /// The same tiles in alphabetical order, with the blanks last.
    pub fn sorted(&self) -> Self {
        let mut tiles = self.0.clone();
        tiles.sort_unstable();
        Self(tiles)
    }
}

impl std::ops::Deref for Rack {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.0
    }
}

impl From<Vec<Tile>> for Rack {
    fn from(tiles: Vec<Tile>) -> Self {
        Self(tiles)
    }
}

impl FromIterator<Tile> for Rack {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}
