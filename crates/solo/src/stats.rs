//! What games add to the statistics, and the figures worked out from them.

use tilery_tiles::Letter;

use crate::game::letters;
use crate::{Event, Game, Turn};

/// What one step of a game adds to the counts of each letter.
///
/// A letter that moves from a word to the board is drawn again, since it can be played again. That
/// keeps every letter's plays within its draws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The letters played in a word.
    pub played: Vec<Letter>,
    /// The letters traded back to the pool.
    pub traded: Vec<Letter>,
    /// The letters that arrived on the rack or the board.
    pub drawn: Vec<Letter>,
}

impl Tally {
    /// What `event` adds.
    pub fn of_event(event: &Event) -> Self {
        match event {
            Event::Word { word, replacement, drawn, .. } => Self {
                played: word.clone(),
                drawn: [drawn, &[*replacement][..]].concat(),
                ..Self::default()
            },
            Event::Swap { returned, drawn, .. } => {
                Self { traded: returned.clone(), drawn: drawn.clone(), ..Self::default() }
            }
            Event::Hint | Event::Finish => Self::default(),
        }
    }

    /// The letters on the board and the rack as draws: where counting starts for `game`.
    pub fn of_letters_held(game: &Game) -> Self {
        Self { drawn: [game.board(), &letters(game.rack())[..]].concat(), ..Self::default() }
    }
}

/// How one letter has been used, over all games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LetterUse {
    /// The letter.
    pub letter: String,
    /// Times played in a word.
    pub played: u32,
    /// Times traded back to the pool.
    pub traded: u32,
    /// Times that it arrived on the rack or the board.
    pub drawn: u32,
}

impl LetterUse {
    /// Plays out of draws, from 0 to 100, unless it was never drawn.
    pub fn percent(&self) -> Option<f64> {
        (self.drawn > 0).then(|| 100.0 * f64::from(self.played) / f64::from(self.drawn))
    }
}

/// The points of an average turn; 0 for a game with none.
pub fn average(score: u32, turns: u32) -> f64 {
    if turns == 0 { 0.0 } else { f64::from(score) / f64::from(turns) }
}

/// A game's words beside the best that were available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The points of the words played.
    pub found: u64,
    /// The points of the best word of each turn.
    pub available: u64,
}

impl Comparison {
    /// The share that the player found, from 0 to 100, unless nothing was available.
    pub fn percent(self) -> Option<u64> {
        (self.found * 100).checked_div(self.available)
    }
}

impl Turn {
    /// The most that this turn could score. A word played unchecked can beat the list's best.
    pub fn available(&self) -> u32 {
        self.best.as_ref().map_or(0, |best| best.points).max(self.points)
    }
}

impl Game {
    /// The first of the words played that score most.
    pub fn best_turn(&self) -> Option<&Turn> {
        self.turns().iter().filter(|turn| !turn.swapped).rev().max_by_key(|turn| turn.points)
    }

    /// The first of the longest words played.
    pub fn longest_word(&self) -> Option<&Turn> {
        let words = self.turns().iter().filter(|turn| !turn.swapped);
        words.rev().max_by_key(|turn| turn.letters.chars().count())
    }

    /// The turns so far beside the best that were available.
    pub fn comparison(&self) -> Comparison {
        Comparison {
            found: self.turns().iter().map(|turn| u64::from(turn.points)).sum(),
            available: self.turns().iter().map(|turn| u64::from(turn.available())).sum(),
        }
    }
}
