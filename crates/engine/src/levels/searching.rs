//! The levels above the expert. They rank their moves again with an eye on the board, and the better
//! ones solve their endgames and simulate.

use std::time::Duration;

use tilery_crossword::SeatView;

use crate::endgame::{self, MAX_MEMORY, POSITIONS_PER_SAMPLE, Solver};
use crate::limits::Budget;
use crate::position::{CompactMove, CompactRack, PublicState, RACK_SIZE};
use crate::searcher::Searcher;
use crate::simulate::Decision;
use crate::{Limits, Tactics};

/// Even in overtime, this much is worth what it costs.
const LEAST_TIME: Duration = Duration::from_millis(50);
/// The most positions for the endgame of a level that is to answer at once.
const QUICK_ENDGAME: u64 = 10_000;
/// Static evaluation knows little of the last turns, so this many times the moves get a hearing there.
const LATE_WIDTH: usize = 2;

pub(super) fn choose(
    searcher: &mut Searcher,
    state: &PublicState,
    rack: CompactRack,
    tactics: &Tactics,
    limits: &Limits,
) -> CompactMove {
    let limits = tactics.within(limits).or_usual_time();
    let (data, budget) = (searcher.data, Budget::start(&limits));
    if tactics.solves_from.is_some()
        && let Ok(racks) = endgame::both_racks(state, rack)
    {
        let most = if tactics.simulates() { u64::MAX } else { QUICK_ENDGAME };
        let positions = budget.samples.saturating_mul(POSITIONS_PER_SAMPLE).min(most);
        return Solver::new(data, budget, MAX_MEMORY).solve(state, racks, positions).mv;
    }
    if !tactics.simulates() {
        let best = if tactics.ranking {
            searcher.best_ranked_again(state, rack)
        } else {
            searcher.best(state, rack)
        };
        return best.mv;
    }
    let count =
        tactics.candidates.saturating_mul(if state.bag < RACK_SIZE { LATE_WIDTH } else { 1 });
    let usual = |searcher: &mut Searcher| {
        if tactics.ranking {
            searcher.ranked_again(state, rack).into_iter().take(count).collect()
        } else {
            searcher.top(state, state.board.distinct_lines(), rack, count)
        }
    };
    let decision = Decision { data, state, rack, tactics };
    decision.best_move(&decision.candidates(searcher, usual), budget)
}

/// `limits`, cut to this turn's share of the player's clock, if there is one.
pub(super) fn on_the_clock(limits: &Limits, view: &SeatView) -> Limits {
    let Some(millis) = view.millis_left else { return limits.clone() };
    // A turn draws about four tiles. Three more turns allow for the endgame and a reserve.
    let turns = view.bag / (4 * (view.opponents.len() + 1)) + 3;
    let share = Duration::from_millis(millis.max(0) as u64 / turns as u64).max(LEAST_TIME);
    let limits = limits.clone().or_usual_time();
    Limits { time: Some(limits.time.map_or(share, |time| time.min(share))), ..limits }
}
