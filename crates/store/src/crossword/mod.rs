//! Crossword's games, and the players' records over them.

mod games;
mod lists;

pub use games::{GameId, SavedGame};
pub use lists::{GameSummary, PlayerRecord, SeatSummary};
