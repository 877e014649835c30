//! The pre-endgame. With a few tiles in the bag or none, each way for them to lie can be listed, and the
//! endgame that follows a move can be solved.
//!
//! A thousand moves times hundreds of deals is far too many endgames, so the search is best-first. Each
//! move gets work in step with its chance of proving to be the best: at first a play-out of two deals,
//! then more deals, then ever deeper searches of those that are close. No move is ever dropped, so a
//! forced win is found however low its equity, given the time.

mod deals;
mod finding;
mod hearing;
mod probe;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::decision::{Aim, Decision};
use super::per_thread::PerThread;
use super::standing::{DrawStanding, Standing};
use crate::Tactics;
use crate::confidence::Z_95;
use crate::endgame::POSITIONS_PER_SAMPLE;
use crate::limits::Budget;
use crate::position::RatedMove;
use deals::Deal;
use finding::{Certainty, Effort};
use hearing::{Hearing, Look};
use probe::Prober;

/// The least work of a round, in positions. Later ones add an eighth to all the work before them.
const FIRST_ROUND: u64 = 400;
/// A win that is proven is still searched until this much is spent, for a wider one.
const LEAST_WORK: u64 = 20_000;
/// A claim halves this many places from the front, and goes on falling. Otherwise the hundreds of moves at
/// the back would together take all the time, however small the chance of each.
const FRONT_PLACES: f64 = 3.0;
/// A move that is to be shown has at least this claim, where the leader's is 1.
const SHOWN_CLAIM: f64 = 0.05;
/// With more tiles in the bag than this, the draws are too many to show.
const MOST_SHOWN_TILES: usize = 2;

/// Whether every way for the tiles to lie can be tried.
pub(crate) fn applies(decision: &Decision) -> bool {
    let state = decision.state;
    let is_few = |most: usize| state.bag <= most.min(Tactics::MOST_SOLVED);
    state.players == 2 && decision.tactics.solves_from.is_some_and(is_few)
}

struct Court {
    deals: Vec<Deal>,
    hearings: Vec<Hearing>,
    /// The candidates from best to worst.
    order: Vec<usize>,
    aim: Aim,
    first_effort: Effort,
}

/// Searches until the budget is spent, or all that `aim` asks for is proven.
pub(super) fn run(
    decision: &Decision,
    candidates: &[RatedMove],
    aim: Aim,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let mut court = Court::new(decision, candidates, aim, budget.seed);
    let workers = PerThread::new(|| Prober::new(decision, budget));
    let (mut spent, allowed) = (0_u64, budget.samples.saturating_mul(POSITIONS_PER_SAMPLE));
    while !budget.is_over() && !court.is_settled(spent) {
        let looks = court.plan(FIRST_ROUND.max(spent / 8), allowed.saturating_sub(spent));
        if looks.is_empty() {
            break;
        }
        let found = workers.run(looks.len(), |prober, job| {
            let (hearing, look) = (&court.hearings[looks[job].0], looks[job].1);
            let known = hearing.findings.get(look.deal).copied().unwrap_or_default();
            let found = (!budget.is_over())
                .then(|| prober.look(&hearing.mv, &court.deals[look.deal], look.effort, known));
            // A search that the clock cut short may be worse than the one before.
            found.filter(|_| !budget.is_over())
        });
        for (&(candidate, look), found) in looks.iter().zip(found) {
            if let Some((finding, work)) = found {
                court.hearings[candidate].record(look.deal, finding, work);
                spent += work;
            }
        }
        court.rank(looks.iter().map(|&(candidate, _)| candidate).collect());
        if aim != Aim::FindBest {
            report(&court.standings(decision));
        }
    }
    court.standings(decision)
}

impl Court {
    fn new(decision: &Decision, candidates: &[RatedMove], aim: Aim, seed: u64) -> Self {
        let hearing =
            |rated: &RatedMove| Hearing::new(rated.mv, decision.static_payoff(rated).utility);
        let mut deals = Deal::all(decision, seed);
        // What is shown must add up from its draws, and with one tile left a count of them is the answer.
        if aim == Aim::FindBest && decision.tactics.inference && decision.state.bag > 1 {
            Deal::infer(&mut deals, decision);
        }
        let mut court = Self {
            deals,
            hearings: candidates.iter().map(hearing).collect(),
            order: (0..candidates.len()).collect(),
            aim,
            first_effort: if decision.state.bag == 0 { Effort::FORECAST } else { Effort::PLAY_OUT },
        };
        court.rank(Vec::new());
        court
    }

    /// Sorts the candidates again, after those that `changed` were looked at.
    fn rank(&mut self, mut changed: Vec<usize>) {
        changed.sort_unstable();
        changed.dedup();
        for candidate in changed {
            self.hearings[candidate].sum_up(&self.deals);
        }
        let fullest =
            self.order.iter().min_by_key(|&&at| Reverse(self.hearings[at].findings.len()));
        let luck = fullest.map(|&at| self.hearings[at].luck(&self.deals)).unwrap_or_default();
        for hearing in &mut self.hearings {
            hearing.estimate(&luck);
        }
        let merits: Vec<_> = self.hearings.iter().map(Hearing::merit).collect();
        self.order.sort_by(|&a, &b| merits[b].total_cmp(&merits[a]));
    }

    /// The candidates that the caller is to see, from best to worst.
    fn shown(&self) -> impl Iterator<Item = usize> {
        // A move that has not been looked at can lead on its equity alone, but has nothing to show.
        let (seen, unseen): (Vec<usize>, Vec<usize>) = self
            .order
            .iter()
            .partition(|&&at| self.aim == Aim::FindBest || !self.hearings[at].findings.is_empty());
        let places = seen.into_iter().chain(unseen).enumerate();
        places.filter(|&(place, at)| self.aim.shows(at, place)).map(|(_, at)| at)
    }

    /// Whether no move can win more often than the leader, and all that is to be shown is exact.
    fn is_settled(&self, spent: u64) -> bool {
        let sure = self.hearings[self.order[0]].bounds[0] + 1e-9;
        let is_exact = |at: usize| self.hearings[at].error() == 0.0;
        self.order[1..].iter().all(|&at| self.hearings[at].bounds[1] <= sure)
            && spent >= LEAST_WORK
            && (self.aim == Aim::FindBest || self.shown().all(is_exact))
    }

    /// The looks of the next round: about `work` of them, and no more than is `left`.
    fn plan(&self, work: u64, mut left: u64) -> Vec<(usize, Look)> {
        let leader = &self.hearings[self.order[0]];
        let mut claims = vec![0.0; self.hearings.len()];
        for (place, &at) in self.order.iter().enumerate() {
            let hearing = &self.hearings[at];
            let error = hearing.error();
            let errors_behind =
                (leader.utility - hearing.utility).max(0.0) / (error + leader.error() / 2.0 + 1e-9);
            let mut claim = 1.0 / (1.0 + errors_behind * errors_behind).powi(2);
            claim /= 1.0 + place as f64 / FRONT_PLACES;
            if self.aim.shows(at, place) {
                claim = if hearing.findings.is_empty() { 1e9 } else { claim.max(SHOWN_CLAIM) };
            }
            claims[at] = claim * error;
        }
        // The next look goes to whoever would then have had the least work for their claim. The bits of
        // positive floats are in the same order as the floats.
        let entry = |at: usize, work: u64| ((claims[at] / work as f64).to_bits(), Reverse(at));
        let mut had: Vec<u64> = self.hearings.iter().map(|hearing| hearing.work + 1).collect();
        let mut queue: BinaryHeap<_> =
            (0..had.len()).filter(|&at| claims[at] > 0.0).map(|at| entry(at, had[at])).collect();
        let mut waiting: Vec<Option<Vec<Look>>> = vec![None; had.len()];
        let (mut looks, mut planned) = (Vec::new(), 0);
        while planned < work
            && let Some((_, Reverse(at))) = queue.pop()
        {
            let is_first_call = waiting[at].is_none();
            let own = waiting[at].get_or_insert_with(|| {
                self.hearings[at].next_looks(&self.deals, self.first_effort)
            });
            if !is_first_call {
                let Some(look) = own.pop().filter(|look| look.work <= left) else { continue };
                (had[at], left, planned) =
                    (had[at] + look.work, left - look.work, planned + look.work);
                looks.push((at, look));
            }
            match own.last() {
                Some(next) => queue.push(entry(at, had[at].saturating_add(next.work))),
                // What it needs next depends on what these looks find, and others must not get ahead.
                None if looks.len() >= 32 => break,
                None => {}
            }
        }
        looks
    }

    fn standings(&self, decision: &Decision) -> Vec<Standing> {
        let shows_draws = (1..=MOST_SHOWN_TILES).contains(&decision.state.bag);
        let standing = |candidate: usize| {
            let Hearing { findings, mean, .. } = &self.hearings[candidate];
            let (mut margin, mut draws) =
                (Z_95 * self.hearings[candidate].sampling_error(), Vec::new());
            for (at, deal) in self.deals.iter().enumerate() {
                let chance = findings.get(at).map_or(mean.chance, |finding| finding.chance);
                if findings.get(at).is_some_and(|finding| finding.certainty == Certainty::Open) {
                    margin += deal.chance * chance.min(1.0 - chance);
                }
                if shows_draws && !findings.is_empty() {
                    draws.push(DrawStanding { tiles: deal.bag, ways: deal.ways, chance });
                }
            }
            draws.sort_by(|a, b| a.tiles[..].cmp(&b.tiles[..]));
            let margin = if findings.is_empty() { 1.0 } else { margin.min(1.0) };
            Standing {
                replies: None,
                candidate,
                payoff: *mean,
                margin,
                margin_behind: margin,
                samples: findings.len() as u64,
                in_doubt: self.hearings[candidate].error() > 0.0,
                draws,
            }
        };
        self.shown().map(standing).collect()
    }
}
