//! Exact endgames for two players. With the bag empty both racks are known, so the game can be
//! searched like chess: by negamax with alpha-beta pruning, iterative deepening and a transposition
//! table.
//!
//! The *value* of a position is what the player on turn gains on the other from there to the end.
//! Every search returns, beside its estimate of that, a lower and an upper bound that are certain.
//! An endgame is proven when the two meet.
//!
//! [`solver`] deepens, [`search`] searches to one depth, [`forecast`] judges a move without making
//! it, and [`play_cache`] supplies the moves.

mod forecast;
mod node;
mod ordering;
mod play_cache;
mod search;
mod solver;
mod transposition;
mod value;

use std::cmp::Ordering;

use tilery_crossword::{Move, SeatView};

use crate::limits::Budget;
use crate::position::{CompactRack, PublicState, RACK_SIZE};
use crate::searcher::Searcher;
use crate::{Engine, Limits};
pub(crate) use solver::Solver;
/// The most memory for one search, in bytes. A browser, with its 32 bits, never gives memory back.
pub(crate) const MAX_MEMORY: usize = if usize::BITS < 64 { 64 << 20 } else { 256 << 20 };
/// How many positions take as long as one sample of a simulation.
pub(crate) const POSITIONS_PER_SAMPLE: u64 = 8;

/// The best play from an endgame to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the player on turn gains on the other from here, with the racks counted.
    pub spread: i32,
    /// Whether no better play exists for either. If not, the line is the best found in the time.
    pub proven: bool,
    /// The moves of both players in turn. A pass in answer to a pass ends it.
    pub line: Vec<Move>,
    /// How many positions were searched.
    pub positions: u64,
}

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotAnEndgame {
    /// The bag holds this many tiles.
    #[error("an endgame has an empty bag, and this one holds {0}")]
    Bag(usize),
    /// There are this many players.
    #[error("only an endgame of two players can be solved, not of {0}")]
    Players(usize),
    /// A player has no tiles.
    #[error("the game is over: a player has no tiles left")]
    Over,
}

impl Engine {
    /// Solves an endgame of two players, in which the unseen tiles are the other's rack. Without a
    /// bound in `limits` it goes on until the line is proven, which with a stuck tile can take hours.
    pub fn solve(&self, view: &SeatView, limits: &Limits) -> Result<Solution, NotAnEndgame> {
        let budget = Budget::start(limits);
        let (state, rack) = Searcher::new(&self.data).read_view(view);
        let racks = both_racks(&state, rack)?;
        let mut solver = Solver::new(&self.data, budget, MAX_MEMORY);
        let best = solver.solve(&state, racks, budget.samples.saturating_mul(POSITIONS_PER_SAMPLE));
        let positions = solver.positions();
        let (line, spread) = solver.principal_variation(&state, racks, &best);
        let proven = best.proven && spread == best.value;
        Ok(Solution { spread, proven, line, positions })
    }

    /// How the player on turn ends an endgame against the other with best play, if that is proven within
    /// `limits`. It takes far less than to [`solve`](Self::solve) it, unless the game is very close.
    pub fn decide(
        &self,
        view: &SeatView,
        limits: &Limits,
    ) -> Result<Option<Ordering>, NotAnEndgame> {
        let budget = Budget::start(limits);
        let (state, rack) = Searcher::new(&self.data).read_view(view);
        let (racks, positions) =
            (both_racks(&state, rack)?, budget.samples.saturating_mul(POSITIONS_PER_SAMPLE));
        let found = Solver::new(&self.data, budget, MAX_MEMORY).decide(&state, racks, positions);
        Ok(found.outcome(&state))
    }
}

/// The racks of the player on turn and of the other, if this is an endgame.
pub(crate) fn both_racks(
    state: &PublicState,
    rack: CompactRack,
) -> Result<[CompactRack; 2], NotAnEndgame> {
    let unseen = state.unseen(rack);
    if state.players != 2 {
        Err(NotAnEndgame::Players(state.players))
    } else if state.bag > 0 || unseen.len() > RACK_SIZE {
        Err(NotAnEndgame::Bag(state.bag.max(unseen.len().saturating_sub(RACK_SIZE))))
    } else if rack.is_empty() || unseen.is_empty() {
        Err(NotAnEndgame::Over)
    } else {
        Ok([rack, unseen.into_iter().collect()])
    }
}
