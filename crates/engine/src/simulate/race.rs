//! Simulation as a race: every candidate still in doubt gets each sample, and those that are clearly
//! behind drop out.

use tilery_tiles::Rng;

use super::infer::Suspects;
use super::playout::Sampler;
use super::workers::Workers;
use super::{Outcome, Question, Standing};
use crate::board::{Choice, Grid, Hooks};
use crate::limits::Budget;
use crate::matches::CONFIDENCE;

/// The static evaluation counts for this many samples, which keeps a short simulation from following
/// its noise.
const STATIC_SAMPLES: f64 = 50.0;
/// How many standard errors behind the leader a candidate drops out.
const BEHIND: f64 = 2.5;
const FIRST_ROUND: usize = 24;
/// The most samples between two reports, over all candidates.
const LONGEST_ROUND: usize = 4000;
/// What part of the budget goes on the opponent's last move.
const INFERENCE_PART: u32 = 8;

struct Runner {
    grid: Grid,
    /// The utility that static evaluation expects.
    expected: f64,
    samples: u64,
    /// The sums over those samples.
    total: Outcome,
    chance_squares: f64,
    /// For each candidate, the sum of the squares of the differences in utility from it.
    differences: Vec<f64>,
    /// Once it has dropped out: who led, and how far its means were from theirs.
    behind: Option<(usize, Outcome)>,
}

impl Runner {
    fn merit(&self) -> f64 {
        (self.total.utility + self.expected * STATIC_SAMPLES)
            / (self.samples as f64 + STATIC_SAMPLES)
    }

    fn mean(&self) -> Outcome {
        self.total * (1.0 / self.samples.max(1) as f64)
    }
}

struct Race {
    runners: Vec<Runner>,
    /// The candidates from best to worst. The first `running` are still in doubt.
    order: Vec<usize>,
    running: usize,
}

/// Samples until the budget is spent, or until one candidate is left and has `least` samples.
pub(super) fn run(
    question: &Question,
    candidates: &[Choice],
    least: u64,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let Question { kit, scene, hand } = *question;
    let suspects = Suspects::infer(kit, scene, hand, budget.part(INFERENCE_PART));
    let workers = Workers::new(|| Sampler::new(question));
    let mut race = Race::new(question, candidates);
    let (mut deals, mut samples_left) = (0, budget.samples);
    while !budget.is_over() && (race.running > 1 || (deals as u64) < least) {
        let running = &race.order[..race.running];
        let round = (deals / 4).min(LONGEST_ROUND / running.len()).max(FIRST_ROUND);
        let round = (round as u64).min(samples_left / running.len() as u64) as usize;
        if round == 0 {
            break;
        }
        let outcomes = workers.run(round, |sampler, deal| {
            let mut rng = Rng::stream(budget.seed, (deals + deal) as u64);
            sampler.deal(&suspects, &mut rng);
            let play_out = |&at: &usize| {
                let (action, grid) = (&candidates[at].action, &race.runners[at].grid);
                (!budget.is_over()).then(|| sampler.play_out(action, grid, rng.clone()))
            };
            running.iter().map(play_out).collect::<Option<Vec<_>>>()
        });
        deals += round;
        samples_left -= (round * running.len()) as u64;
        outcomes.iter().flatten().for_each(|outcomes| race.record(outcomes));
        race.thin();
        report(&race.standings());
    }
    race.standings()
}

impl Race {
    fn new(question: &Question, candidates: &[Choice]) -> Self {
        let mut hooks = Hooks::new(&question.kit.words);
        let runner = |candidate @ Choice { action, .. }: &Choice| {
            let mut grid = question.scene.grid.clone();
            if action.is_play() {
                grid.place(action, &question.kit.points, &mut hooks);
            }
            Runner {
                grid,
                expected: question.expect(candidate).utility,
                samples: 0,
                total: Outcome::default(),
                chance_squares: 0.0,
                differences: vec![0.0; candidates.len()],
                behind: None,
            }
        };
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order.sort_by_key(|&at| std::cmp::Reverse(candidates[at]));
        Self { runners: candidates.iter().map(runner).collect(), running: order.len(), order }
    }

    /// Adds one deal's outcome for each candidate that is running.
    fn record(&mut self, outcomes: &[Outcome]) {
        for (&at, &outcome) in self.order.iter().zip(outcomes) {
            let runner = &mut self.runners[at];
            runner.samples += 1;
            runner.total = runner.total + outcome;
            runner.chance_squares += outcome.chance * outcome.chance;
            for (&other, theirs) in self.order.iter().zip(outcomes) {
                runner.differences[other] += (outcome.utility - theirs.utility).powi(2);
            }
        }
    }

    /// Sorts the running candidates, and drops those that the leader clearly beats.
    fn thin(&mut self) {
        let (runners, running) = (&mut self.runners, &mut self.order[..self.running]);
        running.sort_by(|&a, &b| runners[b].merit().total_cmp(&runners[a].merit()));
        let leader = running[0];
        let (merit, mean) = (runners[leader].merit(), runners[leader].mean());
        for &at in &running[1..] {
            let runner = &mut runners[at];
            let (samples, gap) = (runner.samples as f64, runner.mean() + mean * -1.0);
            let variance = runner.differences[leader] / samples - gap.utility * gap.utility;
            let error = (variance.max(0.0) / (samples + STATIC_SAMPLES)).sqrt();
            if runner.samples >= FIRST_ROUND as u64 && merit - runner.merit() >= BEHIND * error {
                runner.behind = Some((leader, gap));
                self.running -= 1;
            }
        }
        running.sort_by_key(|&at| runners[at].behind.is_some());
    }

    /// A candidate's means. One that dropped out keeps its distance from whoever beat it, so that the
    /// luck of the first few deals does not show.
    fn estimate(&self, at: usize) -> Outcome {
        let runner = &self.runners[at];
        runner.behind.map_or(runner.mean(), |(leader, gap)| self.estimate(leader) + gap)
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |(place, &candidate): (usize, &usize)| {
            let runner = &self.runners[candidate];
            let samples = runner.samples as f64;
            // One more sample of even odds keeps a run of like results from looking certain.
            let scatter = runner.chance_squares - runner.mean().chance.powi(2) * samples + 0.25;
            Standing {
                candidate,
                outcome: self.estimate(candidate),
                margin: (CONFIDENCE * scatter.sqrt() / samples).min(1.0),
                samples: runner.samples,
                in_doubt: place < self.running && self.running > 1,
            }
        };
        let mut standings: Vec<_> = self.order.iter().enumerate().map(standing).collect();
        // When a candidate dropped out says little about how far behind it is.
        standings[self.running..].sort_by(|a, b| b.outcome.chance.total_cmp(&a.outcome.chance));
        standings
    }
}
