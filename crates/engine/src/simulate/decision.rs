//! What a simulation is asked.

use crate::data::EngineData;
use crate::position::{CompactRack, PublicState};

/// A turn to be decided, as its player sees it.
pub(crate) struct Decision<'a> {
    pub data: &'a EngineData,
    pub state: &'a PublicState,
    pub rack: CompactRack,
}

/// What the answer is for, which decides where the work goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A move to make. Only the first place matters, and the work stops once that is clear.
    FindBest,
    /// Figures to show, for every candidate.
    RankAll,
}
