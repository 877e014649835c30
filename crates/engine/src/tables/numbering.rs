//! A perfect hash of leaves, so that their values can lie in a plain array.

use tilery_tiles::{Tile, TileSet};

use crate::position::{BLANK, CompactRack, RACK_SIZE, SUBSETS};

/// The most leaves in a table. With more than 33 letters, it holds the shorter leaves only.
const MOST_LEAVES: usize = 4_000_000;

/// Gives every leave of up to `max_length` tiles a number from 0 up with no gaps, the shorter
/// leaves first. This is the combinatorial number system, for multisets.
///
/// With the tiles A and B, the order is: nothing, A, B, AA, AB, BB. A leave's number is that of the
/// leave without its last tile, plus a step that depends only on that tile and the length.
#[derive(Clone)]
pub(crate) struct LeaveNumbering {
    /// The letters and the blank.
    kinds: usize,
    pub(super) max_length: usize,
    /// By the length of the leave with the tile, and by the tile.
    steps: [[u32; Tile::KINDS]; RACK_SIZE],
}

impl LeaveNumbering {
    /// The numbering of leaves of up to `max_length` tiles, or as many as a table can hold.
    pub(crate) fn new(tiles: &TileSet, max_length: usize) -> Self {
        let kinds = tiles.tiles().count();
        let fits = |&max_length: &usize| multisets(kinds + 1, max_length) <= MOST_LEAVES;
        let max_length = (2..=max_length.min(RACK_SIZE - 1)).rfind(fits).unwrap_or(2);
        let step = |length: usize, tile: usize| match length {
            0 => 0,
            _ => (multisets(kinds, length - 1) + multisets(tile.min(kinds - 1), length)) as u32,
        };
        let steps = std::array::from_fn(|length| std::array::from_fn(|tile| step(length, tile)));
        Self { kinds, max_length, steps }
    }

    /// How many leaves have a number.
    pub(crate) fn count(&self) -> usize {
        multisets(self.kinds + 1, self.max_length)
    }

    pub(crate) fn of(&self, leave: &[u8]) -> usize {
        (1..).zip(leave).map(|(length, &tile)| self.steps[length][usize::from(tile)] as usize).sum()
    }

    /// The number of each subset of `rack`, by mask. Those that are too long get 0, as the empty
    /// leave does.
    #[inline]
    pub(crate) fn of_subsets(&self, rack: CompactRack) -> [u32; SUBSETS] {
        let mut numbers = [0; SUBSETS];
        for (at, &tile) in rack.iter().enumerate() {
            for without in 0..1 << at {
                let length = usize::from(SIZES[without]) + 1;
                if length <= self.max_length {
                    numbers[(without | 1 << at) % SUBSETS] = numbers[without]
                        + self.steps[length % RACK_SIZE][usize::from(tile) % Tile::KINDS];
                }
            }
        }
        numbers
    }

    /// Calls `visit` with every leave of that length.
    pub(crate) fn for_each(&self, length: usize, visit: &mut dyn FnMut(CompactRack)) {
        if length == 0 {
            return visit(CompactRack::default());
        }
        let tiles = (0..self.kinds as u8 - 1).chain([BLANK]);
        let mut longer = |shorter: CompactRack| {
            for tile in tiles.clone().filter(|tile| shorter.last().is_none_or(|last| last <= tile))
            {
                let mut leave = shorter;
                leave.add(tile);
                visit(leave);
            }
        };
        self.for_each(length - 1, &mut longer);
    }
}

/// How many tiles each mask has. Not every CPU counts bits in one step.
pub(crate) const SIZES: [u8; SUBSETS] = {
    let mut sizes = [0; SUBSETS];
    let mut mask = 0;
    while mask < SUBSETS {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

/// How many ways there are to pick `size` tiles of that many kinds.
fn multisets(kinds: usize, size: usize) -> usize {
    (0..size as u64).fold(1, |ways, picked| ways * (kinds as u64 + picked) / (picked + 1)) as usize
}
