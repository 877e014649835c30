//! An undo in a shared game, which needs every person's consent.

use serde::Serialize;

use crate::crossword::SeatId;

/// It lapses with the next turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UndoRequest {
    pub asked_by: SeatId,
    /// Those who have not answered.
    pub awaited: Vec<SeatId>,
    pub refused_by: Option<SeatId>,
}

impl UndoRequest {
    /// Whether any of `seats` is still to answer.
    pub fn awaits(&self, seats: &[SeatId]) -> bool {
        self.refused_by.is_none() && seats.iter().any(|seat| self.awaited.contains(seat))
    }
}
