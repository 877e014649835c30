//! What a simulation has found out about one candidate.

use super::payoff::Payoff;

/// An [`Estimate`](crate::Estimate), in the engine's own types.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// Its place among the candidates as they were given.
    pub candidate: usize,
    /// The mean over its samples.
    pub payoff: Payoff,
    pub margin: f64,
    pub samples: u64,
    pub in_doubt: bool,
}

impl Standing {
    /// Of a candidate that has had no sample yet.
    pub(super) fn unknown(candidate: usize) -> Self {
        Self { candidate, payoff: Payoff::default(), margin: 1.0, samples: 0, in_doubt: true }
    }
}
