//! A move that is to be tried on many deals.

use super::decision::Decision;
use crate::equity::EquityTable;
use crate::position::{CompactBoard, CompactMove, CrossChecks};

/// A move with the board that it leaves, which is the same in every deal.
pub(crate) struct Candidate {
    pub mv: CompactMove,
    pub board: CompactBoard,
    /// The set of the lines that it changes.
    pub changed: u32,
    /// The worth of its leave, in eighths of a point. It counts in a sample too short for another turn.
    pub leave: i32,
}

impl Candidate {
    pub(crate) fn new(
        decision: &Decision,
        mv: CompactMove,
        cross_checks: &mut CrossChecks,
    ) -> Self {
        let (mut board, mut changed) = (decision.state.board.clone(), 0);
        if mv.is_play() {
            changed = board.place(&mv, &decision.data.points, cross_checks);
        }
        let leave = EquityTable::new(decision.data, decision.state, decision.rack).leave
            [usize::from(mv.used)];
        Self { mv, board, changed, leave }
    }
}
