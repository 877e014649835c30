//! The settings of a computer player.

use std::time::Duration;

use tilery_crossword::{Level, Strength};

use crate::Limits;

/// How a computer player goes about its moves. Each level has its own, and a [`Match`](crate::Match)
/// can try others. All but `strength` count only above the expert's level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tactics {
    /// The level.
    pub strength: Strength,
    /// Whether the second ranking, which sees the board, picks the candidates in place of equity.
    pub ranking: bool,
    /// How many candidates are simulated. With one, nothing is.
    pub candidates: usize,
    /// How many turns a sample plays after its candidate, if not one for each player.
    pub plies: Option<usize>,
    /// Whether the opponent's last move is taken as a sign of their rack.
    pub inference: bool,
    /// How many standard errors behind the leader a candidate drops out. More uses more of the time.
    pub patience: f64,
    /// With this many tiles in the bag or fewer, every move is tried with the draws, and the endgames
    /// are solved. With `None`, not even an endgame is.
    pub solves_from: Option<usize>,
    /// The most time for a move. With this or `samples`, both replace those of the [`Limits`].
    pub time: Option<Duration>,
    /// The most samples for a move.
    pub samples: Option<u64>,
}

impl Tactics {
    /// The most tiles in the bag with which the draws can be listed.
    pub const MOST_SOLVED: usize = 4;

    /// The champion's, which the coach uses too.
    pub(crate) const CHAMPION: Self = Self {
        strength: Strength::MAX,
        ranking: true,
        candidates: 16,
        plies: None,
        inference: true,
        patience: 2.5,
        solves_from: Some(Self::MOST_SOLVED),
        time: None,
        samples: None,
    };

    /// Whether it takes all the time that it is given, on every thread.
    pub(crate) fn simulates(&self) -> bool {
        self.strength > Level::Expert.into() && (self.candidates > 1 || self.solves_from > Some(0))
    }

    /// `limits` with its own bounds, if it has any.
    pub(crate) fn within(&self, limits: &Limits) -> Limits {
        if self.time.is_none() && self.samples.is_none() {
            return limits.clone();
        }
        Limits { time: self.time, samples: self.samples, ..limits.clone() }
    }
}

impl From<Strength> for Tactics {
    fn from(strength: Strength) -> Self {
        let own = Self { strength, ..Self::CHAMPION };
        match Strength::MAX.number() - strength.number() {
            0 => own,
            1 => Self { candidates: 1, solves_from: Some(0), ..own },
            2 => Self { candidates: 1, solves_from: None, ..own },
            _ => Self { candidates: 1, solves_from: None, ranking: false, ..own },
        }
    }
}
