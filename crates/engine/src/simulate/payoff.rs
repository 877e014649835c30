//! What the end of a sample is worth to the player who is deciding.

use std::ops::{Add, Mul};

use tilery_crossword::MAX_PLAYERS;

use super::decision::Decision;
use crate::position::{PublicState, RatedMove};
use crate::tables::EIGHTHS;

/// What a point of lead adds to the utility, where a win is 1. It decides between moves that win as
/// often, so that a game that is won or lost is still played well.
const POINT: f64 = 0.0002;

/// One sample's result, or a sum or mean of some.
#[derive(Clone, Copy, Default)]
pub(super) struct Payoff {
    /// The chance of a win.
    pub chance: f64,
    pub lead: f64,
    /// What candidates are compared by.
    pub utility: f64,
}

impl Decision<'_> {
    /// The payoff of a game that goes on from `state`, with the players' `leaves` worth that much.
    pub(super) fn payoff_going_on(
        &self,
        state: &PublicState,
        leaves: [f32; MAX_PLAYERS],
    ) -> Payoff {
        let me = self.state.mover;
        let total =
            |seat: usize| (state.scores[seat] - self.state.scores[me]) as f32 + leaves[seat];
        let totals: [f32; MAX_PLAYERS] = std::array::from_fn(total);
        let chance = self.data.tables.win_chances.chance_of(me, state, &totals).into();
        let others = (0..state.players).filter(|&seat| seat != me).map(total).reduce(f32::max);
        let lead = f64::from(totals[me] - others.unwrap_or(-self.state.scores[me] as f32));
        Payoff { chance, lead, utility: chance + POINT * lead }
    }

    /// The payoff that static evaluation expects of a candidate.
    pub(super) fn static_payoff(&self, candidate: &RatedMove) -> Payoff {
        let mut leaves = [0.0; MAX_PLAYERS];
        leaves[self.state.mover] = candidate.equity as f32 / EIGHTHS as f32;
        self.payoff_going_on(
            &PublicState { mover: self.state.next_seat(self.state.mover), ..self.state.clone() },
            leaves,
        )
    }

    /// The payoff of a game that ended with `lead`, give or take `doubt` points.
    pub(super) fn final_payoff(&self, lead: i64, doubt: f32) -> Payoff {
        let lead = lead as f64;
        let won =
            |doubt| if self.state.players == 1 { 1.0 } else { win_chance_of_lead(lead, doubt) };
        Payoff { chance: won(0.0), lead, utility: won(doubt) + POINT * lead }
    }
}

/// The chance that a final `lead` is a win, if it may be off by `doubt` points: a logistic curve,
/// which with no doubt is a step from 0 to 1.
pub(super) fn win_chance_of_lead(lead: f64, doubt: f32) -> f64 {
    1.0 / (1.0 + libm::exp(-lead / f64::from(doubt).max(f64::EPSILON)))
}

impl Add for Payoff {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            lead: self.lead + other.lead,
            utility: self.utility + other.utility,
        }
    }
}

impl Mul<f64> for Payoff {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { chance: self.chance * times, lead: self.lead * times, utility: self.utility * times }
    }
}
