//! The transposition table: what earlier searches found out about a position. The same position
//! comes up in each deeper search, and by the same plays in another order.

use super::ordering::MoveTag;
use super::value::{Value, Window};

/// What the estimate of a search says, given its window.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Bound {
    /// It was inside the window, so it is the value to that depth.
    #[default]
    Exact,
    /// It failed low, at alpha or under, so the value to that depth may be less.
    Upper,
    /// It failed high, at beta or over, so the value to that depth may be more.
    Lower,
}

impl Bound {
    pub(super) fn of(estimate: i32, window: Window) -> Self {
        if estimate <= window.alpha {
            Self::Upper
        } else if estimate >= window.beta {
            Self::Lower
        } else {
            Self::Exact
        }
    }
}

/// One entry of the table.
#[derive(Clone, Copy, Default)]
pub(super) struct Transposition {
    /// Zero in an empty slot.
    pub key: u64,
    pub value: Value,
    pub best: MoveTag,
    pub depth: i16,
    pub bound: Bound,
    /// The logarithm of the number of positions that it took.
    pub effort: u8,
}

impl Transposition {
    /// The value, if it answers a search of that depth and window. What is certain holds at any depth.
    pub(super) fn answer(&self, depth: i32, window: Window) -> Option<Value> {
        let Value { estimate, lower, upper } = self.value;
        if lower >= window.beta || lower == upper {
            return Some(Value { estimate: lower, lower, upper });
        }
        if upper <= window.alpha {
            return Some(Value { estimate: upper, lower, upper });
        }
        let fits_window = match self.bound {
            Bound::Exact => true,
            Bound::Upper => estimate <= window.alpha,
            Bound::Lower => estimate >= window.beta,
        };
        (fits_window && i32::from(self.depth) >= depth).then_some(self.value)
    }
}

/// Two slots, in one line of the CPU's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Pair([Transposition; 2]);

/// A two-tier table. Of each pair of slots, one keeps the entry that took the most effort, and the
/// other the latest. It starts small, since most endgames are, and doubles up to its limit.
pub(super) struct TranspositionTable {
    pairs: Vec<Pair>,
    filled: usize,
    most_pairs: usize,
}

impl TranspositionTable {
    const FIRST_PAIRS: usize = 1 << 8;

    pub(super) fn new(bytes: usize) -> Self {
        Self { pairs: Vec::new(), filled: 0, most_pairs: bytes / size_of::<Pair>() }
    }

    pub(super) fn clear(&mut self) {
        self.pairs.clear();
        self.pairs.resize(Self::FIRST_PAIRS, Default::default());
        self.filled = 0;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Transposition> {
        self.pairs[self.pair_of(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    pub(super) fn put(&mut self, entry: Transposition) {
        let pair = self.pair_of(entry.key);
        let [kept, latest] = &mut self.pairs[pair].0;
        if kept.key == entry.key {
            *kept = Transposition { effort: entry.effort.max(kept.effort), ..entry };
            return;
        }
        self.filled += usize::from(latest.key == 0);
        *latest = if entry.effort >= kept.effort { std::mem::replace(kept, entry) } else { entry };
        if self.filled > self.pairs.len() && 2 * self.pairs.len() <= self.most_pairs {
            self.grow();
        }
    }

    fn grow(&mut self) {
        let larger = vec![Default::default(); 2 * self.pairs.len()];
        self.filled = 0;
        let old = std::mem::replace(&mut self.pairs, larger);
        for entry in old.into_iter().flat_map(|pair| pair.0) {
            if entry.key != 0 {
                self.put(entry);
            }
        }
    }

    #[inline]
    fn pair_of(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.pairs.len() - 1)
    }
}
