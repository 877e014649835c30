//! The transposition table: what earlier searches found out about a position.

use super::Verdict;

/// How the estimate of a search stood to its window.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Fit {
    #[default]
    Inside,
    Below,
    Above,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Zero in an empty slot.
    pub key: u64,
    pub verdict: Verdict,
    /// The tag of the best move.
    pub best: u32,
    pub depth: i16,
    pub fit: Fit,
    /// The logarithm of the number of positions that it took.
    pub effort: u8,
}

/// Pairs of slots: one keeps the entry that took the most effort, and the other the latest. The table
/// starts small, since most endgames are, and doubles up to its limit.
pub(super) struct Memory {
    pairs: Vec<[Entry; 2]>,
    filled: usize,
    most_pairs: usize,
}

impl Memory {
    const FIRST_PAIRS: usize = 1 << 8;

    pub(super) fn new(bytes: usize) -> Self {
        Self { pairs: Vec::new(), filled: 0, most_pairs: bytes / size_of::<[Entry; 2]>() }
    }

    pub(super) fn clear(&mut self) {
        self.pairs.clear();
        self.pairs.resize(Self::FIRST_PAIRS, Default::default());
        self.filled = 0;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.pairs[self.place(key)].iter().find(|entry| entry.key == key).copied()
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let place = self.place(entry.key);
        let [kept, latest] = &mut self.pairs[place];
        if kept.key == entry.key {
            *kept = Entry { effort: entry.effort.max(kept.effort), ..entry };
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
        old.into_iter().flatten().filter(|entry| entry.key != 0).for_each(|entry| self.put(entry));
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.pairs.len() - 1)
    }
}
