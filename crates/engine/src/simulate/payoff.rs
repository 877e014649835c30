//! What the end of a sample is worth to the player who is deciding.

use std::ops::{Add, Mul};

use tilery_crossword::MAX_PLAYERS;

use super::decision::Decision;
use crate::position::{PublicState, RatedMove};
use crate::stalling::{CountOut, Stalling};
use crate::tables::EIGHTHS;

/// What a point of lead adds to the utility, where a win is 1. It decides between moves that win as
/// often, so that a game that is won or lost is still played well.
pub(super) const POINT: f64 = 0.0002;

/// What a win that is certain adds to the utility: more than the points of any other move could.
const WIN_IN_HAND: f64 = 0.1;

/// One sample's result, or a sum or mean of some.
#[derive(Clone, Copy, Default)]
pub(crate) struct Payoff {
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
    pub(crate) fn static_payoff(&self, candidate: &RatedMove) -> Payoff {
        if !candidate.mv.is_play() && self.state.scoreless_turns_left() == 1 {
            let count_out = CountOut::of(self.data, self.state, self.rack);
            if candidate.mv.used == 0 && self.is_won_by_passing() {
                return self.payoff_of_passing(count_out.expected.round() as i64);
            }
            let spent = self.rack.only(candidate.mv.used);
            let gain =
                spent.points(&self.data.points) as f32 - spent.len() as f32 * count_out.mean_tile;
            let doubt = (count_out.expected - count_out.least as f32) / 4.0;
            return self.final_payoff((count_out.expected + gain).round() as i64, doubt);
        }
        let mut leaves = [0.0; MAX_PLAYERS];
        leaves[self.state.mover] = candidate.equity as f32 / EIGHTHS as f32;
        let mut state = self.state.clone();
        state.mover = state.next_seat(state.mover);
        self.payoff_going_on(&state, leaves)
    }

    /// The payoff of a game that a pass ended at once, with `lead`.
    pub(super) fn payoff_of_passing(&self, lead: i64) -> Payoff {
        let payoff = self.final_payoff(lead, 0.0);
        Payoff {
            utility: payoff.utility + if self.is_won_by_passing() { WIN_IN_HAND } else { 0.0 },
            ..payoff
        }
    }

    fn is_won_by_passing(&self) -> bool {
        Stalling::of(self.data, self.state, self.rack) == Stalling::Wins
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
fn win_chance_of_lead(lead: f64, doubt: f32) -> f64 {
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
