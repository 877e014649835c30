//! The one source of chance in every game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// A random generator that gives the same numbers for a seed on every platform and in every
/// release.
///
/// `rand` promises that only of the raw bits, not of its ranges and shuffles, so those are here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for `seed`.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators for `seed`. With a stream for each turn, a saved game needs
    /// no generator state, and the same draw follows the same play after an undo.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::from_seed(Self::from_seed(seed).bits() ^ Self::from_seed(!stream).bits())
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's multiply-and-shift: the bits, as a fraction of 2^64, times `bound`.
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
