//! What a front end can ask of a game, and what comes of it.

use serde::{Deserialize, Serialize};
use tilery_crossword::{Illegal, Move, Play, Refusal};

use super::hint::Hint;
use super::phrases::CHANGED_OUTSIDE;
use super::seat::SeatId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Play, exchange or pass.
    Move(Move),
    /// Play, and if only the word list is against that, add its words to the player's own first.
    AddAndPlay(Play),
    Challenge,
    /// Let the play that went out stand.
    Accept,
    Resign,
    /// Take back the latest turn of a person, with all that computers did after it.
    Undo,
    /// Ask for one more step toward the best move, which marks the game as played with help.
    Hint,
    /// The same with all its steps at once.
    WholeHint,
    /// Mark the game as played with help, before its analysis is shown.
    TakeHelp,
    /// The person on turn has the screen now, and nobody else is looking.
    ShowRack,
    /// Let a computer whose search failed begin again.
    RetrySearch,
}

/// What came of a command that was carried out.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Turn(Turn),
    /// A turn was taken back, and the game's mark is as it was.
    Undone,
    /// A turn was taken back, and that has marked the game as played with help.
    UndoneAndMarked,
    /// In a shared game, the others must agree first.
    UndoAsked,
    Hint(Hint),
    /// The next snapshot shows all that there is to tell.
    Done,
}

/// Something that a player did, once it is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub seat: SeatId,
    pub kind: TurnKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TurnKind {
    Play,
    /// With the words that came off. If there are none, the play stood.
    Challenge(Vec<String>),
    /// They passed the limit on overtime, and have lost.
    OutOfTime,
    Other,
}

/// Why something did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("all that is left is to accept the play or challenge it")]
    NothingToHint,
    #[error(transparent)]
    NotSaved(#[from] tilery_store::Error),
    /// Another copy of the program has played on, or an import has put another game under this
    /// number. The session now holds that game, whose seats, tiles and words may all be others.
    #[error("{CHANGED_OUTSIDE}, and this is how it stands now")]
    Changed,
    /// The same, but there is nothing that the session could go on with.
    #[error("{CHANGED_OUTSIDE}, and can't go on: {0:#}")]
    Gone(anyhow::Error),
    /// The name is that of the computer.
    #[error("{0} could not move, because its search failed. The game is as it was")]
    SearchFailed(String),
    #[error("the word list can't be read: {0:#}")]
    WordList(anyhow::Error),
}

impl Failure {
    /// Whether [`Command::AddAndPlay`] would get past this.
    pub fn is_unknown_word(&self) -> bool {
        matches!(self, Self::Refused(Refusal::Illegal(Illegal::NotWords(_))))
    }
}
