//! Leave values: what it is worth to keep some tiles, against drawing that many afresh.

use tilery_tiles::{Tile, TileSet};

use super::{LeaveNumbering, SIZES};
use crate::position::{CompactRack, RACK_SIZE, SUBSETS};
use crate::stored::{Damaged, Reader, Writer, require};

/// A value for every leave, in eighths of a point. Leaves too long for the table are worked out from
/// their parts.
#[derive(Clone)]
pub(crate) struct LeaveValues {
    numbering: LeaveNumbering,
    values: Vec<i16>,
    singles: [i16; Tile::KINDS],
    /// What two tiles are worth together beyond what they are worth apart.
    pairs: Vec<[i16; Tile::KINDS]>,
}

impl LeaveValues {
    /// Asks `value` for each leave, the shorter ones first. It may look those up.
    pub(crate) fn from_fn(
        numbering: &LeaveNumbering,
        mut value: impl FnMut(&Self, CompactRack) -> f32,
    ) -> Self {
        let mut leaves = Self::new(vec![0; numbering.count()], numbering.clone());
        for length in 1..=numbering.max_length {
            numbering.for_each(length, &mut |leave| {
                leaves.values[numbering.of(&leave)] = value(&leaves, leave).round() as i16;
            });
            leaves = Self::new(leaves.values, leaves.numbering);
        }
        leaves
    }

    fn new(values: Vec<i16>, numbering: LeaveNumbering) -> Self {
        let value = |leave: &[u8]| values[numbering.of(leave)];
        let singles: [i16; Tile::KINDS] = std::array::from_fn(|tile| value(&[tile as u8]));
        let pair = |a: usize, b: usize| {
            let both = value(&[a.min(b) as u8, a.max(b) as u8]);
            both.saturating_sub(singles[a]).saturating_sub(singles[b])
        };
        let pairs = (0..Tile::KINDS).map(|a| std::array::from_fn(|b| pair(a, b))).collect();
        Self { numbering, values, singles, pairs }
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

    /// The value of each subset of `rack` but a full rack, by mask.
    #[inline]
    pub(crate) fn of_subsets(&self, rack: CompactRack) -> [i32; SUBSETS] {
        let mut values =
            self.numbering.of_subsets(rack).map(|number| self.values[number as usize].into());
        if self.numbering.max_length < RACK_SIZE - 1 {
            let masks = 0..=usize::from(rack.all());
            for mask in masks.filter(|&mask| usize::from(SIZES[mask]) > self.numbering.max_length) {
                let (first, last) = (mask.trailing_zeros() as usize, mask.ilog2() as usize);
                values[mask] = self.by_parts(rack, &values, mask, first, last);
            }
        }
        values
    }

    /// What the subset `mask` is worth if its tiles at `a` and `b` get on as they do alone. By
    /// inclusion and exclusion, ERS is ES plus RS less S, plus what E and R gain together.
    #[inline]
    pub(crate) fn by_parts(
        &self,
        rack: CompactRack,
        values: &[i32; SUBSETS],
        mask: usize,
        a: usize,
        b: usize,
    ) -> i32 {
        let pair = i32::from(self.pairs(rack[a])[usize::from(rack[b])]);
        values[mask ^ 1 << a] + values[mask ^ 1 << b] - values[mask ^ 1 << a ^ 1 << b] + pair
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.number(self.numbering.max_length as u64);
        writer.list(self.values.iter().map(|value| value.to_le_bytes()));
    }

    pub(crate) fn read(reader: &mut Reader, tiles: &TileSet) -> Result<Self, Damaged> {
        let numbering = LeaveNumbering::new(tiles, reader.number()? as usize);
        let values = reader.values(i16::from_le_bytes)?;
        require(values.len() == numbering.count())?;
        Ok(Self::new(values, numbering))
    }
}
