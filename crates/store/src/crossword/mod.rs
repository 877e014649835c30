//! Crossword's games, the players' records over them, score sheets of real games, and puzzles.

mod games;
mod links;
mod lists;
mod puzzles;
mod sheets;

pub use games::{GameId, SavedGame};
#[doc(hidden)]
pub use links::Link;
pub use lists::{GameSummary, PlayerRecord, SeatSummary};
pub use puzzles::{PuzzleCounts, PuzzleId};
pub use sheets::{SavedSheet, SheetId};
