//! Crossword's games, the players' records over them, score sheets of real games, reviews and puzzles.

mod games;
mod links;
mod lists;
mod puzzles;
#[doc(hidden)]
pub mod reviews;
mod sheets;

pub use games::{GameId, SavedGame};
#[doc(hidden)]
pub use links::Link;
pub use lists::{GameSummary, PlayerRecord, SeatSummary};
pub use puzzles::{PuzzleCounts, PuzzleId};
#[doc(hidden)]
pub use sheets::{ListedSheet, SheetSummary};
pub use sheets::{SavedSheet, SheetId};
