//! The tiles that nobody holds yet.

use crate::{Rng, Tile, TileSet};

/// Tiles in no order. Chance enters only when one is drawn, so a bag keeps no secret and needs no
/// shuffling.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bag {
    counts: [u16; Tile::KINDS],
}

impl Default for Bag {
    fn default() -> Self {
        Self { counts: [0; Tile::KINDS] }
    }
}

impl Bag {
    /// Every tile of `set`.
    pub fn full(set: &TileSet) -> Self {
        Self { counts: std::array::from_fn(|index| set.count(Tile::from_index(index)) as u16) }
    }

    /// How many tiles are inside.
    pub fn len(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether no tile is left.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many of `tile` are inside.
    #[inline]
    pub fn count(&self, tile: impl Into<Tile>) -> usize {
        self.counts[tile.into().index()].into()
    }

    /// Every tile inside, in alphabetical order with the blanks last.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        (self.counts.iter().enumerate())
            .flat_map(|(index, &count)| std::iter::repeat_n(Tile::from_index(index), count.into()))
    }

    /// Takes out `count` tiles at random, or all that are left.
    pub fn draw(&mut self, count: usize, rng: &mut Rng) -> Vec<Tile> {
        std::iter::from_fn(|| self.draw_one(rng)).take(count).collect()
    }

    fn draw_one(&mut self, rng: &mut Rng) -> Option<Tile> {
        // As if the tiles lay in a sorted row: pick a place, and count along to it.
        let mut place = rng.below(self.len());
        for (index, count) in self.counts.iter_mut().enumerate() {
            if place < usize::from(*count) {
                *count -= 1;
                return Some(Tile::from_index(index));
            }
            place -= usize::from(*count);
        }
        None
    }

    /// Takes out exactly `tiles`. If one is missing, returns it and takes nothing.
    pub fn take(&mut self, tiles: &[Tile]) -> Result<(), Tile> {
        let mut left = self.counts;
        for &tile in tiles {
            left[tile.index()] = left[tile.index()].checked_sub(1).ok_or(tile)?;
        }
        self.counts = left;
        Ok(())
    }

    /// Puts `tiles` in.
    pub fn put_back(&mut self, tiles: &[Tile]) {
        for tile in tiles {
            self.counts[tile.index()] = self.counts[tile.index()].saturating_add(1);
        }
    }
}
