//! What a player asks for, and what is saved once the rules allow it.

use serde::{Deserialize, Serialize};
use tilery_tiles::Tile;

use crate::{Illegal, Move};

/// Something that the player on turn does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Play, exchange or pass.
    Move(Move),
    /// Challenge the latest play.
    Challenge,
    /// Let the play that went out stand, which ends the game. A pass does the same.
    Accept,
    /// Give up, which ends the game.
    Resign,
}

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

/// An action together with its outcome, so that it replays without chance or a word list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub(super) what: Happening,
    /// The time that it took, in a game with clocks.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) millis: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Happening {
    Move { made: Move, drawn: Vec<Tile> },
    Challenge { play_was_valid: bool },
    Accept,
    Resign,
    OutOfTime,
}

fn is_zero(millis: &u32) -> bool {
    *millis == 0
}

/// Why an [`Action`] or a saved [`Event`] is refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The named player went out, and that must be answered first.
    #[error("{0} went out: accept the play or challenge it")]
    AcceptOrChallenge(String),
    /// Nobody has gone out.
    #[error("there is no last play to accept")]
    NothingToAccept,
    /// The challenge rule is void.
    #[error("this game has no challenges: invalid words are refused")]
    NoChallenges,
    /// The latest event is not another player's play.
    #[error("only the play just made can be challenged, and only once")]
    NothingToChallenge,
    /// No person has moved yet.
    #[error("there is no turn to undo")]
    NothingToUndo,
    /// A saved event draws tiles that the bag could not have given.
    #[error("the tiles drawn don't match the bag")]
    BadDraw,
}
