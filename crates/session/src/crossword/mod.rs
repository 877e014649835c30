//! Crossword: a game in play, what each seat may know of it, and the games that are saved.
//!
//! A front end gets a [`Session`] from [`Crossword`], gives it [`Command`]s, lets it
//! [`tick`](Session::tick), and draws its [`Snapshot`]s.

pub mod phrases;
pub mod shared;

mod all_seeing;
mod choices;
mod command;
mod computer;
mod finished;
mod game_options;
mod games;
mod hint;
mod line;
mod live;
mod new_game;
mod preview;
mod score_sheet;
mod seat;
mod session;
mod snapshot;
mod state;

pub use all_seeing::{AllSeeing, WholeGame};
pub use choices::{Choices, TOURNAMENT_CLOCK, USUAL_OVERTIME_LIMIT};
pub use command::{Command, Failure, Reply, Turn, TurnKind};
pub use computer::{Computer, Sitter};
pub use finished::{End, FinishedGame, GameResult, Placing};
pub use game_options::{GameOptions, IfInProgress};
pub use games::{Crossword, Opened};
pub use hint::{Hint, main_word, marked};
pub use line::Line;
pub use live::LiveGame;
pub use new_game::NewGame;
pub use preview::Preview;
pub use score_sheet::{ScoreSheet, SheetLine};
pub use seat::{SeatId, Viewer, YOU};
pub use session::Session;
pub use snapshot::{Phase, PlayerState, Snapshot, UndoState};
pub use state::State;
pub use tilery_store::crossword::{GameId, GameSummary, PlayerRecord, SeatSummary};

pub(crate) use session::ChooseMove;
