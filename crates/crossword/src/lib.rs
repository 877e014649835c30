//! The rules and records of Crossword, Tilery's 15x15 tile game.
//!
//! ```
//! use tilery_crossword::{Move, Position};
//! use tilery_lexicon::Lexicon;
//!
//! let cgp = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ABEIRTZ/ 0/0 0";
//! let view = Position::from_cgp(cgp, None)?.view();
//! let zebra = Move::parse("8D ZEBRA", &view.board, view.tiles.alphabet())?;
//! assert_eq!(view.check(&zebra, Some(&Lexicon::english()))?.total(), 52);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cgp;
mod layout;
mod notation;
mod play;
mod position;
mod rules;
mod score;
mod square;
mod view;

pub use board::{Board, Misplaced, Word};
pub use cgp::CgpError;
pub use layout::{Layout, LayoutError, Premium};
pub use notation::NotationError;
pub use play::{Face, Move, Play};
pub use position::{Hand, Impossible, Position};
pub use rules::{ChallengeRule, Clock, Level, Rules, Style, UnknownChoice};
pub use score::{Score, TileScore, WordScore};
pub use square::{BadSquare, Direction, Square};
pub use view::{Illegal, Opponent, Previous, SeatView};

use tilery_tiles::{Tile, TileSet};

/// The most players in a game.
pub const MAX_PLAYERS: usize = 4;
/// The largest score that a position or record may state, above or below zero.
pub const MAX_SCORE: i32 = 100_000_000;

/// The start of a user's text, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    text.chars().take(30).collect()
}

/// A tile as a message names it.
fn tile_name(tile: Tile, set: &TileSet) -> &str {
    tile.letter().map_or("blank", |letter| set.alphabet().spelling(letter))
}
