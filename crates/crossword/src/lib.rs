//! The rules and records of Crossword, Tilery's 15x15 tile game.
//!
//! A [`Game`] is a [`Setup`] and a list of [`Event`]s, and refuses whatever breaks a rule. A
//! [`Record`] is a score sheet, read and written as GCG, and keeps whatever was written on it. Both
//! give a [`Position`], read and written as CGP, and that gives the [`SeatView`] of the player on
//! turn. Time and chance are passed in.
//!
//! ```
//! use std::time::Duration;
//! use tilery_crossword::{Game, Move, Position, Seat, Setup};
//! use tilery_lexicon::Lexicon;
//!
//! let cgp = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ABEIRTZ/ 0/0 0";
//! let position = Position::from_cgp(cgp, None)?;
//! let seats = vec![Seat::person("Ann"), Seat::person("Ben")];
//! let mut game = Game::new(Setup::new(seats, Some(0), &position, 1)?)?;
//!
//! let zebra = Move::parse("8D ZEBRA", game.board(), position.tiles.alphabet())?;
//! game.act(zebra.into(), Duration::ZERO, &Lexicon::english())?;
//! assert_eq!(game.scores(), [52, 0]);
//! assert!(game.record().to_string().contains(">Ann: ABEIRTZ 8D ZEBRA +52 52"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cgp;
mod draft;
mod game;
mod gcg;
mod layout;
mod named;
mod notation;
mod play;
mod position;
mod puzzle;
mod record;
mod rules;
mod score;
mod square;
mod strength;
mod typed;
mod view;

pub use board::{Board, Misplaced, Word};
pub use cgp::{CgpError, ImportedPosition};
pub use draft::{Draft, Laid};
pub use game::{Action, Ending, Event, Game, Refusal, Seat, Setup, SetupError};
pub use gcg::{Exported, GcgError, Imported, Warning};
pub use layout::{Layout, LayoutError, Premium};
pub use named::Named;
pub use notation::NotationError;
pub use play::{Face, Move, Play};
pub use position::{Hand, Impossible, Position};
pub use puzzle::{Goal, Puzzle};
pub use record::{
    Description, Doubt, DoubtKind, Entry, EntryKind, Player, Record, Ruling, Unrecordable,
};
pub use rules::{ChallengeRule, Clock, Level, Rules, Style, UnknownChoice};
pub use score::{Score, TileScore, WordScore};
pub use square::{BadSquare, Direction, Square};
pub use strength::Strength;
pub use typed::Typed;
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
