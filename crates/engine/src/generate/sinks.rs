//! Where generated moves go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::position::{CompactMove, RatedMove};

/// The cutoff of a sink that wants everything. It is below any equity, yet above the bound of a
/// span that nothing can fill, unless that span is worth millions.
const NO_CUTOFF: i32 = i32::MIN / 2;

/// A collector of moves, which tells the generator what is no longer worth finding.
pub(crate) trait MoveSink {
    /// Whether the cutoff rises as moves come in, so that it pays to fill the best spans first.
    const PRUNES: bool = true;

    /// The least equity that is of interest.
    fn cutoff(&self) -> i32;

    fn offer(&mut self, rated: RatedMove);
}

/// Keeps the best move that passes a test.
pub(crate) struct BestMove<F> {
    pub rated: RatedMove,
    accepts: F,
}

impl<F: FnMut(&CompactMove) -> bool> BestMove<F> {
    /// Starts from `fallback`, which is not tested.
    pub(crate) fn new(fallback: RatedMove, accepts: F) -> Self {
        Self { rated: fallback, accepts }
    }
}

impl<F: FnMut(&CompactMove) -> bool> MoveSink for BestMove<F> {
    #[inline]
    fn cutoff(&self) -> i32 {
        self.rated.equity
    }

    #[inline]
    fn offer(&mut self, rated: RatedMove) {
        if rated > self.rated && (self.accepts)(&rated.mv) {
            self.rated = rated;
        }
    }
}

/// Keeps the best few moves.
pub(crate) struct TopMoves {
    capacity: usize,
    /// A min-heap, so that the worst of them is at hand.
    kept: BinaryHeap<Reverse<RatedMove>>,
}

impl TopMoves {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { capacity, kept: BinaryHeap::new() }
    }

    /// The moves, best first.
    pub(crate) fn sorted(self) -> Vec<RatedMove> {
        self.kept.into_sorted_vec().into_iter().map(|Reverse(rated)| rated).collect()
    }
}

impl MoveSink for TopMoves {
    #[inline]
    fn cutoff(&self) -> i32 {
        match self.kept.peek() {
            Some(Reverse(worst)) if self.kept.len() == self.capacity => worst.equity,
            _ => NO_CUTOFF,
        }
    }

    fn offer(&mut self, rated: RatedMove) {
        self.kept.push(Reverse(rated));
        if self.kept.len() > self.capacity {
            self.kept.pop();
        }
    }
}

/// Keeps every move.
impl MoveSink for Vec<CompactMove> {
    const PRUNES: bool = false;

    #[inline]
    fn cutoff(&self) -> i32 {
        NO_CUTOFF
    }

    #[inline]
    fn offer(&mut self, rated: RatedMove) {
        self.push(rated.mv);
    }
}
