//! A game at one moment, with only what one viewer may know: no other rack, no draw and no seed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilery_crossword::{Illegal, Level, Move, Play, SeatView};

use super::finished::GameResult;
use super::score_sheet::ScoreSheet;
use super::seat::{SeatId, Viewer};
use crate::portable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub viewer: Viewer,
    /// In seating order.
    pub players: Vec<PlayerState>,
    pub on_turn: SeatId,
    pub phase: Phase,
    /// The board, the rules, the viewer's rack and the tiles that they can't see. An onlooker's rack
    /// is empty.
    #[serde(with = "portable::view")]
    pub view: SeatView,
    /// How many tiles are in the bag.
    pub bag: usize,
    /// The name of the word list.
    pub words: String,
    /// The latest play, unless it came off.
    pub last_play: Option<Play>,
    pub sheet: Arc<ScoreSheet>,
    /// Whether the player on turn may challenge the latest play.
    pub is_open_to_challenge: bool,
    pub undo: UndoState,
    /// Whether the game is marked as played with help.
    pub is_helped: bool,
    /// The position as CGP, with no rack but the viewer's, and that only on their turn.
    pub cgp: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerState {
    pub seat: SeatId,
    pub name: String,
    /// A person has none.
    pub level: Option<Level>,
    pub score: i32,
    pub rank: usize,
    /// How many tiles they hold.
    pub tiles: usize,
    /// What their clock shows, if the game has clocks. It is negative in overtime.
    pub millis_left: Option<i64>,
}

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The person on turn, to take the screen. Their rack is face down and their clock stands.
    HandOver,
    /// A person's move.
    Move,
    /// A person, to accept or challenge the play that went out.
    Acceptance,
    Computer,
    /// Anyone, to let the computer try again.
    SearchFailed,
    Over(GameResult),
}

/// What an undo would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UndoState {
    Impossible,
    /// It would gain nothing, or the game is marked already.
    Free,
    /// It would mark the game as played with help.
    Marks,
}

impl Snapshot {
    pub fn player_on_turn(&self) -> &PlayerState {
        &self.players[self.on_turn.index()]
    }

    /// Whether the game waits for the viewer.
    pub fn is_viewers_turn(&self) -> bool {
        self.viewer == Viewer::Seat(self.on_turn)
            && matches!(self.phase, Phase::Move | Phase::Acceptance)
    }

    /// Whether the viewer may play, exchange or pass.
    pub fn may_move(&self) -> bool {
        self.is_viewers_turn() && self.phase == Phase::Move
    }

    /// Says why not even one tile may be exchanged, if that is so.
    pub fn check_exchange(&self) -> Result<(), Illegal> {
        let one_tile = self.view.rack.iter().take(1).copied().collect();
        self.view.check(&Move::Exchange(one_tile), None).map(drop)
    }

    pub fn may_challenge(&self) -> bool {
        self.is_viewers_turn() && self.is_open_to_challenge
    }

    /// Whether the words of that line of the sheet may be looked up: not while that would tell
    /// whether to challenge them.
    pub fn may_look_up(&self, line: usize) -> bool {
        !self.is_open_to_challenge || line + 1 < self.sheet.lines.len()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// How many of the players are people.
    pub fn people(&self) -> usize {
        self.players.iter().filter(|player| player.level.is_none()).count()
    }
}
