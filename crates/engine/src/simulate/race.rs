//! Simulation as a race, also known as successive elimination. In each round every candidate that
//! is still in doubt is tried on the same new deals, and those that are clearly behind the leader
//! drop out. So the samples go where the choice is close.

use tilery_tiles::Rng;

use super::candidate::Candidate;
use super::decision::{Aim, Decision};
use super::infer::InferredRacks;
use super::payoff::Payoff;
use super::per_thread::PerThread;
use super::replies::ReplyCounts;
use super::rollout::{Rollout, Sampler};
use super::standing::Standing;
use crate::confidence::Z_95;
use crate::limits::Budget;
use crate::position::{CrossChecks, RatedMove};

/// The static evaluation counts for this many samples, which keeps a short simulation from following
/// its noise.
const STATIC_SAMPLES: f64 = 50.0;
/// How many deals the first round has. No candidate drops out on fewer.
const FIRST_ROUND: usize = 24;
/// To rank all candidates, the best one gets this many deals even when the rest are beaten.
const LEAST_DEALS_TO_RANK: u64 = 10_000;
/// The most samples between two reports, over all candidates.
const LONGEST_ROUND: usize = 4000;
/// What part of the budget goes on the opponent's last move.
const INFERENCE_PART: u32 = 8;

/// A candidate in the race.
struct Contender {
    candidate: Candidate,
    /// The utility that static evaluation expects.
    expected: f64,
    samples: u64,
    /// The sums over those samples.
    total: Payoff,
    chance_squares: f64,
    /// For each candidate, the sum of the squares of the differences in utility from it.
    differences: Vec<f64>,
    /// Once it has dropped out: who led, and how far its means were from theirs.
    behind: Option<(usize, Payoff)>,
    /// They are counted only to be shown.
    replies: Option<ReplyCounts>,
}

impl Contender {
    /// Its mean utility, shrunk towards what static evaluation expects.
    fn merit(&self) -> f64 {
        (self.total.utility + self.expected * STATIC_SAMPLES)
            / (self.samples as f64 + STATIC_SAMPLES)
    }

    fn mean(&self) -> Payoff {
        self.total * (1.0 / self.samples.max(1) as f64)
    }

    /// The standard error of its distance from the `leader`, who is the candidate `at`. This is of their
    /// differences deal by deal, which vary far less than their results do.
    fn error_behind(&self, at: usize, leader: &Self) -> f64 {
        let (samples, gap) =
            (self.samples.max(1) as f64, self.mean().utility - leader.mean().utility);
        let variance = self.differences[at] / samples - gap * gap;
        (variance.max(0.0) / (samples + STATIC_SAMPLES)).sqrt()
    }
}

struct Race {
    contenders: Vec<Contender>,
    /// The candidates from best to worst. The first `running` are still in doubt.
    order: Vec<usize>,
    running: usize,
}

/// Samples until the budget is spent, or until one candidate is left and has what `aim` needs.
pub(super) fn run(
    decision: &Decision,
    candidates: &[RatedMove],
    aim: Aim,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let least = match aim {
        Aim::FindBest => 0,
        Aim::Show { .. } => LEAST_DEALS_TO_RANK,
    };
    let inferred = InferredRacks::infer(decision, budget.part(INFERENCE_PART));
    let workers = PerThread::new(|| Sampler::new(decision));
    let mut race = Race::new(decision, candidates, aim);
    let (mut deals, mut samples_left) = (0, budget.samples);
    while !budget.is_over() && (race.running > 1 || (deals as u64) < least) {
        let running = &race.order[..race.running];
        // Rounds grow with the deals so far, within what is left of the budget.
        let round = (deals / 4).min(LONGEST_ROUND / running.len()).max(FIRST_ROUND);
        let round = (round as u64).min(samples_left / running.len() as u64) as usize;
        if round == 0 {
            break;
        }
        let rollouts = workers.run(round, |sampler, deal| {
            let mut rng = Rng::stream(budget.seed, (deals + deal) as u64);
            sampler.deal(inferred.pick(&mut rng), running.len(), &mut rng);
            let roll_out = |&at: &usize| {
                let candidate = &race.contenders[at].candidate;
                (!budget.is_over()).then(|| sampler.roll_out(candidate, rng.clone()))
            };
            running.iter().map(roll_out).collect::<Option<Vec<_>>>()
        });
        deals += round;
        samples_left -= (round * running.len()) as u64;
        // A deal that the clock cut short counts for no candidate.
        for of_one_deal in rollouts.iter().flatten() {
            race.record(of_one_deal);
        }
        race.eliminate(decision.tactics.patience);
        report(&race.standings(aim));
    }
    race.standings(aim)
}

impl Race {
    fn new(decision: &Decision, candidates: &[RatedMove], aim: Aim) -> Self {
        let mut cross_checks = CrossChecks::new(decision.data);
        let contender = |rated: &RatedMove| Contender {
            candidate: Candidate::new(decision, rated.mv, &mut cross_checks),
            expected: decision.static_payoff(rated).utility,
            samples: 0,
            total: Payoff::default(),
            chance_squares: 0.0,
            differences: vec![0.0; candidates.len()],
            behind: None,
            replies: (aim != Aim::FindBest).then(ReplyCounts::default),
        };
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order.sort_by_key(|&at| std::cmp::Reverse(candidates[at]));
        Self { contenders: candidates.iter().map(contender).collect(), running: order.len(), order }
    }

    /// Adds one deal's rollout for each candidate that is running.
    fn record(&mut self, rollouts: &[Rollout]) {
        for (&at, &Rollout { payoff, reply }) in self.order.iter().zip(rollouts) {
            let contender = &mut self.contenders[at];
            contender.samples += 1;
            contender.total = contender.total + payoff;
            contender.chance_squares += payoff.chance * payoff.chance;
            for (&other, theirs) in self.order.iter().zip(rollouts) {
                contender.differences[other] += (payoff.utility - theirs.payoff.utility).powi(2);
            }
            if let (Some(counts), Some(reply)) = (&mut contender.replies, reply) {
                counts.add(reply.mv);
            }
        }
    }

    /// Sorts the running candidates, and drops those that the leader clearly beats.
    fn eliminate(&mut self, errors_behind: f64) {
        let (contenders, running) = (&mut self.contenders, &mut self.order[..self.running]);
        running.sort_by(|&a, &b| contenders[b].merit().total_cmp(&contenders[a].merit()));
        let leader = running[0];
        let (merit, mean) = (contenders[leader].merit(), contenders[leader].mean());
        for &at in &running[1..] {
            let error = contenders[at].error_behind(leader, &contenders[leader]);
            let contender = &mut contenders[at];
            if contender.samples >= FIRST_ROUND as u64
                && merit - contender.merit() >= errors_behind * error
            {
                contender.behind = Some((leader, contender.mean() + mean * -1.0));
                self.running -= 1;
            }
        }
        running.sort_by_key(|&at| contenders[at].behind.is_some());
    }

    /// A candidate's means. One that dropped out keeps its distance from whoever beat it, so that the
    /// luck of the first few deals does not show.
    fn estimate(&self, at: usize) -> Payoff {
        let contender = &self.contenders[at];
        contender.behind.map_or(contender.mean(), |(leader, gap)| self.estimate(leader) + gap)
    }

    fn standings(&self, aim: Aim) -> Vec<Standing> {
        let standing = |(place, &candidate): (usize, &usize)| {
            let contender = &self.contenders[candidate];
            let samples = contender.samples as f64;
            // One more sample of even odds keeps a run of like results from looking certain.
            let scatter =
                contender.chance_squares - contender.mean().chance.powi(2) * samples + 0.25;
            Standing {
                candidate,
                payoff: self.estimate(candidate),
                margin: (Z_95 * scatter.sqrt() / samples).min(1.0),
                margin_behind: Z_95
                    * contender.error_behind(self.order[0], &self.contenders[self.order[0]]),
                samples: contender.samples,
                in_doubt: place < self.running && self.running > 1,
                draws: Vec::new(),
                replies: contender.replies.as_ref().and_then(ReplyCounts::summary),
            }
        };
        let mut standings: Vec<_> = self.order.iter().enumerate().map(standing).collect();
        // When a candidate dropped out says little about how far behind it is.
        standings[self.running..].sort_by(|a, b| b.payoff.chance.total_cmp(&a.payoff.chance));
        let places = standings.into_iter().enumerate();
        places.filter(|(place, it)| aim.shows(it.candidate, *place)).map(|(_, it)| it).collect()
    }
}
