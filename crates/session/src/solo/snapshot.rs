//! What the player may know of a game of Solo: not its seed, and no best word until it is over.

use serde::{Deserialize, Serialize};
use tilery_solo::{BOARD_SIZE, Event, Game, Grade, Hint, Settings};
use tilery_tiles::{Alphabet, Letter, Rack, TileSet};

use super::adviser::Best;
use super::daily::Daily;
use super::summary::{Summary, Turn};
use crate::vocabulary::{Hints, Vocabulary};
use crate::wording;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub settings: Settings,
    pub word_list: String,
    pub daily: Option<Daily>,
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
    /// How good that word was.
    pub verdict: Option<Verdict>,
    /// What has been revealed of this turn's best word.
    pub hint: Option<String>,
    /// The words that the hint has given away whole.
    pub hinted_words: Vec<String>,
    /// Whether another hint would reveal nothing more in this turn.
    pub is_hint_spent: bool,
    pub used_hints: bool,
    /// Whether no word can be made, so that the player can only swap or finish.
    pub is_stuck: bool,
    /// How the game went, once it is over.
    pub summary: Option<Summary>,
}

/// A word used the board letter at `slot`, and its rack letter `replacement` took that place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedOnBoard {
    pub word: Vec<Letter>,
    pub slot: usize,
    pub replacement: Letter,
}

/// It names no better word, since that may still be there to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub grade: Grade,
    pub text: String,
}

impl Snapshot {
    pub(super) fn of(game: &Game, words: &Vocabulary, daily: Option<Daily>) -> Self {
        let mut best = Best::default();
        let hint = game.hint_toward(|| {
            best = Best::of(game, words);
            best.word.clone()
        });
        let mut hinted_words = Vec::new();
        if let Some(Hint::Word(_)) = hint {
            hinted_words
                .extend([&best.word, &best.beyond].into_iter().flatten().map(|it| it.word.clone()));
        }
        Self {
            settings: game.settings().clone(),
            word_list: words.name().to_owned(),
            daily,
            board: *game.board(),
            rack: game.rack().clone(),
            pool: game.pool().len(),
            score: game.score(),
            turns: game.turns().iter().map(Turn::of).collect(),
            last_turn: wording::solo::last_turn(game),
            last_word: game.events().last().and_then(PlayedOnBoard::of),
            verdict: Verdict::on_last_word(game, words),
            is_hint_spent: matches!(hint, Some(Hint::Word(_) | Hint::NoWord)),
            hint: hint.map(|hint| hint_text(&hint, &best, game, words)),
            hinted_words,
            used_hints: game.used_hints(),
            is_stuck: game.is_stuck(words.offered()),
            summary: game.ending().map(|_| Summary::of(game, words)),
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

fn hint_text(hint: &Hint, best: &Best, game: &Game, words: &Vocabulary) -> String {
    let spares_letters = game.are_letters_scarce() && words.settings().hints != Hints::MostPoints;
    match (hint, &best.beyond) {
        (Hint::Score(_), _) if spares_letters => format!("{hint}: short words make the pool last"),
        (Hint::Word(_), Some(beyond)) => {
            format!("{hint}. The whole list has {}, for {}", beyond.word, beyond.points)
        }
        _ => hint.to_string(),
    }
}

impl PlayedOnBoard {
    fn of(event: &Event) -> Option<Self> {
        let Event::Word { word, slot, replacement, .. } = event else { return None };
        Some(Self { word: word.clone(), slot: *slot, replacement: *replacement })
    }
}

impl Verdict {
    /// If the latest event played a word.
    fn on_last_word(game: &Game, words: &Vocabulary) -> Option<Self> {
        let is_word = matches!(game.events().last()?, Event::Word { .. });
        if !is_word || words.settings().hints == Hints::MostPoints {
            return None;
        }
        let mut verdict = None;
        game.replay(|before, fit| {
            if let Some(fit) = fit
                && before.turns().len() + 1 == game.turns().len()
            {
                let best = Best::of(before, words);
                let grade = best.grade(before, fit);
                let most = best.word.map_or(0, |best| best.points);
                let text = wording::solo::verdict(grade, fit.points, most, before);
                verdict = Some(Self { grade, text });
            }
        });
        verdict
    }
}
