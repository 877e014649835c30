//! Who is at the table, and who is looking.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Game, Level, Seat};

/// The name of the first person in a new game.
pub const YOU: &str = "You";

/// A place at the table, counted in seating order.
///
/// The rules crate numbers players in two more ways, so a bare number is easy to misread: a `Record`
/// begins with whoever moved first, and a `Position` with whoever is on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub(super) usize);

impl SeatId {
    /// Its place in anything that is in seating order, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    /// The seat at that place, if the game should have so many.
    pub fn at(index: usize) -> Self {
        Self(index)
    }

    pub(super) fn all(game: &Game) -> impl Iterator<Item = Self> + use<> {
        (0..game.seats().len()).map(Self)
    }

    pub(super) fn on_turn(game: &Game) -> Self {
        Self(game.on_turn())
    }
}

/// Whoever takes a snapshot or gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Seat(SeatId),
    /// Anyone at the table, such as all who can see a screen while it is handed over.
    Onlooker,
}

impl Viewer {
    pub fn seat(self) -> Option<SeatId> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Onlooker => None,
        }
    }
}

/// Who plays unless the player says: they themselves, and computers of the usual level.
pub(super) fn usual_seats(players: usize, name: Option<&str>) -> Vec<Seat> {
    let mut seats = vec![Seat::person(name.unwrap_or(YOU))];
    seats.resize(players, Seat::computer(Level::default()));
    seats
}
