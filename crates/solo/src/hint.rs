//! The best word available, and the hint that reveals it in steps.

use std::fmt;

use tilery_lexicon::Lexicon;
use tilery_tiles::LetterSet;

use crate::{Event, Game, ScoredWord};

/// What the player has been told about the best word of this turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// No word in the list can be made.
    NoWord,
    /// The first step: what it scores.
    Score(u32),
    /// The second step: also its first letter.
    FirstLetter(u32, String),
    /// The last step: the word itself.
    Word(ScoredWord),
}

impl Game {
    /// The listed word that scores most now. Of equals, the shortest, which saves letters.
    pub fn best_word(&self, words: &Lexicon) -> Option<ScoredWord> {
        let mut best: Option<ScoredWord> = None;
        for from_board in LetterSet::from_iter(*self.board()).iter() {
            let tiles = [&self.rack()[..], &[from_board.into()]].concat();
            words.for_each_word_from(&tiles, |letters| {
                let points = self.settings().tiles().value(letters);
                let better = best.as_ref().is_none_or(|best| {
                    points > best.points || points == best.points && letters.len() < best.word.len()
                });
                if better && letters.contains(&from_board) {
                    let word = self.alphabet().word(letters);
                    if !self.was_played(&word) {
                        best = Some(ScoredWord { word, points });
                    }
                }
            });
        }
        best
    }

    /// Whether the player can only swap or finish.
    pub fn is_stuck(&self, words: &Lexicon) -> bool {
        self.ending().is_none() && self.settings().check_words() && self.best_word(words).is_none()
    }

    /// The hint so far, if the player has asked for one in this turn.
    pub fn hint(&self, words: &Lexicon) -> Option<Hint> {
        self.hint_toward(|| self.best_word(words))
    }

    /// The same, where `best` gives the word to lead to, such as some [advice](Self::advice).
    #[doc(hidden)]
    pub fn hint_toward(&self, best: impl FnOnce() -> Option<ScoredWord>) -> Option<Hint> {
        let steps = self.events().iter().rev().take_while(|&event| *event == Event::Hint).count();
        if steps == 0 {
            return None;
        }
        let Some(best) = best() else { return Some(Hint::NoWord) };
        Some(match steps {
            1 => Hint::Score(best.points),
            2 => Hint::FirstLetter(best.points, best.word.chars().take(1).collect()),
            _ => Hint::Word(best),
        })
    }

    /// Whether the player has asked for any hint in this game.
    pub fn used_hints(&self) -> bool {
        self.events().contains(&Event::Hint)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoWord => write!(f, "No word in the list can be made"),
            Self::Score(points) => write!(f, "The best word scores {points}"),
            Self::FirstLetter(points, letter) => {
                write!(f, "The best word scores {points} and starts with {letter}")
            }
            Self::Word(best) => write!(f, "The best word is {}, for {}", best.word, best.points),
        }
    }
}
