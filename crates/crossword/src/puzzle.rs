//! A position with an answer, to practise on.

use serde::{Deserialize, Serialize};

use crate::{Move, Position};

/// A position, and the move to find in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, with the solver on turn.
    pub position: Position,
    /// What is asked.
    pub goal: Goal,
    /// The best move.
    pub answer: Move,
}

/// What a [`Puzzle`] asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// The play that uses all seven tiles.
    Bingo,
    /// The only move that wins, with the bag empty.
    Endgame,
    /// The move that a player missed in a game.
    Missed {
        /// Their name.
        player: String,
        /// What they did instead.
        played: Move,
    },
    /// The play that gives up some points to keep far better tiles.
    Leave,
    /// The place on the board where an everyday word scores far more than any other play.
    Spot,
}

impl Puzzle {
    /// The puzzle of these parts. The answer is not checked.
    pub fn new(position: Position, goal: Goal, answer: Move) -> Self {
        Self { position, goal, answer }
    }
}
