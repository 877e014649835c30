//! What the second ranking learns from: a few rollouts of a few good moves, on every turn of a game.

use tilery_tiles::Rng;

use crate::Tactics;
use crate::position::{CompactRack, FullState, PublicState, RatedMove};
use crate::searcher::Searcher;
use crate::simulate::{Candidate, Decision, Payoff, Sampler};
use crate::tables::EIGHTHS;

/// How many moves are tried on a turn. The best by equity always are, and the rest are drawn.
const TRIED: usize = 8;
const ALWAYS_TRIED: usize = 3;
/// They are drawn from this many.
const POOL: usize = 30;

/// One move, with the means of its rollouts.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub rated: RatedMove,
    pub payoff: Payoff,
    /// The equity of the opponent's reply, in points.
    pub reply: f32,
}

/// Lets the expert play a game from `opening`, and calls `visit` before each turn with tiles in the bag.
pub(super) fn for_each_turn(
    searcher: &mut Searcher,
    opening: &PublicState,
    rng: &mut Rng,
    mut visit: impl FnMut(&mut Searcher, &PublicState, CompactRack, u64),
) {
    let mut game = FullState::dealt(opening, rng);
    while !game.is_over && game.state.bag > 0 {
        visit(searcher, &game.state, game.rack(), rng.bits());
        let mv = searcher.best(&game.state, game.rack()).mv;
        searcher.apply(&mut game, &mv, rng);
    }
}

/// Tries some moves of `rack` on that many `deals`. There are none if one move is far ahead.
pub(super) fn try_moves(
    searcher: &mut Searcher,
    state: &PublicState,
    rack: CompactRack,
    deals: usize,
    seed: u64,
) -> Vec<Trial> {
    let mut rng = Rng::from_seed(seed);
    let mut moves = searcher.shortlist(state, rack, POOL);
    while moves.len() > TRIED {
        // The later of two places, so that the worse moves go more often.
        let [a, b] = [(); 2].map(|()| rng.below(moves.len() - ALWAYS_TRIED));
        moves.remove(ALWAYS_TRIED + a.max(b));
    }
    if moves.len() < 2 {
        return Vec::new();
    }
    let decision = Decision { data: searcher.data, state, rack, tactics: &Tactics::CHAMPION };
    let lay = |rated: &RatedMove| Candidate::new(&decision, rated.mv, &mut searcher.cross_checks);
    let candidates: Vec<_> = moves.iter().map(lay).collect();
    let untried = |rated| Trial { rated, payoff: Payoff::default(), reply: 0.0 };
    let mut trials: Vec<_> = moves.into_iter().map(untried).collect();
    let (mut sampler, share) = (Sampler::new(&decision), 1.0 / deals as f32);
    for _ in 0..deals {
        sampler.deal(CompactRack::default(), candidates.len(), &mut rng);
        for (trial, candidate) in trials.iter_mut().zip(&candidates) {
            let rollout = sampler.roll_out(candidate, rng.clone());
            trial.payoff = trial.payoff + rollout.payoff * share.into();
            trial.reply +=
                rollout.reply.map_or(0, |reply| reply.equity) as f32 / EIGHTHS as f32 * share;
        }
    }
    trials
}
