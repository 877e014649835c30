//! All that has been found out about one move, and what to look at next.

use super::deals::Deal;
use super::finding::{Certainty, Effort, Finding};
use crate::position::CompactMove;
use crate::simulate::payoff::{POINT, Payoff};

/// The static evaluation counts for this many deals, until all have been tried.
const STATIC_DEALS: f64 = 5.0;
/// How much the difference between two moves varies from deal to deal.
const DEAL_VARIANCE: f64 = 0.1;
/// The errors of a shallow search are much the same in each deal, so this much of their sum counts.
const SHARED_ERROR: f64 = 0.6;

pub(super) struct Hearing {
    pub mv: CompactMove,
    /// The utility that static evaluation expects.
    expected: f64,
    /// One for each of the first deals. Every move meets them in the same order.
    pub findings: Vec<Finding>,
    /// The positions that those took.
    pub work: u64,
    /// The share of all deals that they are, and their means.
    seen: f64,
    pub mean: Payoff,
    /// How far the utility may be off for want of depth.
    shallowness: f64,
    /// The least and the most that the win chance can turn out to be.
    pub bounds: [f64; 2],
    /// The best guess at the utility.
    pub utility: f64,
}

/// One look at one deal.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub deal: usize,
    pub effort: Effort,
    /// The most work that it should take.
    pub work: u64,
}

impl Hearing {
    pub(super) fn new(mv: CompactMove, expected: f64) -> Self {
        Self {
            mv,
            expected,
            findings: Vec::new(),
            work: 0,
            seen: 0.0,
            mean: Payoff::default(),
            shallowness: 0.0,
            bounds: [0.0, 1.0],
            utility: expected,
        }
    }

    /// Deals that are new must come in their order.
    pub(super) fn record(&mut self, deal: usize, finding: Finding, work: u64) {
        self.work += work;
        if deal == self.findings.len() {
            self.findings.push(finding);
        } else if let Some(known) = self.findings.get_mut(deal) {
            *known = finding;
        }
    }

    /// Works out the sums again, after some findings were recorded.
    pub(super) fn sum_up(&mut self, deals: &[Deal]) {
        let sum = |of: &dyn Fn(&Finding) -> f64| {
            self.findings
                .iter()
                .zip(deals)
                .map(|(finding, deal)| deal.chance * of(finding))
                .sum::<f64>()
        };
        let seen = sum(&|_| 1.0).max(f64::MIN_POSITIVE);
        let (chance, lead) = (sum(&|it| it.chance) / seen, sum(&|it| it.lead) / seen);
        self.bounds = [sum(&|it| it.bounds()[0]), 1.0 - sum(&|it| 1.0 - it.bounds()[1])];
        self.shallowness = sum(&uncertainty) / seen;
        self.seen = if self.findings.len() == deals.len() { 1.0 } else { seen };
        self.mean = Payoff { chance, lead, utility: chance + POINT * lead };
    }

    /// For each number of deals, how much better those first ones went for this move than all did.
    pub(super) fn luck(&self, deals: &[Deal]) -> Vec<f64> {
        let (mut seen, mut total) = (0.0, 0.0);
        let so_far = self.findings.iter().zip(deals).map(|(finding, deal)| {
            seen += deal.chance;
            total += deal.chance * (finding.chance + POINT * finding.lead);
            total / seen - self.mean.utility
        });
        std::iter::once(0.0).chain(so_far).collect()
    }

    /// Guesses the utility afresh. A move that has met only some deals is spared their `luck`.
    pub(super) fn estimate(&mut self, luck: &[f64]) {
        let (count, unseen) = (self.findings.len() as f64, 1.0 - self.seen);
        let tried = self.mean.utility - luck.get(self.findings.len()).unwrap_or(&0.0);
        let guess = (tried * count + self.expected * STATIC_DEALS) / (count + STATIC_DEALS);
        self.utility = self.seen * self.mean.utility + unseen * guess;
    }

    /// How far the utility may be off for want of deals.
    pub(super) fn sampling_error(&self) -> f64 {
        (DEAL_VARIANCE * (1.0 - self.seen) / (self.findings.len() as f64 + STATIC_DEALS)).sqrt()
    }

    /// How far it may be off in all. It is zero only when there is no more to find out.
    pub(super) fn error(&self) -> f64 {
        self.sampling_error() + self.shallowness
    }

    /// What moves are ranked by. A guess must be ahead by part of its error to displace a surer one.
    pub(super) fn merit(&self) -> f64 {
        self.utility - self.error() / 2.0
    }

    /// The looks that could come next, with the most telling for its work last. Every deal is seen before any
    /// is looked at more deeply.
    pub(super) fn next_looks(&self, deals: &[Deal], first_effort: Effort) -> Vec<Look> {
        let look = |deal: usize, effort: Effort| {
            let replies = if self.mv.is_play() { 1 } else { effort.replies().min(64) };
            Look { deal, effort, work: effort.work().saturating_mul(replies as u64) }
        };
        let count = self.findings.len();
        if count < deals.len() {
            return (count..deals.len().min(2 * count + 2))
                .rev()
                .map(|deal| look(deal, first_effort))
                .collect();
        }
        let open = (0..count).filter(|&deal| self.findings[deal].certainty != Certainty::Exact);
        let mut looks: Vec<_> =
            open.map(|deal| look(deal, self.findings[deal].effort.next())).collect();
        let worth = |look: &Look| {
            deals[look.deal].chance * uncertainty(&self.findings[look.deal]) / look.work as f64
        };
        looks.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
        let least = looks.last().map_or(0.0, |best| worth(best) / 4.0);
        looks.retain(|look| worth(look) >= least);
        looks
    }
}

/// How far the utility of one deal may be off.
fn uncertainty(finding: &Finding) -> f64 {
    let of_lead = POINT * finding.effort.doubt();
    match finding.certainty {
        Certainty::Open => {
            SHARED_ERROR * (finding.chance * (1.0 - finding.chance)).sqrt() + of_lead
        }
        Certainty::Decided => of_lead,
        Certainty::Exact => 0.0,
    }
}
