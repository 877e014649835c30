//! Where in a word a few letters can stand. No word of seven letters has ZEB in its middle, so with
//! ZEBRA on the board most spans around it are ruled out, whatever the rack.

use crate::hash::GOLDEN_RATIO;
use crate::position::{PackedWord, SIDE};

/// The most letters in a fragment. A longer run of tiles is taken as each four of them in turn.
const LONGEST: usize = 4;

/// For each length of word, a set of places.
pub(crate) type PlacesByLength = [u16; SIDE + 1];

/// A hash table of fragments with no keys. Fragments that share a slot get the places of both, which
/// only rules out less. The top bit of a set is a word's first letter.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Fragments {
    never_at: Vec<PlacesByLength>,
}

impl Fragments {
    /// `by_length` has the words of each length.
    pub(super) fn of(by_length: &[&[PackedWord]]) -> Self {
        let words: usize = by_length.iter().map(|words| words.len()).sum();
        let every_place = std::array::from_fn(|length| !(u16::MAX >> length));
        let mut table = Self { never_at: vec![every_place; words.clamp(1, 1 << 16)] };
        for (length, words) in by_length.iter().enumerate() {
            // One length at a time, in a table small enough for the CPU's cache.
            let mut places = vec![0_u16; table.never_at.len()];
            for word in *words {
                for at in 0..length.saturating_sub(1) {
                    for size in 2..=LONGEST.min(length - at) {
                        places[table.slot(word >> (8 * at), size)] |= 1 << (SIDE - at);
                    }
                }
            }
            for (never_at, places) in table.never_at.iter_mut().zip(places) {
                never_at[length] &= !places;
            }
        }
        table
    }

    /// The slot of the first `size` letters of `letters`.
    #[inline]
    fn slot(&self, letters: PackedWord, size: usize) -> usize {
        let fragment = letters as u32 & u32::MAX >> (8 * (LONGEST - size));
        super::slot(u64::from(fragment).wrapping_mul(GOLDEN_RATIO), self.never_at.len())
    }

    /// Adds to `starts` the squares on which no word can start that takes in a `run` of tiles. That
    /// lies from the square `start` up to `end`.
    #[inline]
    pub(crate) fn rule_out(
        &self,
        run: PackedWord,
        start: usize,
        end: usize,
        starts: &mut PlacesByLength,
    ) {
        let size = (end - start).min(LONGEST);
        if size < 2 {
            return;
        }
        for at in start..=end - size {
            let never_at = &self.never_at[self.slot(run >> (8 * (at - start)), size)];
            for (starts, never_at) in starts.iter_mut().zip(never_at) {
                *starts |= never_at >> (SIDE - at);
            }
        }
    }
}
