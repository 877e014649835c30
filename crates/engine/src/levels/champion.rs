//! The strongest level: it simulates its best candidates, and solves its endgames.

use std::time::Duration;

use tilery_crossword::SeatView;

use crate::Limits;
use crate::endgame::{self, MAX_MEMORY, POSITIONS_PER_SAMPLE, Solver};
use crate::limits::Budget;
use crate::position::{CompactMove, CompactRack, PublicState, RACK_SIZE};
use crate::searcher::Searcher;
use crate::simulate::{self, Decision};

/// Even in overtime, this much is worth what it costs.
const LEAST_TIME: Duration = Duration::from_millis(50);
/// How many of the moves with the most equity are simulated.
const CANDIDATES: usize = 16;
/// Static evaluation knows little of the last turns, so more moves get a hearing there.
const LATE_CANDIDATES: usize = 40;

pub(super) fn choose(
    searcher: &mut Searcher,
    state: &PublicState,
    rack: CompactRack,
    limits: &Limits,
) -> CompactMove {
    let limits = limits.clone().or_usual_time();
    let (data, budget) = (searcher.data, Budget::start(&limits));
    if let Ok(racks) = endgame::both_racks(state, rack) {
        let positions = budget.samples.saturating_mul(POSITIONS_PER_SAMPLE);
        return Solver::new(data, budget, MAX_MEMORY).solve(state, racks, positions).mv;
    }
    let count = if state.bag < RACK_SIZE { LATE_CANDIDATES } else { CANDIDATES };
    let candidates = searcher.top(state, state.board.distinct_lines(), rack, count);
    simulate::best_move(&Decision { data, state, rack }, &candidates, budget)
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
