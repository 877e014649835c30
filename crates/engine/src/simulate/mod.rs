//! Looking ahead: the win chances of candidate moves.

mod infer;
mod last_tile;
mod outcome;
mod playout;
mod race;
mod workers;

use tilery_crossword::{Illegal, Move, SeatView};

use crate::board::{Action, Choice, Hand, Scene};
use crate::engine::{self, Kit};
use crate::limits::Budget;
use crate::searcher::Searcher;
use crate::value::Worths;
use crate::{Engine, Limits};
use outcome::{Outcome, softened};

/// A simulation with no bounds samples its best candidate this often, even when the rest are beaten.
const SHARP: u64 = 10_000;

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
        let (scene, hand) = Searcher::new(&self.kit).scene(view);
        let worths = Worths::new(&self.kit, &scene, hand);
        let choice = |mv| engine::action(view, mv).map(|action| worths.choice(action));
        let choices = candidates.iter().map(choice).collect::<Result<Vec<_>, _>>()?;
        let question = Question { kit: &self.kit, scene: &scene, hand };
        let estimate = |standing: &Standing| {
            let outcome = match standing.samples {
                0 => question.expect(&choices[standing.candidate]),
                _ => standing.outcome,
            };
            Estimate {
                mv: candidates[standing.candidate].clone(),
                win_chance: outcome.chance.clamp(0.0, 1.0) as f32,
                margin: standing.margin as f32,
                lead: outcome.lead as f32,
                samples: standing.samples,
                in_doubt: standing.in_doubt,
            }
        };
        let estimates = |standings: &[Standing]| standings.iter().map(estimate).collect::<Vec<_>>();
        Ok(estimates(&question.weigh(&choices, true, budget, &mut |now| progress(&estimates(now)))))
    }
}

/// A turn to be decided.
pub(crate) struct Question<'a> {
    pub kit: &'a Kit,
    pub scene: &'a Scene,
    pub hand: Hand,
}

impl Question<'_> {
    /// The best of `candidates`, or a pass if there are none.
    pub(crate) fn decide(&self, candidates: &[Choice], budget: Budget) -> Action {
        let standings = self.weigh(candidates, false, budget, &mut |_| {});
        standings.first().map_or(Action::PASS, |best| candidates[best.candidate].action)
    }

    /// The candidates from best to worst. Unless `thorough`, only the first place matters.
    fn weigh(
        &self,
        candidates: &[Choice],
        thorough: bool,
        budget: Budget,
        report: &mut dyn FnMut(&[Standing]),
    ) -> Vec<Standing> {
        if candidates.len() < if thorough { 1 } else { 2 } {
            (0..candidates.len()).map(Standing::unknown).collect()
        } else if last_tile::applies(self) {
            last_tile::run(self, candidates, thorough, budget, report)
        } else {
            race::run(self, candidates, if thorough { SHARP } else { 0 }, budget, report)
        }
    }
}

/// An [`Estimate`] of the candidate with that number.
#[derive(Clone, Copy)]
struct Standing {
    candidate: usize,
    outcome: Outcome,
    margin: f64,
    samples: u64,
    in_doubt: bool,
}

impl Standing {
    fn unknown(candidate: usize) -> Self {
        Self { candidate, outcome: Outcome::default(), margin: 1.0, samples: 0, in_doubt: true }
    }
}
