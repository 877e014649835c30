//! A rack, sorted, so that a set of its tiles is a mask of seven bits.

use tilery_tiles::{Rack, Tile};

use super::bits;

/// How many tiles a full rack holds.
pub(crate) const RACK_SIZE: usize = Rack::SIZE;
/// How many subsets a full rack has. Where a mask is taken `% SUBSETS` before it indexes an array,
/// that changes nothing, and only lets the compiler drop the bounds check.
pub(crate) const SUBSETS: usize = 1 << RACK_SIZE;
/// The blank, among tiles that are kept as their [`Tile::index`].
pub(crate) const BLANK: u8 = Tile::Blank.index() as u8;

/// Up to seven tile indices in rising order, which puts the blanks last. In a mask of them, bit 0
/// is the first tile.
///
/// Where tiles repeat, several masks pick the same ones. The *canonical* mask takes the first
/// copies of each: of the rack AEE, `0b011` is the canonical mask of AE, and `0b101` is not. Using
/// only those keeps a move from being found twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CompactRack {
    tiles: [u8; RACK_SIZE],
    len: u8,
}

impl CompactRack {
    pub(crate) fn of(tiles: &[Tile]) -> Self {
        tiles.iter().map(|tile| tile.index() as u8).collect()
    }

    /// Adds a tile, unless the rack is full.
    #[inline]
    pub(crate) fn add(&mut self, tile: u8) {
        let mut at = self.len();
        if at == RACK_SIZE {
            return;
        }
        while at > 0 && self.tiles[at - 1] > tile {
            self.tiles[at] = self.tiles[at - 1];
            at -= 1;
        }
        self.tiles[at] = tile;
        self.len += 1;
    }

    /// The mask of every tile.
    #[inline]
    pub(crate) fn all(self) -> u8 {
        (1 << self.len) - 1
    }

    /// The tiles that `mask` picks.
    #[inline]
    pub(crate) fn only(self, mask: u8) -> Self {
        bits(mask & self.all()).map(|at| self.tiles[at]).collect()
    }

    /// The tiles that `mask` leaves.
    #[inline]
    pub(crate) fn without(self, mask: u8) -> Self {
        self.only(!mask)
    }

    /// The mask of every copy of `tile`.
    #[inline]
    pub(crate) fn copies(self, tile: u8) -> u8 {
        self.iter().enumerate().fold(0, |mask, (at, &own)| mask | u8::from(own == tile) << at)
    }

    /// The canonical mask of `tiles`, if the rack has them all.
    pub(crate) fn mask_of(self, tiles: &[u8]) -> Option<u8> {
        let mut mask = 0;
        for &tile in tiles {
            let unused_copy = bits(self.copies(tile) & !mask).next()?;
            mask |= 1 << unused_copy;
        }
        Some(mask)
    }

    /// The mask of the tiles that repeat the one before them.
    #[inline]
    pub(crate) fn repeats(self) -> u8 {
        (1..self.len()).fold(0, |mask, at| mask | u8::from(self[at] == self[at - 1]) << at)
    }

    /// The canonical masks of all subsets but the empty one.
    #[inline]
    pub(crate) fn subsets(self) -> impl Iterator<Item = u8> {
        let repeats = self.repeats();
        // A mask is canonical if it takes no repeated tile without the copy before it.
        (1..=self.all()).filter(move |mask| mask & repeats & !(mask << 1) == 0)
    }

    /// What the tiles are worth together.
    #[inline]
    pub(crate) fn points(self, points: &[i32; Tile::KINDS]) -> i32 {
        self.iter().map(|&tile| points[usize::from(tile)]).sum()
    }

    pub(crate) fn to_tiles(self) -> Vec<Tile> {
        self.iter().map(|&tile| Tile::from_index(tile.into())).collect()
    }
}

impl std::ops::Deref for CompactRack {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.tiles[..usize::from(self.len).min(RACK_SIZE)]
    }
}

impl FromIterator<u8> for CompactRack {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(tiles: I) -> Self {
        let mut rack = Self::default();
        for tile in tiles {
            rack.add(tile);
        }
        rack
    }
}
