//! The next player's reply to each candidate, found once for a deal and then only corrected.
//!
//! All candidates meet the same rack, and each changes about a third of the board's lines. So the
//! best plays of a few lines are found on the board as it is, and after a candidate only the lines
//! that it changed are searched again.

use super::candidate::Candidate;
use crate::data::EngineData;
use crate::equity::EquityTable;
use crate::generate::{BestMove, MoveGenerator, MoveSink};
use crate::position::{ALL_LINES, CompactMove, CompactRack, PublicState, RatedMove};
use crate::searcher::offer_exchanges;

/// How many lines' best plays are kept. A candidate seldom changes them all.
const KEPT: usize = 3;

pub(super) struct SharedReply<'a> {
    generator: MoveGenerator<'a>,
    rack: CompactRack,
    pub equities: EquityTable,
    /// The best exchange, or the pass.
    scoreless: RatedMove,
    best: BestByLine,
    bingo_bonus: u16,
}

/// The best moves, best first, with no two plays along one line.
struct BestByLine([RatedMove; KEPT]);

impl MoveSink for BestByLine {
    #[inline]
    fn cutoff(&self) -> i32 {
        self.0[KEPT - 1].equity
    }

    #[inline]
    fn offer(&mut self, rated: RatedMove) {
        let same_line = |kept: &RatedMove| kept.mv.is_play() && kept.mv.line == rated.mv.line;
        let mut at = self.0.iter().position(same_line).unwrap_or(KEPT - 1);
        if rated > self.0[at] {
            while at > 0 && rated > self.0[at - 1] {
                self.0[at] = self.0[at - 1];
                at -= 1;
            }
            self.0[at] = rated;
        }
    }
}

impl<'a> SharedReply<'a> {
    pub(super) fn new(data: &'a EngineData) -> Self {
        let rack = CompactRack::default();
        let equities = EquityTable::leaves_only(data, rack);
        let scoreless = equities.rate(CompactMove::PASS);
        let (generator, best) = (MoveGenerator::new(data), BestByLine([scoreless; KEPT]));
        Self { generator, rack, equities, scoreless, best, bingo_bonus: 0 }
    }

    /// Gets ready for a deal in which the next player holds `rack`. `state` has them on turn, and no
    /// candidate on its board.
    pub(super) fn prepare(&mut self, data: &EngineData, state: &PublicState, rack: CompactRack) {
        (self.rack, self.bingo_bonus) = (rack, state.rules.bingo_bonus);
        self.equities = EquityTable::new(data, state, rack);
        let mut scoreless = BestMove::new(self.equities.rate(CompactMove::PASS), |_| true);
        offer_exchanges(state, rack, &self.equities, &mut scoreless);
        (self.scoreless, self.best) = (scoreless.rated, BestByLine([scoreless.rated; KEPT]));
        self.generator.set_rack(rack, &self.equities.play);
        self.generator.generate(
            &state.board,
            ALL_LINES,
            rack.all(),
            self.bingo_bonus,
            &mut self.best,
        );
    }

    /// The move with the most equity after `candidate`.
    pub(super) fn to(&mut self, candidate: &Candidate) -> RatedMove {
        let stands =
            |kept: &&RatedMove| !kept.mv.is_play() || candidate.changed >> kept.mv.line & 1 == 0;
        let (fallback, lines) = match self.best.0.iter().find(stands) {
            Some(&kept) => (kept, candidate.changed),
            None => (self.scoreless, ALL_LINES),
        };
        let mut best = BestMove::new(fallback, |_| true);
        self.generator.generate(
            &candidate.board,
            lines,
            self.rack.all(),
            self.bingo_bonus,
            &mut best,
        );
        best.rated
    }
}
