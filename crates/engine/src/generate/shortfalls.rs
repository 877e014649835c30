//! Which subsets of a rack could still make a play that is of interest.
//!
//! A span's bound is that of the best subset. Most others keep a worse leave, and fall so far short of
//! it that the index need not be asked about them, which spares a miss of the CPU's cache each.

use super::subsets::{Subsets, members};
use crate::position::{RACK_SIZE, SUBSETS};
use crate::tables::EIGHTHS;

/// The word multipliers that have a table. Under a greater one every subset is tried.
const MULTIPLIERS: usize = 3;
/// Room for the 35 subsets of a group, a byte each, in words of eight.
const WORDS: usize = 5;
/// The most points that a byte holds, with its top bit left free.
const FURTHEST: i32 = 0x7f;
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// For each size and word multiplier, how far each subset is behind the best.
#[derive(Default)]
pub(super) struct Shortfalls([[Group; MULTIPLIERS]; RACK_SIZE + 1]);

#[derive(Clone, Copy, Default)]
struct Group {
    /// The most that a subset's tiles and leave add to a play.
    best: i32,
    /// The whole points by which each subset falls short of that.
    behind: [[u8; 8]; WORDS],
}

impl Shortfalls {
    /// Works them out for one `size`, given the `best` under each word multiplier.
    #[inline]
    pub(super) fn set(
        &mut self,
        size: usize,
        best: impl Fn(i32) -> i32,
        subsets: &Subsets,
        adjustments: &[i32; SUBSETS],
    ) {
        let groups = &mut self.0[size];
        for (word_multiplier, group) in (1..).zip(&mut *groups) {
            group.best = best(word_multiplier);
        }
        for (bit, mask) in members(size, subsets.group(size)) {
            for (word_multiplier, group) in (1..).zip(&mut *groups) {
                let value = adjustments[mask] + word_multiplier * EIGHTHS * subsets.points[mask];
                group.behind.as_flattened_mut()[bit] =
                    (group.best.abs_diff(value) / EIGHTHS as u32).min(FURTHEST as u32) as u8;
            }
        }
    }

    /// The group of the subsets whose tiles and leave may add `needed`.
    #[inline]
    pub(super) fn reaching(&self, size: usize, word_multiplier: i32, needed: i32) -> u64 {
        let Some(group) = self.0[size].get(word_multiplier as usize - 1) else { return u64::MAX };
        let slack = (group.best.saturating_sub(needed) / EIGHTHS).clamp(0, FURTHEST) as u64;
        // Eight bytes are compared in one subtraction: a top bit is borrowed where a byte is greater.
        // The product then gathers the eight top bits in one byte.
        let within = |&bytes: &[u8; 8]| {
            let tops = ((0x80 + slack) * ONES - u64::from_le_bytes(bytes)) >> 7 & ONES;
            tops.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        group.behind.iter().rev().fold(0, |found, bytes| found << 8 | within(bytes))
    }
}
