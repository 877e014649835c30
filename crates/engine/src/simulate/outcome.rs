//! What the end of a sample is worth to the player who is deciding.

use std::ops::{Add, Mul};

use tilery_crossword::MAX_PLAYERS;

use super::Question;
use crate::board::{Choice, Scene};
use crate::value::EIGHTHS;

/// What a point of lead adds to the utility, where a win is 1. It decides between moves that win as
/// often, so that a game that is won or lost is still played well.
const POINT: f64 = 0.0002;

/// One sample's result, or a sum or mean of some.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    /// The chance of a win.
    pub chance: f64,
    pub lead: f64,
    /// What candidates are compared by.
    pub utility: f64,
}

impl Question<'_> {
    /// The outcome of a game that goes on from `scene`, with the players' `leaves` worth that much.
    pub(super) fn judge(&self, scene: &Scene, leaves: [f32; MAX_PLAYERS]) -> Outcome {
        let me = self.scene.mover;
        let standing =
            |seat: usize| (scene.scores[seat] - self.scene.scores[me]) as f32 + leaves[seat];
        let standings: [f32; MAX_PLAYERS] = std::array::from_fn(standing);
        let chance = self.kit.tables.wins.chance_of(me, scene, &standings).into();
        let others = (0..scene.players).filter(|&seat| seat != me).map(standing).reduce(f32::max);
        let lead = f64::from(standings[me] - others.unwrap_or(-self.scene.scores[me] as f32));
        Outcome { chance, lead, utility: chance + POINT * lead }
    }

    /// The outcome that static evaluation expects of a candidate.
    pub(super) fn expect(&self, candidate: &Choice) -> Outcome {
        let mut leaves = [0.0; MAX_PLAYERS];
        leaves[self.scene.mover] = candidate.equity as f32 / EIGHTHS as f32;
        self.judge(
            &Scene { mover: self.scene.after(self.scene.mover), ..self.scene.clone() },
            leaves,
        )
    }

    /// The outcome of a game that ended with `lead`, give or take `doubt` points.
    pub(super) fn result(&self, lead: i64, doubt: f32) -> Outcome {
        let lead = lead as f64;
        let won = |doubt| if self.scene.players == 1 { 1.0 } else { softened(lead, doubt) };
        Outcome { chance: won(0.0), lead, utility: won(doubt) + POINT * lead }
    }
}

/// The chance that a final `lead` is a win, if it may be off by `doubt` points.
pub(super) fn softened(lead: f64, doubt: f32) -> f64 {
    1.0 / (1.0 + (-lead / f64::from(doubt).max(f64::EPSILON)).exp())
}

impl Add for Outcome {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            lead: self.lead + other.lead,
            utility: self.utility + other.utility,
        }
    }
}

impl Mul<f64> for Outcome {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self { chance: self.chance * times, lead: self.lead * times, utility: self.utility * times }
    }
}
