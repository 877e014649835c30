//! Where generated moves go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{Action, Choice};

/// The floor of a sink that wants everything: below any equity, and above the ceiling of a span that
/// nothing can fill unless that is worth millions.
const NO_FLOOR: i32 = i32::MIN / 2;

/// A collector of moves, which tells the generator what is no longer worth finding.
pub(crate) trait Sink {
    /// Whether the floor rises, so that it pays to search the most promising spans first.
    const CHOOSY: bool = true;

    /// The least equity that is of interest.
    fn floor(&self) -> i32;

    fn offer(&mut self, choice: Choice);
}

/// Keeps the best move that passes a test.
pub(crate) struct Best<F> {
    pub choice: Choice,
    accepts: F,
}

impl<F: FnMut(&Action) -> bool> Best<F> {
    /// Starts from `fallback`, which is not tested.
    pub(crate) fn new(fallback: Choice, accepts: F) -> Self {
        Self { choice: fallback, accepts }
    }
}

impl<F: FnMut(&Action) -> bool> Sink for Best<F> {
    #[inline]
    fn floor(&self) -> i32 {
        self.choice.equity
    }

    #[inline]
    fn offer(&mut self, choice: Choice) {
        if choice > self.choice && (self.accepts)(&choice.action) {
            self.choice = choice;
        }
    }
}

/// Keeps the best few moves.
pub(crate) struct Top {
    room: usize,
    kept: BinaryHeap<Reverse<Choice>>,
}

impl Top {
    pub(crate) fn new(room: usize) -> Self {
        Self { room, kept: BinaryHeap::new() }
    }

    /// The moves, best first.
    pub(crate) fn sorted(self) -> Vec<Choice> {
        self.kept.into_sorted_vec().into_iter().map(|choice| choice.0).collect()
    }
}

impl Sink for Top {
    #[inline]
    fn floor(&self) -> i32 {
        let worst = self.kept.peek().filter(|_| self.kept.len() == self.room);
        worst.map_or(NO_FLOOR, |worst| worst.0.equity)
    }

    fn offer(&mut self, choice: Choice) {
        self.kept.push(Reverse(choice));
        if self.kept.len() > self.room {
            self.kept.pop();
        }
    }
}

/// Keeps every move.
impl Sink for Vec<Action> {
    const CHOOSY: bool = false;

    #[inline]
    fn floor(&self) -> i32 {
        NO_FLOOR
    }

    #[inline]
    fn offer(&mut self, choice: Choice) {
        self.push(choice.action);
    }
}
