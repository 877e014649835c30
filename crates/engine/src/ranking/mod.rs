//! The second ranking: the moves with the most equity, ranked again with an eye on the board and the
//! lead.
//!
//! [`openings`] estimates what each line offers to the opponent and to the mover's own next rack,
//! [`features`] sums that up, and a small network says what a simulation would add to the equity.

mod bingo_odds;
mod features;
mod openings;
mod prospect;

use crate::data::EngineData;
use crate::position::{CompactRack, PublicState, RatedMove};
use crate::searcher::Searcher;
use crate::stalling::Stalling;
use crate::tables::EIGHTHS;
pub(crate) use features::Describer;

/// How many moves are ranked again.
const RANKED: usize = 50;
/// A move with this much less equity than the best is never brought to the front.
const FURTHEST_BEHIND: f32 = 24.0;
/// The points that an output of 1 stands for.
const OUTPUT_POINTS: f32 = 10.0;

/// What a typical score is multiplied by, against the English tiles. A bingo's bonus doesn't grow.
pub(crate) fn points_scale(data: &EngineData) -> f32 {
    (1.0 + data.scale) / 2.0
}

/// The points that an output of 1 stands for with these tiles.
pub(crate) fn output_points(data: &EngineData) -> f32 {
    OUTPUT_POINTS * points_scale(data)
}

impl Searcher<'_> {
    /// The best `count` moves by equity, without those that are too far behind to be ranked again.
    pub(crate) fn shortlist(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
        count: usize,
    ) -> Vec<RatedMove> {
        let mut moves = self.top(state, state.board.distinct_lines(), rack, count);
        let furthest = (FURTHEST_BEHIND * points_scale(self.data)).round() as i32 * EIGHTHS;
        let least = moves.first().map_or(0, |best| best.equity - furthest);
        moves.retain(|rated| rated.equity >= least);
        moves
    }

    /// The best moves by the second ranking, best first, with their equities corrected by it. There is
    /// at least one. The network knows only games of two with tiles in the bag, and equity ranks the
    /// others.
    pub(crate) fn ranked_again(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
    ) -> Vec<RatedMove> {
        let mut moves = self.shortlist(state, rack, RANKED);
        if state.players != 2 || state.bag == 0 || moves.len() < 2 {
            return moves;
        }
        let (network, eighths) =
            (self.data.tables.network(), output_points(self.data) * EIGHTHS as f32);
        let mut describer = Describer::new(self.data, state, rack);
        let corrections: Vec<f32> = moves
            .iter()
            .map(|rated| network.correction(&describer.describe(rated, self)))
            .collect();
        for (rated, correction) in moves.iter_mut().zip(&corrections) {
            // Only differences were learned, so the move with the most equity keeps its own.
            rated.equity += ((correction - corrections[0]).clamp(-10.0, 10.0) * eighths) as i32;
        }
        moves.sort_by(|a, b| b.cmp(a));
        moves
    }

    /// The first move of the second ranking, unless a scoreless turn could end the game.
    pub(crate) fn best_ranked_again(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
    ) -> RatedMove {
        let stalling = Stalling::of(self.data, state, rack);
        let is_safe = |rated: &RatedMove| match stalling {
            // The network has seen too few passes to be trusted with one.
            Stalling::Harmless => rated.mv.used != 0,
            Stalling::Risky => rated.mv.is_play(),
            Stalling::Wins => false,
        };
        let found = self.ranked_again(state, rack).into_iter().find(is_safe);
        found.unwrap_or_else(|| self.best(state, rack))
    }
}
