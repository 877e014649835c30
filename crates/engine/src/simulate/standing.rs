//! What a simulation has found out about one candidate.

use super::payoff::Payoff;
use super::replies::Replies;
use crate::position::CompactRack;

/// An [`Estimate`](crate::Estimate), in the engine's own types.
#[derive(Clone)]
pub(crate) struct Standing {
    /// Its place among the candidates as they were given.
    pub candidate: usize,
    /// The mean over its samples.
    pub payoff: Payoff,
    pub margin: f64,
    /// Its part in the margin of its distance from the leader. Where they met the same deals, that is far
    /// less than their own margins.
    pub margin_behind: f64,
    pub samples: u64,
    pub in_doubt: bool,
    pub draws: Vec<DrawStanding>,
    pub replies: Option<Replies>,
}

/// A [`Draw`](crate::Draw), likewise.
#[derive(Clone, Copy)]
pub(crate) struct DrawStanding {
    pub tiles: CompactRack,
    pub ways: u32,
    pub chance: f64,
}

impl Standing {
    /// Of a candidate that has had no sample yet.
    pub(super) fn unknown(candidate: usize) -> Self {
        Self {
            candidate,
            payoff: Payoff::default(),
            margin: 1.0,
            margin_behind: 1.0,
            samples: 0,
            in_doubt: true,
            draws: Vec::new(),
            replies: None,
        }
    }
}
