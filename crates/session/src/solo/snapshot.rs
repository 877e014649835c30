//! What the player may know of a game of Solo: not its seed, and no best word until it is over.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use tilery_lexicon::Lexicon;
use tilery_solo::{BOARD_SIZE, Event, Game, Hint, ScoredWord, Settings};
use tilery_tiles::{Alphabet, Letter, Rack, TileSet};

use crate::wording;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub settings: Settings,
    pub word_list: String,
    /// The date, if this is a daily game.
    pub daily: Option<Date>,
    pub board: [Letter; BOARD_SIZE],
    pub rack: Rack,
    /// How many letters are left to draw.
    pub pool: usize,
    pub score: u32,
    pub turns: Vec<Turn>,
    /// What the latest command did, as a sentence, if it took a turn.
    pub last_turn: Option<String>,
    /// Where it changed the board, if it played a word.
    pub last_word: Option<PlayedOnBoard>,
    /// What has been revealed of this turn's best word.
    pub hint: Option<String>,
    /// Whether another hint would reveal nothing more in this turn.
    pub is_hint_spent: bool,
    pub used_hints: bool,
    /// Whether no word can be made, so that the player can only swap or finish.
    pub is_stuck: bool,
    /// How the game went, once it is over.
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The word, or the letters that were swapped.
    pub letters: String,
    pub is_swap: bool,
    pub points: u32,
}

/// A word used the board letter at `slot`, and its rack letter `replacement` took that place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedOnBoard {
    pub word: Vec<Letter>,
    pub slot: usize,
    pub replacement: Letter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Why it ended and how well it was played.
    pub sentences: Vec<String>,
    /// The share of the best words' points that the player found, unless there were none.
    pub percent_found: Option<u64>,
    pub turns: Vec<ComparedTurn>,
}

/// A turn beside the best that could have been done in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComparedTurn {
    pub played: Turn,
    /// The list's best word, if it had any that could be made.
    pub best: Option<ScoredWord>,
    /// The most that the turn could score. A word played unchecked can beat the list's best.
    pub available: u32,
}

impl Snapshot {
    pub(super) fn of(game: &Game, words: &Lexicon) -> Self {
        let hint = game.hint(words);
        Self {
            settings: game.settings().clone(),
            word_list: words.name().to_owned(),
            daily: game.deal().daily,
            board: *game.board(),
            rack: game.rack().clone(),
            pool: game.pool().len(),
            score: game.score(),
            turns: game.turns().iter().map(Turn::of).collect(),
            last_turn: wording::solo::last_turn(game),
            last_word: game.events().last().and_then(PlayedOnBoard::of),
            is_hint_spent: matches!(hint, Some(Hint::Word(_) | Hint::NoWord)),
            hint: hint.map(|hint| hint.to_string()),
            used_hints: game.used_hints(),
            is_stuck: game.is_stuck(words),
            summary: game.ending().map(|_| Summary::of(game)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.summary.is_some()
    }

    pub fn tiles(&self) -> &TileSet {
        self.settings.tiles()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.tiles().alphabet()
    }

    /// The turn to be played: `Turn 6 of 20`.
    pub fn turn_title(&self) -> String {
        wording::solo::turn(self.turns.len() + 1, &self.settings)
    }
}

impl Turn {
    fn of(turn: &tilery_solo::Turn) -> Self {
        Self { letters: turn.letters.clone(), is_swap: turn.swapped, points: turn.points }
    }

    /// The word that was played, unless this was a swap.
    pub fn word(&self) -> Option<&str> {
        (!self.is_swap).then_some(&self.letters)
    }
}

impl PlayedOnBoard {
    fn of(event: &Event) -> Option<Self> {
        let Event::Word { word, slot, replacement, .. } = event else { return None };
        Some(Self { word: word.clone(), slot: *slot, replacement: *replacement })
    }
}

impl Summary {
    fn of(game: &Game) -> Self {
        Self {
            sentences: wording::solo::summary(game),
            percent_found: game.comparison().percent(),
            turns: ComparedTurn::all_of(game),
        }
    }
}

impl ComparedTurn {
    pub(super) fn all_of(game: &Game) -> Vec<Self> {
        let compared = |turn: &tilery_solo::Turn| Self {
            played: Turn::of(turn),
            best: turn.best.clone(),
            available: turn.available(),
        };
        game.turns().iter().map(compared).collect()
    }

    /// The best word, unless the player's own scored as much.
    pub fn missed(&self) -> Option<&ScoredWord> {
        self.best.as_ref().filter(|best| self.played.is_swap || best.points > self.played.points)
    }
}
