//! Which word does most for the final score, and how a played word measures up to it.
//!
//! With few turns, that is the word of most points. With no limit it is not: the game lasts as long
//! as the pool, nearly every letter gets played in the end, and a letter that passes to the board
//! scores a second time. Only one letter of each word passes, so short words win.

use tilery_lexicon::Lexicon;
use tilery_tiles::{Letter, LetterSet};

use crate::{Event, Fit, Game, ScoredWord};

/// With this many letters in the pool for each turn that is left, none need be spared.
const PLENTY: f32 = 4.0;
/// With this few, sparing them is all that counts.
const SCARCE: f32 = 1.5;
/// What a scarce rack letter costs to play: a share of its points, and a fixed part. These and the
/// next were chosen by self-play.
const COST_OF_POINTS: f32 = 0.5;
const COST_OF_LETTER: f32 = 0.5;
/// With fewer letters than this in the pool, one that is kept may be left over and never score.
const LAST_LETTERS: f32 = 20.0;
/// The most that each grade falls short of the advice, in points.
const GRADES: [(f32, Grade); 3] = [(0.01, Grade::Perfect), (2.0, Grade::Great), (5.0, Grade::Good)];

/// A word to play now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The word, and what it scores.
    pub word: ScoredWord,
    /// About how many points it adds to the final score. Only words of one turn can be compared.
    pub worth: f32,
}

/// How good a word was, from worst to best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// A much better one was there.
    Fair,
    /// Within five points of the best.
    Good,
    /// Within two.
    Great,
    /// As good as the best, or better.
    Perfect,
}

impl Game {
    /// The word that does most for the final score, of those in `words` that are `allowed`. Of
    /// equals, the one of most points, and then the shortest.
    pub fn advice(&self, words: &Lexicon, allowed: impl Fn(&[Letter]) -> bool) -> Option<Advice> {
        let mut best: Option<Advice> = None;
        for from_board in LetterSet::from_iter(*self.board()).iter() {
            let tiles = [&self.rack()[..], &[from_board.into()]].concat();
            words.for_each_word_from(&tiles, |letters| {
                // The game picks the board letter for a word that is typed with no more said.
                let Ok(slot) = self.board_slot(letters, None) else { return };
                let points = self.settings().tiles().value(letters);
                let worth = self.worth(letters, slot);
                let is_better = best.as_ref().is_none_or(|best| {
                    (worth, points, best.word.word.len())
                        > (best.worth, best.word.points, letters.len())
                });
                if is_better && allowed(letters) {
                    let word = self.alphabet().word(letters);
                    if !self.was_played(&word) {
                        best = Some(Advice { word: ScoredWord { word, points }, worth });
                    }
                }
            });
        }
        best
    }

    /// How playing `fit` now measures up to `advice`.
    pub fn grade(&self, fit: &Fit, advice: Option<&Advice>) -> Grade {
        let short = advice.map_or(0.0, |advice| advice.worth - self.worth(&fit.word, fit.slot));
        GRADES.iter().find(|&&(most, _)| short <= most).map_or(Grade::Fair, |&(_, grade)| grade)
    }

    /// Whether the pool may run out before the turns do, so that the most points are not the best.
    #[doc(hidden)]
    pub fn are_letters_scarce(&self) -> bool {
        self.scarcity() > 0.0
    }

    /// Calls `visit` with the game as it stood before each of its turns, and the word that was then
    /// played, unless that turn was a swap.
    #[doc(hidden)]
    pub fn replay(&self, mut visit: impl FnMut(&Self, Option<&Fit>)) {
        let mut game = self.as_dealt();
        for event in self.events() {
            match event {
                Event::Word { word, slot, .. } => {
                    let points = self.settings().tiles().value(word);
                    visit(&game, Some(&Fit { word: word.clone(), slot: *slot, points }));
                }
                Event::Swap { .. } => visit(&game, None),
                Event::Hint | Event::Finish => {}
            }
            game.apply(event.clone()).expect("this game has had these events");
        }
    }

    /// From 0, where only points count, to 1, where the pool is sure to run out first.
    fn scarcity(&self) -> f32 {
        let played = self.turns().len() as u32;
        match self.settings().max_turns().map(|most| most.saturating_sub(played)) {
            // Any word ends the game now.
            _ if self.pool().is_empty() => 0.0,
            Some(0 | 1) => 0.0,
            Some(left) => {
                let letters_a_turn = self.pool().len() as f32 / left as f32;
                ((PLENTY - letters_a_turn) / (PLENTY - SCARCE)).clamp(0.0, 1.0)
            }
            None => 1.0,
        }
    }

    fn worth(&self, word: &[Letter], slot: usize) -> f32 {
        let points = |letters: &[Letter]| self.settings().tiles().value(letters) as f32;
        let (scarcity, from_board) = (self.scarcity(), self.board()[slot]);
        let Some(from_rack) = self.rack_part(word, slot).filter(|_| scarcity > 0.0) else {
            return points(word);
        };
        // One of these takes the board letter's place, and scores again.
        let mut may_pass: Vec<Letter> = from_rack.clone();
        may_pass.retain(|&letter| letter != from_board);
        if may_pass.is_empty() {
            may_pass.push(from_board);
        }
        let gained = points(&[from_board]) + points(&may_pass) / may_pass.len() as f32;
        let lateness = (1.0 - self.pool().len() as f32 / LAST_LETTERS).max(0.0);
        let spent = (COST_OF_POINTS - lateness) * points(&from_rack)
            + COST_OF_LETTER * from_rack.len() as f32;
        (1.0 - scarcity) * points(word) + scarcity * (gained - spent)
    }
}
