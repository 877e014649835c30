//! The words that Solo sets beside the player's own: in hints, in grades and at the end.

use tilery_solo::{Advice, Fit, Game, Grade, ScoredWord};

use crate::vocabulary::{Hints, Vocabulary};

/// What there was to play in one turn.
#[derive(Default)]
pub(super) struct Best {
    /// What a hint leads to, and what a word is graded against.
    pub word: Option<ScoredWord>,
    /// The best of the whole list, if that is better still.
    pub beyond: Option<ScoredWord>,
    advice: Option<Advice>,
}

impl Best {
    /// For the turn that `game` is at.
    pub fn of(game: &Game, words: &Vocabulary) -> Self {
        let hints = words.settings().hints;
        if hints == Hints::MostPoints {
            return Self { word: game.best_word(words.offered()), ..Self::default() };
        }
        let of_all = game.advice(words.offered(), |_| true);
        let everyday = if hints == Hints::Everyday { everyday_advice(game, words) } else { None };
        let (advice, beyond) = match everyday {
            Some(everyday) => {
                let beyond = of_all.filter(|of_all| of_all.worth > everyday.worth);
                (Some(everyday), beyond.map(|beyond| beyond.word))
            }
            None => (of_all, None),
        };
        Self { word: advice.as_ref().map(|advice| advice.word.clone()), beyond, advice }
    }

    /// How good it is to play `fit` in that turn.
    pub fn grade(&self, game: &Game, fit: &Fit) -> Grade {
        game.grade(fit, self.advice.as_ref())
    }
}

/// Where letters are scarce the game is won with words of two letters, and too few of those are
/// everyday ones. So there they all count.
fn everyday_advice(game: &Game, words: &Vocabulary) -> Option<Advice> {
    let takes_twos = game.are_letters_scarce();
    game.advice(words.offered(), |word| takes_twos && word.len() == 2 || words.is_everyday(word))
}
