//! What a simulation is asked.

use crate::Tactics;
use crate::data::EngineData;
use crate::position::{CompactRack, PublicState};

/// A turn to be decided, as its player sees it.
pub(crate) struct Decision<'a> {
    pub data: &'a EngineData,
    pub state: &'a PublicState,
    pub rack: CompactRack,
    pub tactics: &'a Tactics,
}

impl Decision<'_> {
    /// How many turns a sample plays after its candidate.
    #[inline]
    pub(super) fn plies(&self) -> usize {
        self.tactics.plies.unwrap_or(self.state.players)
    }
}

/// What the answer is for, which decides where the work goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A move to make. Only the first place matters, and the work stops once that is clear.
    FindBest,
    /// Figures to show: for the `first` candidates as they were given, and for the `best` of all.
    Show { first: usize, best: usize },
}

impl Aim {
    /// Whether the answer has that `candidate`, when it is in that `place`.
    pub(super) fn shows(self, candidate: usize, place: usize) -> bool {
        match self {
            Self::FindBest => place == 0,
            Self::Show { first, best } => candidate < first || place < best,
        }
    }
}
