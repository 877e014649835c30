//! A game's turns, each beside the best that could have been done in it.

use serde::{Deserialize, Serialize};
use tilery_solo::{Ending, Game, Grade, POOL_BONUS, ScoredWord};

use super::adviser::Best;
use crate::vocabulary::{Hints, Vocabulary, is_offensive};
use crate::wording::{count, thousands};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The word, or the letters that were swapped.
    pub letters: String,
    pub is_swap: bool,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComparedTurn {
    pub played: Turn,
    /// A swap has none.
    pub grade: Option<Grade>,
    /// The word that a hint would have led to, if any could be made.
    pub best: Option<ScoredWord>,
    /// The best of the whole list, if that is better still, and better than the player's.
    pub beyond: Option<ScoredWord>,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub score: u32,
    pub used_hints: bool,
    /// Why it ended and how well it was played.
    pub sentences: Vec<String>,
    /// The share of the best words' points that the player found, where the most points were best.
    pub percent_found: Option<u32>,
    pub turns: Vec<ComparedTurn>,
}

impl Turn {
    pub(super) fn of(turn: &tilery_solo::Turn) -> Self {
        Self { letters: turn.letters.clone(), is_swap: turn.swapped, points: turn.points }
    }

    /// The word that was played, unless this was a swap.
    pub fn word(&self) -> Option<&str> {
        (!self.is_swap).then_some(&self.letters)
    }
}

impl ComparedTurn {
    /// The best words are worked out afresh, since those in the save are from the whole list.
    pub(super) fn all_of(game: &Game, words: &Vocabulary) -> Vec<Self> {
        if words.settings().hints == Hints::MostPoints {
            return Self::as_saved(game, |_| true);
        }
        let mut compared = Vec::new();
        game.replay(|before, fit| {
            let (best, played) = (Best::of(before, words), Turn::of(&game.turns()[compared.len()]));
            let grade = fit.map(|fit| best.grade(before, fit));
            let beyond = best.beyond.filter(|beyond| beyond.word != played.letters);
            compared.push(Self { played, grade, best: best.word, beyond });
        });
        compared
    }

    /// For a game whose word list is gone.
    pub(super) fn as_saved_for_family(game: &Game) -> Vec<Self> {
        Self::as_saved(game, |word| !is_offensive(word))
    }

    pub(super) fn as_saved(game: &Game, may_show: impl Fn(&str) -> bool) -> Vec<Self> {
        let compared = |turn: &tilery_solo::Turn| {
            let is_perfect = !turn.swapped && turn.points == turn.available();
            Self {
                played: Turn::of(turn),
                grade: is_perfect.then_some(Grade::Perfect),
                best: turn.best.clone().filter(|best| may_show(&best.word)),
                beyond: None,
            }
        };
        game.turns().iter().map(compared).collect()
    }

    /// The best word, unless the player's own was as good.
    pub fn missed(&self) -> Option<&ScoredWord> {
        self.best.as_ref().filter(|_| self.grade != Some(Grade::Perfect))
    }
}

impl Summary {
    pub(super) fn of(game: &Game, words: &Vocabulary) -> Self {
        let turns = ComparedTurn::all_of(game, words);
        let (score, used_hints) = (game.score(), game.used_hints());
        let mut sentences = vec![ending(game)];

        let perfect = turns.iter().filter(|turn| turn.grade == Some(Grade::Perfect)).count();
        if perfect > 0 {
            sentences.push(format!("You played {}.", count(perfect, "perfect word")));
        }
        let found: u64 = turns.iter().map(|turn| u64::from(turn.played.points)).sum();
        let most =
            |turn: &ComparedTurn| turn.missed().map_or(turn.played.points, |best| best.points);
        let available: u64 = turns.iter().map(|turn| u64::from(most(turn))).sum();
        let mut counts_points = true;
        game.replay(|before, _| counts_points &= !before.are_letters_scarce());
        let percent = (found * 100).checked_div(available).filter(|_| counts_points);
        if let Some(percent) = percent {
            let (found, available) = (thousands(found), thousands(available));
            sentences.push(format!(
                "You found {percent}% of the points that the best words would score: {found} of \
                 {available}."
            ));
        }
        if used_hints {
            sentences.push("This game used hints.".to_owned());
        }
        let percent_found = percent.map(|percent| percent as u32);
        Self { score, used_hints, sentences, percent_found, turns }
    }
}

fn ending(game: &Game) -> String {
    let turns = count(game.turns().len(), "turn");
    match game.ending() {
        Some(Ending::PoolRanOut) => {
            format!("The pool ran out after {turns}: {POOL_BONUS} more points.")
        }
        Some(Ending::TurnLimit) => format!("The game ended at its limit of {turns}."),
        _ => format!("You ended the game after {turns}."),
    }
}
