//! One rollout: deal the unseen tiles, make a candidate move, and let the expert play on.

use tilery_crossword::MAX_PLAYERS;
use tilery_tiles::Rng;

use super::candidate::Candidate;
use super::decision::Decision;
use super::payoff::Payoff;
use super::shared_reply::SharedReply;
use crate::equity::EquityTable;
use crate::position::{CompactRack, FullState, PublicState, RACK_SIZE, RatedMove, draw};
use crate::searcher::Searcher;
use crate::tables::{EIGHTHS, WinChances};

/// With no more in the bag than this, every sample is played to the end.
const NEAR_THE_END: usize = 2 * RACK_SIZE;
/// The points by which the expert's endgame may differ from the best one.
const ENDGAME_DOUBT: f32 = 8.0;
/// With fewer candidates than this, it doesn't pay to share the search for the reply.
const LEAST_TO_SHARE: usize = 3;

/// One thread's means of sampling.
pub(crate) struct Sampler<'a> {
    decision: &'a Decision<'a>,
    searcher: Searcher<'a>,
    /// The tiles that could be anywhere.
    hidden: Vec<u8>,
    /// A copy of those to deal from.
    pool: Vec<u8>,
    /// The present deal, from which each candidate's rollout starts.
    dealt: FullState,
    /// The game of the rollout under way.
    game: FullState,
    /// The decision's state with the next player on turn, if no candidate changes what their tiles are
    /// worth to them.
    next_turn: Option<PublicState>,
    replies: SharedReply<'a>,
    /// Whether `replies` are those of the present deal.
    has_replies: bool,
}

/// How one deal turned out after one candidate.
#[derive(Clone, Copy)]
pub(crate) struct Rollout {
    pub payoff: Payoff,
    /// The next player's move, unless the candidate ended the game.
    pub reply: Option<RatedMove>,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(decision: &'a Decision<'a>) -> Self {
        let Decision { data, state, rack, .. } = *decision;
        let is_open = state.players > 1
            && state.bag >= WinChances::MIDDLE + RACK_SIZE
            && state.scoreless_turns_left() as usize > state.players + 1;
        Self {
            decision,
            searcher: Searcher::new(data),
            hidden: state.hidden(rack),
            pool: Vec::new(),
            dealt: FullState::new(state.clone()),
            game: FullState::new(state.clone()),
            next_turn: is_open
                .then(|| PublicState { mover: state.next_seat(state.mover), ..state.clone() }),
            replies: SharedReply::new(data),
            has_replies: false,
        }
    }

    /// Deals the other racks and the bag, for that many `candidates`. The last player's rack includes
    /// the `inferred` tiles. Every candidate is tried on the same deal, so that luck falls out of their
    /// differences: the method of common random numbers.
    pub(crate) fn deal(&mut self, inferred: CompactRack, candidates: usize, rng: &mut Rng) {
        let (state, game) = (self.decision.state, &mut self.dealt);
        self.pool.clone_from(&self.hidden);
        game.racks = state.known;
        for &tile in inferred.iter() {
            if let Some(place) = self.pool.iter().position(|&other| other == tile) {
                game.racks[state.last_mover()].add(self.pool.swap_remove(place));
            }
        }
        game.racks[state.mover] = self.decision.rack;
        let reachable = (self.decision.plies() + 4) * RACK_SIZE;
        let wanted = state.unseen_count() - state.bag + state.bag.min(reachable);
        let mut drawn = draw(&mut self.pool, wanted, rng).iter().copied();
        for (rack, size) in game.racks.iter_mut().zip(state.rack_sizes) {
            for tile in drawn.by_ref().take(size.saturating_sub(rack.len())) {
                rack.add(tile);
            }
        }
        game.bag.clear();
        game.bag.extend(drawn.take(state.bag));
        let next_turn = self.next_turn.as_ref().filter(|_| candidates >= LEAST_TO_SHARE);
        self.has_replies = next_turn.is_some();
        if let Some(next) = next_turn {
            self.replies.prepare(self.decision.data, next, game.racks[next.mover]);
        }
    }

    /// How the deal turns out after `candidate` and the decision's plies, or the whole game if the end
    /// is near.
    pub(crate) fn roll_out(&mut self, candidate: &Candidate, mut rng: Rng) -> Rollout {
        let Self { decision, searcher, game, replies, .. } = self;
        let (data, start) = (decision.data, decision.state);
        game.copy_from(&self.dealt);
        game.state.board.clone_from(&candidate.board);
        game.apply_without_board(&candidate.mv, &data.points, &mut rng);
        if game.is_over && candidate.mv.used == 0 {
            return Rollout {
                payoff: decision.payoff_of_passing(game.state.lead(start.mover)),
                reply: None,
            };
        }
        let (mut leaves, mut reply, mut doubt) = ([0; MAX_PLAYERS], None, 0.0);
        leaves[start.mover] = candidate.leave;
        let mut turns_left = if start.bag > NEAR_THE_END { decision.plies() } else { usize::MAX };
        while !game.is_over {
            let (state, rack) = (&game.state, game.rack());
            let (rated, leave) = if self.has_replies && reply.is_none() {
                let rated = replies.to(candidate);
                (rated, replies.equities.leave[usize::from(rated.mv.used)])
            } else {
                let equities = EquityTable::new(data, state, rack);
                let rated = searcher.expert(state, rack, &equities);
                (rated, equities.leave[usize::from(rated.mv.used)])
            };
            let mv = rated.mv;
            (leaves[state.mover], reply) = (leave, reply.or(Some(rated)));
            if state.bag == 0 {
                doubt = ENDGAME_DOUBT;
            }
            turns_left = turns_left.saturating_sub(1);
            // A move that empties the bag starts an endgame, which is played out whatever is left.
            if turns_left > 0 || state.bag <= mv.tiles().count() {
                searcher.apply(game, &mv, &mut rng);
                continue;
            }
            // Nobody plays after this, so the board and its cross-checks are spared.
            game.apply_without_board(&mv, &data.points, &mut rng);
            if !game.is_over {
                let leaves = leaves.map(|leave| leave as f32 / EIGHTHS as f32);
                return Rollout { payoff: decision.payoff_going_on(&game.state, leaves), reply };
            }
        }
        Rollout { payoff: decision.final_payoff(game.state.lead(start.mover), doubt), reply }
    }
}
