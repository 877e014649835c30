//! One rollout: deal the unseen tiles, make a candidate move, and let the expert play on.

use tilery_crossword::MAX_PLAYERS;
use tilery_tiles::Rng;

use super::decision::Decision;
use super::infer::InferredRacks;
use super::payoff::Payoff;
use crate::equity::EquityTable;
use crate::position::{CompactBoard, CompactMove, FullState, RACK_SIZE, draw};
use crate::searcher::Searcher;
use crate::tables::EIGHTHS;

/// With no more in the bag than this, every sample is played to the end.
const NEAR_THE_END: usize = 2 * RACK_SIZE;
/// The points by which the expert's endgame may differ from the best one.
const ENDGAME_DOUBT: f32 = 8.0;
/// More tiles than a round of turns and one more can draw.
const REACHABLE: usize = (MAX_PLAYERS + 2) * RACK_SIZE;

/// One thread's means of sampling.
pub(super) struct Sampler<'a> {
    decision: &'a Decision<'a>,
    searcher: Searcher<'a>,
    /// The tiles that the player cannot see.
    unseen: Vec<u8>,
    /// A copy of those to deal from.
    pool: Vec<u8>,
    /// The present deal, from which each candidate's rollout starts.
    dealt: FullState,
    /// The game of the rollout under way.
    game: FullState,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(decision: &'a Decision<'a>) -> Self {
        Self {
            decision,
            searcher: Searcher::new(decision.data),
            unseen: decision.state.unseen(decision.rack),
            pool: Vec::new(),
            dealt: FullState::new(decision.state.clone()),
            game: FullState::new(decision.state.clone()),
        }
    }

    /// Deals the other racks and the bag. Every candidate is tried on the same deal, so that luck
    /// falls out of their differences: the method of common random numbers.
    pub(super) fn deal(&mut self, inferred: &InferredRacks, rng: &mut Rng) {
        let (state, game) = (self.decision.state, &mut self.dealt);
        self.pool.clone_from(&self.unseen);
        game.racks = Default::default();
        game.racks[state.last_mover()] = inferred.pick(rng);
        for tile in game.racks[state.last_mover()].iter() {
            let place = self.pool.iter().position(|other| other == tile);
            if let Some(place) = place {
                self.pool.swap_remove(place);
            }
        }
        game.racks[state.mover] = self.decision.rack;
        let wanted = state.unseen_count() - state.bag + state.bag.min(REACHABLE);
        let mut drawn = draw(&mut self.pool, wanted, rng).iter().copied();
        for (rack, size) in game.racks.iter_mut().zip(state.rack_sizes) {
            for tile in drawn.by_ref().take(size.saturating_sub(rack.len())) {
                rack.add(tile);
            }
        }
        game.bag.clear();
        game.bag.extend(drawn.take(state.bag));
    }

    /// How the deal turns out after `mv`, which leaves the board as `board`. Each player has one
    /// more turn, unless the end is near.
    pub(super) fn roll_out(
        &mut self,
        mv: &CompactMove,
        board: &CompactBoard,
        mut rng: Rng,
    ) -> Payoff {
        let Self { decision, searcher, game, .. } = self;
        let (data, start) = (decision.data, decision.state);
        game.copy_from(&self.dealt);
        game.state.board.clone_from(board);
        game.apply_without_board(mv, &data.points, &mut rng);
        let mut leaves = [0; MAX_PLAYERS];
        let mut turns_left = if start.bag > NEAR_THE_END { start.players } else { usize::MAX };
        while !game.is_over {
            let (state, rack) = (&game.state, game.rack());
            let equities = EquityTable::new(data, state, rack);
            let mv = searcher.best_by(state, rack, &equities).mv;
            leaves[state.mover] = equities.leave[usize::from(mv.used)];
            turns_left = turns_left.saturating_sub(1);
            // A move that empties the bag starts an endgame, which is played out whatever is left.
            if turns_left > 0 || state.bag <= mv.tiles().count() {
                searcher.apply(game, &mv, &mut rng);
                continue;
            }
            // Nobody plays after this, so the board and its cross-checks are spared.
            game.apply_without_board(&mv, &data.points, &mut rng);
            if !game.is_over {
                return decision.payoff_going_on(
                    &game.state,
                    leaves.map(|leave| leave as f32 / EIGHTHS as f32),
                );
            }
        }
        decision.final_payoff(game.state.lead(start.mover), ENDGAME_DOUBT)
    }
}
