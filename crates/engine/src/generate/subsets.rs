//! What is worked out once for a rack: a few numbers for each subset of its tiles.
//!
//! A *group* is a set of subsets of one size. A rack has at most 35 of those (7 choose 3), so a
//! group is a `u64` with a bit for each, and one `&` filters them all. For instance, `group &
//! touching(size, blanks)` keeps those that have a blank.

use tilery_tiles::Tile;

use crate::index::{LETTER_KEYS, WordsOfLength};
use crate::position::{BLANK, CompactRack, RACK_SIZE, SUBSETS, bits};

/// For each size, the mask of the subset that each bit of a group stands for.
static MEMBERS: [[u8; 64]; RACK_SIZE + 1] = {
    let (mut members, mut counts) = ([[0; 64]; RACK_SIZE + 1], [0; RACK_SIZE + 1]);
    let mut mask = 0;
    while mask < SUBSETS {
        let size = mask.count_ones() as usize;
        members[size][counts[size]] = mask as u8;
        counts[size] += 1;
        mask += 1;
    }
    members
};

/// For each size and each mask, the group of subsets that share a tile with that mask.
static TOUCHING: [[u64; SUBSETS]; RACK_SIZE + 1] = {
    let mut touching = [[0; SUBSETS]; RACK_SIZE + 1];
    let mut entry = 0;
    while entry < (RACK_SIZE + 1) * SUBSETS * 64 {
        let (size, mask, bit) = (entry / 64 / SUBSETS, entry / 64 % SUBSETS, entry % 64);
        if MEMBERS[size][bit] & mask as u8 != 0 {
            touching[size][mask] |= 1 << bit;
        }
        entry += 1;
    }
    touching
};

/// The subsets of that size that have one of the tiles of `mask`.
#[inline]
pub(super) fn touching(size: usize, mask: u8) -> u64 {
    TOUCHING[size][usize::from(mask) % SUBSETS]
}

/// Each subset of `group`: its bit, and its mask.
#[inline]
pub(super) fn members(size: usize, group: u64) -> impl Iterator<Item = (usize, usize)> {
    let members = &MEMBERS[size];
    bits(group).map(|bit| (bit, usize::from(members[bit]) % SUBSETS))
}

/// A rack's subsets. The arrays are indexed by mask.
pub(super) struct Subsets {
    pub rack: CompactRack,
    /// The mask of the blanks.
    pub blanks: u8,
    /// The sum of the tiles' index keys.
    pub keys: [u64; SUBSETS],
    /// The sum of the tiles' points.
    pub points: [i32; SUBSETS],
    /// The points of the best tile.
    pub best_tile_points: [i32; SUBSETS],
    /// For each size, the canonical subsets with no blank, with one, and with more.
    pub groups: [[u64; 3]; RACK_SIZE + 1],
    /// For each tile of the rack, the letters that it can play.
    playable: [u64; RACK_SIZE],
}

impl Subsets {
    pub(super) fn new() -> Self {
        Self {
            rack: CompactRack::default(),
            blanks: 0,
            keys: [0; SUBSETS],
            points: [0; SUBSETS],
            best_tile_points: [0; SUBSETS],
            groups: [[0; 3]; RACK_SIZE + 1],
            playable: [0; RACK_SIZE],
        }
    }

    pub(super) fn set(&mut self, rack: CompactRack, points: &[i32; Tile::KINDS]) {
        (self.rack, self.blanks, self.playable) = (rack, rack.copies(BLANK), [0; RACK_SIZE]);
        for (at, &tile) in rack.iter().enumerate() {
            self.playable[at] = if tile == BLANK { u64::MAX } else { 1 << tile };
            let (key, points) = (LETTER_KEYS[usize::from(tile)], points[usize::from(tile)]);
            extend_table(&mut self.keys, at, |sum| sum.wrapping_add(key));
            extend_table(&mut self.points, at, |sum| sum + points);
            extend_table(&mut self.best_tile_points, at, |best_tile_points| {
                best_tile_points.max(points)
            });
        }
        let (repeats, second_blank) = (rack.repeats(), self.blanks & self.blanks.wrapping_sub(1));
        for size in 1..=RACK_SIZE {
            let mut group = touching(size, rack.all()) & !touching(size, !rack.all());
            // Only canonical subsets: a repeated tile needs the copy before it.
            for at in bits(repeats) {
                group &= !touching(size, 1 << at) | touching(size, 1 << (at - 1));
            }
            let (one, two) = (touching(size, self.blanks), touching(size, second_blank));
            self.groups[size] = [group & !one, group & one & !two, group & two];
        }
    }

    /// Every canonical subset of that size.
    #[inline]
    pub(super) fn group(&self, size: usize) -> u64 {
        let [plain, one_blank, more] = self.groups[size];
        plain | one_blank | more
    }

    /// The mask of the tiles that can play one of `letters`.
    #[inline]
    pub(super) fn fitting(&self, letters: u64) -> u8 {
        (0..RACK_SIZE).fold(0, |mask, at| mask | u8::from(self.playable[at] & letters != 0) << at)
    }

    /// Those of `group` that may make a word of `words` with the letters of `playthrough_key`.
    #[inline]
    pub(super) fn spelling(
        &self,
        size: usize,
        group: u64,
        playthrough_key: u64,
        words: &WordsOfLength,
    ) -> u64 {
        let [plain, one_blank, mut found] = self.groups[size].map(|part| part & group);
        for (bit, mask) in members(size, plain) {
            found |=
                u64::from(words.may_spell(self.keys[mask].wrapping_add(playthrough_key))) << bit;
        }
        for (bit, mask) in members(size, one_blank) {
            let key = self.keys[mask].wrapping_add(playthrough_key);
            found |= u64::from(words.may_spell_with_blank(key)) << bit;
        }
        found
    }
}

/// Fills in the masks whose highest tile is `at`, each from the mask without that tile.
#[inline]
fn extend_table<T: Copy>(table: &mut [T; SUBSETS], at: usize, with_tile: impl Fn(T) -> T) {
    let (without, with) = table.split_at_mut(1 << at);
    for (with, without) in with.iter_mut().zip(without) {
        *with = with_tile(*without);
    }
}
