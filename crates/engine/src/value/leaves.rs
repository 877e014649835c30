//! The value of keeping some tiles, against drawing that many afresh.

use tilery_tiles::{Tile, TileSet};

use crate::board::{BLANK, Hand, RACK, SUBSETS};
use crate::stored::{Damaged, Reader, Writer, require};

/// The most leaves in a table. With more than 33 letters, it holds the shorter leaves only.
const MOST_LEAVES: usize = 4_000_000;

/// Numbers every leave of up to `depth` tiles, the shorter ones first, in the combinatorial number
/// system. A leave's number is that of the leave without its last tile, plus a step.
#[derive(Clone)]
pub(crate) struct Ranks {
    /// The letters and the blank.
    kinds: usize,
    depth: usize,
    /// By the length of the leave with the tile, and by the tile.
    steps: [[u32; Tile::KINDS]; RACK],
}

impl Ranks {
    /// The numbering of leaves of up to `depth` tiles, or as many as a table can hold.
    pub(crate) fn new(tiles: &TileSet, depth: usize) -> Self {
        let kinds = tiles.tiles().count();
        let fits = |&depth: &usize| multisets(kinds + 1, depth) <= MOST_LEAVES;
        let depth = (2..=depth.min(RACK - 1)).rfind(fits).unwrap_or(2);
        let step = |length: usize, tile: usize| match length {
            0 => 0,
            _ => (multisets(kinds, length - 1) + multisets(tile.min(kinds - 1), length)) as u32,
        };
        let steps = std::array::from_fn(|length| std::array::from_fn(|tile| step(length, tile)));
        Self { kinds, depth, steps }
    }

    /// How many leaves have a number.
    pub(crate) fn count(&self) -> usize {
        multisets(self.kinds + 1, self.depth)
    }

    pub(crate) fn of(&self, leave: &[u8]) -> usize {
        (1..).zip(leave).map(|(length, &tile)| self.steps[length][usize::from(tile)] as usize).sum()
    }

    /// The number of each subset of `hand`, by mask. Those that are too long get 0, as the empty
    /// leave does.
    #[inline]
    pub(crate) fn of_subsets(&self, hand: Hand) -> [u32; SUBSETS] {
        let mut ranks = [0; SUBSETS];
        for (at, &tile) in hand.iter().enumerate() {
            for without in 0..1 << at {
                let length = usize::from(SIZES[without]) + 1;
                if length <= self.depth {
                    ranks[(without | 1 << at) % SUBSETS] =
                        ranks[without] + self.steps[length % RACK][usize::from(tile) % Tile::KINDS];
                }
            }
        }
        ranks
    }

    /// Calls `visit` with every leave of that length.
    pub(crate) fn for_each(&self, length: usize, visit: &mut impl FnMut(Hand)) {
        if length == 0 {
            return visit(Hand::default());
        }
        let tiles = (0..self.kinds as u8 - 1).chain([BLANK]);
        let mut longer = |shorter: Hand| {
            for tile in tiles.clone().filter(|tile| shorter.last().is_none_or(|last| last <= tile))
            {
                let mut leave = shorter;
                leave.add(tile);
                visit(leave);
            }
        };
        self.for_each(length - 1, &mut (&mut longer as &mut dyn FnMut(Hand)));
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

/// A value for every leave, in eighths of a point. Leaves too long for the table are worked out from
/// their parts.
#[derive(Clone)]
pub(crate) struct Leaves {
    ranks: Ranks,
    values: Vec<i16>,
    singles: [i16; Tile::KINDS],
    /// What two tiles are worth together beyond what they are worth apart.
    pairs: Vec<[i16; Tile::KINDS]>,
}

impl Leaves {
    /// Asks `value` for each leave, the shorter ones first. It may look those up.
    pub(crate) fn from_fn(ranks: &Ranks, mut value: impl FnMut(&Self, Hand) -> f32) -> Self {
        let mut leaves = Self::new(vec![0; ranks.count()], ranks.clone());
        for length in 1..=ranks.depth {
            ranks.for_each(length, &mut |leave| {
                leaves.values[ranks.of(&leave)] = value(&leaves, leave).round() as i16;
            });
            leaves = Self::new(leaves.values, leaves.ranks);
        }
        leaves
    }

    fn new(values: Vec<i16>, ranks: Ranks) -> Self {
        let value = |leave: &[u8]| values[ranks.of(leave)];
        let singles: [i16; Tile::KINDS] = std::array::from_fn(|tile| value(&[tile as u8]));
        let pair = |a: usize, b: usize| {
            let both = value(&[a.min(b) as u8, a.max(b) as u8]);
            both.saturating_sub(singles[a]).saturating_sub(singles[b])
        };
        let pairs = (0..Tile::KINDS).map(|a| std::array::from_fn(|b| pair(a, b))).collect();
        Self { ranks, values, singles, pairs }
    }

    #[inline]
    pub(crate) fn singles(&self) -> &[i16; Tile::KINDS] {
        &self.singles
    }

    /// What `tile` gains or loses beside each other tile.
    #[inline]
    pub(crate) fn pairs(&self, tile: u8) -> &[i16; Tile::KINDS] {
        &self.pairs[usize::from(tile)]
    }

    /// The value of each subset of `hand` but a full rack, by mask.
    #[inline]
    pub(crate) fn of_subsets(&self, hand: Hand) -> [i32; SUBSETS] {
        let mut values = self.ranks.of_subsets(hand).map(|rank| self.values[rank as usize].into());
        if self.ranks.depth < RACK - 1 {
            let masks = 0..=usize::from(hand.all());
            for mask in masks.filter(|&mask| usize::from(SIZES[mask]) > self.ranks.depth) {
                let (first, last) = (mask.trailing_zeros() as usize, mask.ilog2() as usize);
                values[mask] = self.by_parts(hand, &values, mask, first, last);
            }
        }
        values
    }

    /// What the subset `mask` is worth if its tiles at `a` and `b` get on as they do alone.
    #[inline]
    pub(crate) fn by_parts(
        &self,
        hand: Hand,
        values: &[i32; SUBSETS],
        mask: usize,
        a: usize,
        b: usize,
    ) -> i32 {
        let pair = i32::from(self.pairs(hand[a])[usize::from(hand[b])]);
        values[mask ^ 1 << a] + values[mask ^ 1 << b] - values[mask ^ 1 << a ^ 1 << b] + pair
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.number(self.ranks.depth as u64);
        writer.list(self.values.iter().map(|value| value.to_le_bytes()));
    }

    pub(crate) fn read(reader: &mut Reader, tiles: &TileSet) -> Result<Self, Damaged> {
        let ranks = Ranks::new(tiles, reader.number()? as usize);
        let values = reader.values(i16::from_le_bytes)?;
        require(values.len() == ranks.count())?;
        Ok(Self::new(values, ranks))
    }
}
