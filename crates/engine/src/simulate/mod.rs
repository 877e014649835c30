//! Monte Carlo simulation: the win chances of candidate moves, from many deals of the unseen tiles.
//!
//! [`race`] decides which candidates get samples, [`rollout`] plays one sample, and [`infer`]
//! guesses at the opponent's rack. With one tile in the bag or none, [`pre_endgame`] takes their
//! place.

mod decision;
mod infer;
mod payoff;
mod per_thread;
mod pre_endgame;
mod race;
mod rollout;
mod standing;

use tilery_crossword::{Illegal, Move, SeatView};

use crate::equity::EquityTable;
use crate::limits::Budget;
use crate::position::{CompactMove, RatedMove};
use crate::searcher::Searcher;
use crate::{Engine, Limits};
use decision::Aim;
pub(crate) use decision::Decision;
use standing::Standing;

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
}

impl Engine {
    /// Simulates `candidates` on all of rayon's threads, and returns them from best to worst.
    /// `progress` gets the same after each round, many times a second.
    ///
    /// Each sample deals the unseen tiles, favouring racks that explain the opponent's last move, and
    /// lets the expert play a turn for everyone, or to the end once that is near. Candidates that are
    /// clearly beaten get no more samples. With two players and at most one tile in the bag, every
    /// draw is tried and solved instead.
    ///
    /// The candidates' words need not be in the list. Without a bound in `limits` it goes on until
    /// one is clearly the best, which between two near equals or with a stuck tile may be never.
    pub fn simulate(
        &self,
        view: &SeatView,
        candidates: &[Move],
        limits: &Limits,
        mut progress: impl FnMut(&[Estimate]),
    ) -> Result<Vec<Estimate>, Illegal> {
        let budget = Budget::start(limits);
        let (state, rack) = Searcher::new(&self.data).read_view(view);
        let equities = EquityTable::new(&self.data, &state, rack);
        let rate = |mv| CompactMove::checked(view, mv).map(|mv| equities.rate(mv));
        let rated = candidates.iter().map(rate).collect::<Result<Vec<_>, _>>()?;
        let decision = Decision { data: &self.data, state: &state, rack };
        let estimate = |standing: &Standing| {
            let payoff = match standing.samples {
                0 => decision.static_payoff(&rated[standing.candidate]),
                _ => standing.payoff,
            };
            Estimate {
                mv: candidates[standing.candidate].clone(),
                win_chance: payoff.chance.clamp(0.0, 1.0) as f32,
                margin: standing.margin as f32,
                lead: payoff.lead as f32,
                samples: standing.samples,
                in_doubt: standing.in_doubt,
            }
        };
        let estimates = |standings: &[Standing]| standings.iter().map(estimate).collect::<Vec<_>>();
        let report = &mut |so_far: &[Standing]| progress(&estimates(so_far));
        Ok(estimates(&rank(&decision, &rated, Aim::RankAll, budget, report)))
    }
}

/// The best of `candidates`, or a pass if there are none.
pub(crate) fn best_move(
    decision: &Decision,
    candidates: &[RatedMove],
    budget: Budget,
) -> CompactMove {
    let standings = rank(decision, candidates, Aim::FindBest, budget, &mut |_| {});
    standings.first().map_or(CompactMove::PASS, |best| candidates[best.candidate].mv)
}

/// The candidates from best to worst. `report` gets the same after each round.
fn rank(
    decision: &Decision,
    candidates: &[RatedMove],
    aim: Aim,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let is_settled = candidates.is_empty() || candidates.len() == 1 && aim == Aim::FindBest;
    if is_settled {
        (0..candidates.len()).map(Standing::unknown).collect()
    } else if pre_endgame::applies(decision) {
        pre_endgame::run(decision, candidates, aim, budget, report)
    } else {
        race::run(decision, candidates, aim, budget, report)
    }
}
