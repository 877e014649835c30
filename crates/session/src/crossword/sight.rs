//! Whose rack is face up, and so what the screen may give away.

use tilery_crossword::{Position, Record};
use tilery_tiles::Rack;

use super::Table;

/// What has been uncovered at a table where several people share a screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Uncovered {
    Nothing,
    /// The rack of this seat, for as long as it is on turn.
    Rack(usize),
    /// Every rack, all the time, as a script sees them.
    Everything,
}

impl Table {
    /// The seats of the people at the table.
    pub fn people(&self) -> Vec<usize> {
        let seats = self.game().seats();
        (0..seats.len()).filter(|&seat| seats[seat].level.is_none()).collect()
    }

    /// The seat whose rack is face up, if any is.
    pub fn viewer(&self) -> Option<usize> {
        let on_turn = self.game().on_turn();
        match (self.people().as_slice(), self.uncovered) {
            ([], _) | (_, Uncovered::Everything) => Some(on_turn),
            (&[only], _) => Some(only),
            (_, uncovered) => (uncovered == Uncovered::Rack(on_turn)).then_some(on_turn),
        }
    }

    /// Whether a person is on turn, with their rack in sight.
    pub fn is_persons_turn(&self) -> bool {
        self.computer_on_turn().is_none() && self.viewer().is_some()
    }

    /// The person on turn says that nobody else is looking.
    pub fn uncover_rack(&mut self) {
        if self.computer_on_turn().is_none() && self.uncovered != Uncovered::Everything {
            self.uncovered = Uncovered::Rack(self.game().on_turn());
        }
    }

    /// Gives up hiding racks, for a front end that prints them all.
    pub fn uncover_everything(&mut self) {
        self.uncovered = Uncovered::Everything;
    }

    pub(super) fn cover_racks(&mut self) {
        if self.uncovered != Uncovered::Everything {
            self.uncovered = Uncovered::Nothing;
        }
    }

    /// The position with no rack but the one in sight, and that only on its own turn.
    pub fn position_in_sight(&self) -> Position {
        let mut position = self.game().position();
        for hand in position.hands.iter_mut().skip(usize::from(self.is_persons_turn())) {
            hand.rack = Rack::default();
        }
        position
    }

    /// The record so far, with only the tiles that whoever is at the screen may know.
    pub fn record_in_sight(&self) -> Record {
        let game = self.game();
        if game.is_over() || self.people().is_empty() {
            return game.record();
        }
        game.record_seen_by(self.viewer())
    }
}
