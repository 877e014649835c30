//! The strongest level: it simulates its best candidates, and solves its endgames.

use std::time::Duration;

use tilery_crossword::SeatView;

use crate::Limits;
use crate::board::{Action, Hand, RACK, Scene};
use crate::endgame::{self, MEMORY, POSITIONS_PER_SAMPLE, Solver};
use crate::limits::Budget;
use crate::searcher::Searcher;
use crate::simulate::Question;

/// Even in overtime, this much is worth what it costs.
const LEAST_TIME: Duration = Duration::from_millis(50);
const CANDIDATES: usize = 16;
/// Static evaluation knows little of the last turns, so more moves get a hearing there.
const LATE_CANDIDATES: usize = 40;

pub(super) fn choose(
    searcher: &mut Searcher,
    scene: &Scene,
    hand: Hand,
    limits: &Limits,
) -> Action {
    let limits = limits.clone().or_usual_time();
    let (kit, budget) = (searcher.kit, Budget::start(&limits));
    if let Ok(hands) = endgame::hands(scene, hand) {
        let positions = budget.samples.saturating_mul(POSITIONS_PER_SAMPLE);
        return Solver::new(kit, budget, MEMORY).solve(scene, hands, positions).action;
    }
    let count = if scene.bag < RACK { LATE_CANDIDATES } else { CANDIDATES };
    let candidates = searcher.top(scene, scene.grid.distinct_lines(), hand, count);
    Question { kit, scene, hand }.decide(&candidates, budget)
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
