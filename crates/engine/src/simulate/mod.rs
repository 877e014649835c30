//! Monte Carlo simulation: the win chances of candidate moves, from many deals of the unseen tiles.
//!
//! [`race`] decides which candidates get samples, [`rollout`] plays one sample, and [`infer`]
//! guesses at the opponent's rack. With up to four tiles in the bag, [`pre_endgame`] takes their
//! place.

mod candidate;
mod decision;
mod infer;
mod payoff;
mod per_thread;
mod pre_endgame;
mod race;
mod replies;
mod rollout;
mod shared_reply;
mod standing;

use tilery_crossword::{Illegal, Move, SeatView};
use tilery_tiles::Rack;

use crate::equity::EquityTable;
use crate::limits::Budget;
use crate::position::{CompactMove, RatedMove};
use crate::searcher::Searcher;
use crate::stalling::Stalling;
use crate::{Engine, Limits, Tactics};
pub(crate) use candidate::Candidate;
pub(crate) use decision::{Aim, Decision};
pub(crate) use payoff::Payoff;
pub use replies::{Replies, Reply};
pub(crate) use rollout::Sampler;
pub(crate) use standing::Standing;

/// To compare moves evenly, each gets this many samples, and its margin is then about half a percent.
const EVEN_SAMPLES: u64 = 10_000;

/// Which moves to simulate, and how.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Simulation {
    /// Moves that are listed however they do. Their words need not be in the list.
    pub moves: Vec<Move>,
    /// How many of the best of all moves are listed too. They are sought among that many with the most
    /// equity, and a pass that would end the game. With two players and at most four tiles in the bag, they
    /// are sought among every move.
    pub best: usize,
    /// How many turns a sample plays after its candidate, if not one for each player. With 14 tiles in the
    /// bag or fewer, it is played to the end.
    pub plies: Option<usize>,
    /// Whether a move that is clearly beaten still gets its samples, so that all its figures are sharp.
    pub is_even: bool,
}

/// What a simulation has found out about one candidate so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The candidate.
    pub mv: Move,
    /// The chance of winning after it, from 0 to 1. A draw counts as half.
    pub win_chance: f32,
    /// How far the chance may be off, 19 times in 20. Before the first sample it is 1, and the
    /// chance is that of the static evaluation.
    pub margin: f32,
    /// The lead that it can expect a round later, with the leaves counted; near the end, the final one.
    pub lead: f32,
    /// How many deals of the unseen tiles it was tried on.
    pub samples: u64,
    /// Whether more time could still show it to be the best, or not to be.
    pub in_doubt: bool,
    /// With two players and one or two tiles in the bag: how it fares with each set that those may be.
    pub draws: Vec<Draw>,
    /// What the next player did about it. Where the draws are listed and solved, that is not counted.
    pub replies: Option<Replies>,
}

/// How a candidate fares if the bag holds certain tiles.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Draw {
    /// The tiles in the bag.
    pub tiles: Rack,
    /// In how many ways they can be picked from the unseen tiles.
    pub ways: u32,
    /// The chance of winning then, from 0 to 1.
    pub win_chance: f32,
}

impl Engine {
    /// Simulates `candidates` on all of rayon's threads, and returns them from best to worst.
    /// `progress` gets the same after each round, many times a second.
    ///
    /// Each sample deals the unseen tiles, favouring racks that explain the opponent's last move, and
    /// lets the expert play a turn for everyone, or to the end once that is near. Candidates that are
    /// clearly beaten get no more samples. With two players and at most four tiles in the bag, the
    /// draws are listed and their endgames solved instead.
    ///
    /// The candidates' words need not be in the list. Without a bound in `limits` it goes on until
    /// one is clearly the best, which between two near equals or with a stuck tile may be never.
    pub fn simulate(
        &self,
        view: &SeatView,
        candidates: &[Move],
        limits: &Limits,
        progress: impl FnMut(&[Estimate]),
    ) -> Result<Vec<Estimate>, Illegal> {
        let simulation = Simulation { moves: candidates.to_vec(), ..Simulation::default() };
        self.simulate_with(view, &simulation, limits, progress)
    }

    /// As [`Self::simulate`], with a choice of the moves and the depth.
    pub fn simulate_with(
        &self,
        view: &SeatView,
        simulation: &Simulation,
        limits: &Limits,
        mut progress: impl FnMut(&[Estimate]),
    ) -> Result<Vec<Estimate>, Illegal> {
        let &Simulation { moves: ref also, best: count, plies, is_even } = simulation;
        let (mut budget, mut searcher) = (Budget::start(limits), Searcher::new(&self.data));
        let (state, rack) = searcher.read_view(view);
        let equities = EquityTable::new(&self.data, &state, rack);
        let rate = |mv| CompactMove::checked(view, mv).map(|mv| equities.rate(mv));
        let mut rated = also.iter().map(rate).collect::<Result<Vec<_>, _>>()?;
        let patience = if is_even { f64::INFINITY } else { Tactics::CHAMPION.patience };
        let tactics = Tactics { plies, patience, ..Tactics::CHAMPION };
        let decision = Decision { data: &self.data, state: &state, rack, tactics: &tactics };
        if count > 0 {
            let lines = state.board.distinct_lines();
            let found = decision
                .candidates(&mut searcher, |searcher| searcher.top(&state, lines, rack, count));
            rated.extend(found.into_iter().filter(|it| !also.contains(&it.mv.to_move(rack))));
        }
        if is_even && !pre_endgame::applies(&decision) {
            budget.samples = budget.samples.min(EVEN_SAMPLES * rated.len() as u64);
        }
        let estimate = |standing: &Standing| {
            let rated = &rated[standing.candidate];
            let payoff =
                if standing.samples == 0 { decision.static_payoff(rated) } else { standing.payoff };
            let draw = |draw: &standing::DrawStanding| Draw {
                tiles: draw.tiles.to_tiles().into(),
                ways: draw.ways,
                win_chance: draw.chance as f32,
            };
            Estimate {
                mv: also.get(standing.candidate).cloned().unwrap_or_else(|| rated.mv.to_move(rack)),
                win_chance: payoff.chance.clamp(0.0, 1.0) as f32,
                margin: standing.margin as f32,
                lead: payoff.lead as f32,
                samples: standing.samples,
                in_doubt: standing.in_doubt,
                draws: standing.draws.iter().map(draw).collect(),
                replies: standing.replies.clone(),
            }
        };
        let estimates = |standings: &[Standing]| standings.iter().map(estimate).collect::<Vec<_>>();
        let report = &mut |so_far: &[Standing]| progress(&estimates(so_far));
        let aim = Aim::Show { first: also.len(), best: count };
        Ok(estimates(&decision.rank(&rated, aim, budget, report)))
    }
}

impl Decision<'_> {
    /// The moves that deserve a hearing: the `usual` ones, and every other if the draws can be listed.
    /// Equity knows nothing of a game that ends by scoreless turns. So where one could, a pass is among
    /// them, and so are plays and the exchange that sheds most.
    pub(crate) fn candidates(
        &self,
        searcher: &mut Searcher,
        usual: impl FnOnce(&mut Searcher) -> Vec<RatedMove>,
    ) -> Vec<RatedMove> {
        let Self { data, state, rack, .. } = *self;
        let mut moves = usual(searcher);
        if pre_endgame::applies(self) {
            let mut all = searcher.top(state, state.board.distinct_lines(), rack, usize::MAX);
            all.retain(|rated| moves.iter().all(|listed| listed.mv != rated.mv));
            moves.extend(all);
            return moves;
        }
        if Stalling::of(data, state, rack) != Stalling::Harmless {
            let equities = EquityTable::new(data, state, rack);
            let mut more = searcher.top_plays(
                state,
                rack,
                &equities,
                moves.len().max(self.tactics.candidates),
            );
            more.push(equities.rate(CompactMove::PASS));
            let exchanges = searcher.top(state, 0, rack, usize::MAX).into_iter();
            let lead = |rated: &RatedMove| self.static_payoff(rated).lead;
            let exchanges = exchanges.filter(|rated| rated.mv != CompactMove::PASS);
            more.extend(exchanges.max_by(|a, b| lead(a).total_cmp(&lead(b))));
            more.retain(|rated| moves.iter().all(|listed| listed.mv != rated.mv));
            moves.extend(more);
        }
        moves
    }

    /// The best of `candidates`, or a pass if there are none.
    pub(crate) fn best_move(&self, candidates: &[RatedMove], budget: Budget) -> CompactMove {
        let standings = self.rank(candidates, Aim::FindBest, budget, &mut |_| {});
        standings.first().map_or(CompactMove::PASS, |best| candidates[best.candidate].mv)
    }

    /// The candidates that `aim` asks for, from best to worst. `report` gets the same after each round.
    pub(crate) fn rank(
        &self,
        candidates: &[RatedMove],
        aim: Aim,
        budget: Budget,
        report: &mut dyn FnMut(&[Standing]),
    ) -> Vec<Standing> {
        let is_settled = candidates.is_empty() || candidates.len() == 1 && aim == Aim::FindBest;
        if is_settled {
            (0..candidates.len()).map(Standing::unknown).collect()
        } else if pre_endgame::applies(self) {
            pre_endgame::run(self, candidates, aim, budget, report)
        } else {
            race::run(self, candidates, aim, budget, report)
        }
    }
}
