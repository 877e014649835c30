//! What is worked out once for a hand: a few numbers for each subset of its tiles.
//!
//! A hand has at most 35 subsets of one size, so a *group* of them is a `u64` with a bit for each.

use tilery_tiles::Tile;

use crate::board::{BLANK, Hand, RACK, SUBSETS, bits};
use crate::index::{KEYS, Shelf};

/// For each size, the mask of the subset that each bit of a group stands for.
static MEMBERS: [[u8; 64]; RACK + 1] = {
    let (mut members, mut counts) = ([[0; 64]; RACK + 1], [0; RACK + 1]);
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
static TOUCHING: [[u64; SUBSETS]; RACK + 1] = {
    let mut touching = [[0; SUBSETS]; RACK + 1];
    let mut entry = 0;
    while entry < (RACK + 1) * SUBSETS * 64 {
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

/// A hand's subsets. The arrays are indexed by mask.
pub(super) struct Subsets {
    pub hand: Hand,
    /// The mask of the blanks.
    pub blanks: u8,
    /// The sum of the tiles' index keys.
    pub keys: [u64; SUBSETS],
    /// The sum of the tiles' points.
    pub points: [i32; SUBSETS],
    /// The points of the best tile.
    pub top: [i32; SUBSETS],
    /// For each size, the canonical subsets with no blank, with one, and with more.
    pub groups: [[u64; 3]; RACK + 1],
    /// For each tile of the hand, the letters that it can play.
    plays: [u64; RACK],
}

impl Subsets {
    pub(super) fn new() -> Self {
        Self {
            hand: Hand::default(),
            blanks: 0,
            keys: [0; SUBSETS],
            points: [0; SUBSETS],
            top: [0; SUBSETS],
            groups: [[0; 3]; RACK + 1],
            plays: [0; RACK],
        }
    }

    pub(super) fn set(&mut self, hand: Hand, points: &[i32; Tile::KINDS]) {
        (self.hand, self.blanks, self.plays) = (hand, hand.copies(BLANK), [0; RACK]);
        for (at, &tile) in hand.iter().enumerate() {
            self.plays[at] = if tile == BLANK { u64::MAX } else { 1 << tile };
            let (key, points) = (KEYS[usize::from(tile)], points[usize::from(tile)]);
            double(&mut self.keys, at, |sum| sum.wrapping_add(key));
            double(&mut self.points, at, |sum| sum + points);
            double(&mut self.top, at, |top| top.max(points));
        }
        let (repeats, second_blank) = (hand.repeats(), self.blanks & self.blanks.wrapping_sub(1));
        for size in 1..=RACK {
            let mut group = touching(size, hand.all()) & !touching(size, !hand.all());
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
        (0..RACK).fold(0, |mask, at| mask | u8::from(self.plays[at] & letters != 0) << at)
    }

    /// The subsets of that size that may make a word of `shelf` with the letters of `through`.
    #[inline]
    pub(super) fn spelling(&self, size: usize, through: u64, shelf: &Shelf) -> u64 {
        let [plain, one_blank, mut found] = self.groups[size];
        for (bit, mask) in members(size, plain) {
            found |= u64::from(shelf.may_spell(self.keys[mask].wrapping_add(through))) << bit;
        }
        for (bit, mask) in members(size, one_blank) {
            let key = self.keys[mask].wrapping_add(through);
            found |= u64::from(shelf.may_spell_with_blank(key)) << bit;
        }
        found
    }
}

/// Fills in the masks whose highest tile is `at`, each from the mask without that tile.
#[inline]
fn double<T: Copy>(table: &mut [T; SUBSETS], at: usize, with_tile: impl Fn(T) -> T) {
    let (without, with) = table.split_at_mut(1 << at);
    with.iter_mut().zip(without).for_each(|(with, without)| *with = with_tile(*without));
}
