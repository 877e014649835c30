//! What a player asks for, and the record of what then happened.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tilery_tiles::{Letter, Rack};

use crate::BOARD_SIZE;

/// How a game began. With the settings and the events, it is the whole save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deal {
    /// Where the chance of every turn comes from.
    pub seed: u64,
    /// The first board.
    pub board: [Letter; BOARD_SIZE],
    /// The first rack.
    pub rack: [Letter; Rack::SIZE],
    /// The name of the word list.
    pub word_list: String,
    /// The date, if this is a daily game.
    pub daily: Option<Date>,
}

/// Something that the player asks for, as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Play a word.
    Word {
        /// The word, in any case.
        word: String,
        /// The place of the board letter to use. Without it the game picks one that works.
        slot: Option<usize>,
    },
    /// Trade these rack letters for new ones.
    Swap(String),
    /// Reveal one more step of the hint.
    Hint,
    /// End the game now, with no bonus.
    Finish,
}

/// A word and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredWord {
    /// The word, in upper case.
    pub word: String,
    /// Its points.
    pub points: u32,
}

/// Something that happened. It holds all that chance and the word list decided, so it replays the
/// same after either has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A word was played.
    #[non_exhaustive]
    Word {
        /// Its letters.
        word: Vec<Letter>,
        /// The place of the board letter that it used.
        slot: usize,
        /// The rack letter of the word that took that place.
        replacement: Letter,
        /// What refilled the rack.
        drawn: Vec<Letter>,
        /// The best word that could have been played.
        best: Option<ScoredWord>,
    },
    /// Letters were swapped.
    #[non_exhaustive]
    Swap {
        /// Those that went back to the pool.
        returned: Vec<Letter>,
        /// Those that came out of it.
        drawn: Vec<Letter>,
        /// The best word that could have been played instead.
        best: Option<ScoredWord>,
    },
    /// A step of a hint was shown.
    Hint,
    /// The player ended the game.
    Finish,
}
