//! Whether a word can be played, and with which board letter.

use tilery_lexicon::Lexicon;
use tilery_tiles::Letter;

use crate::{Game, Refusal};

/// How a word would be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// The word's letters.
    pub word: Vec<Letter>,
    /// The place of the board letter that it would use.
    pub slot: usize,
    /// What it would score.
    pub points: u32,
}

impl Game {
    /// Checks a typed word against every rule, as playing it would.
    pub fn check(&self, word: &str, slot: Option<usize>, words: &Lexicon) -> Result<Fit, Refusal> {
        let word = self.spell(word)?;
        if word.len() < 2 {
            return Err(Refusal::TooShort);
        }
        let slot = self.board_slot(&word, slot)?;
        let text = self.alphabet().word(&word);
        if self.was_played(&text) {
            return Err(Refusal::AlreadyPlayed(text));
        }
        if self.settings().check_words() && !words.contains(&word) {
            return Err(Refusal::UnknownWord(text));
        }
        Ok(Fit { points: self.settings().tiles().value(&word), word, slot })
    }

    /// The place on the board of a typed letter.
    pub fn slot_of(&self, letter: &str) -> Result<usize, Refusal> {
        let letters = self.spell(letter)?;
        let slot = self.board().iter().position(|&on_board| letters == [on_board]);
        slot.ok_or_else(|| Refusal::NotOnBoard(self.alphabet().word(&letters)))
    }

    /// The place of the board letter that `word` uses: `wanted`, or else the first that works.
    ///
    /// This looks only at the letters, so it serves for a word that is still being typed.
    pub fn board_slot(&self, word: &[Letter], wanted: Option<usize>) -> Result<usize, Refusal> {
        let board = self.board();
        let name = |letter: Letter| self.alphabet().spelling(letter).to_owned();
        let needed = self.needed_from_board(word)?;
        if let [first, second, ..] = needed[..] {
            return Err(Refusal::TwoBoardLetters(name(first), name(second)));
        }
        let Some(slot) = wanted.filter(|&slot| slot < board.len()) else {
            let usable = if needed.is_empty() { word } else { &needed };
            return board
                .iter()
                .position(|letter| usable.contains(letter))
                .ok_or(Refusal::NoBoardLetter);
        };
        let letter = board[slot];
        if !word.contains(&letter) {
            return Err(Refusal::NotInWord(name(letter)));
        }
        match needed.first() {
            Some(&other) if other != letter => {
                Err(Refusal::TwoBoardLetters(name(letter), name(other)))
            }
            _ => Ok(slot),
        }
    }

    /// The letters of `word` that the rack can't give. The board must have them all.
    fn needed_from_board(&self, word: &[Letter]) -> Result<Vec<Letter>, Refusal> {
        let mut needed = Vec::new();
        for (at, &letter) in word.iter().enumerate() {
            let count = |letters: &[Letter]| letters.iter().filter(|&&l| l == letter).count();
            let short = count(&word[..=at]).saturating_sub(self.rack().count(letter));
            if short > count(self.board()) {
                return Err(Refusal::Missing(self.alphabet().spelling(letter).to_owned()));
            } else if short > 0 {
                needed.push(letter);
            }
        }
        Ok(needed)
    }

    pub(crate) fn spell(&self, text: &str) -> Result<Vec<Letter>, Refusal> {
        self.alphabet().spell(text).map_err(|unknown| Refusal::NotALetter(unknown.0))
    }

    pub(crate) fn was_played(&self, word: &str) -> bool {
        self.turns().iter().any(|turn| !turn.swapped && turn.letters == word)
    }
}
