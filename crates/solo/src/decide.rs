//! From an action to the event that follows from it.

use tilery_lexicon::Lexicon;
use tilery_tiles::{Letter, Rack, Rng};

use crate::game::{letters, tiles};
use crate::{Action, Event, Fit, Game, Refusal};

impl Game {
    /// What would happen if the player did `action`. This changes nothing: see [`Self::apply`].
    ///
    /// `words` must be in the game's [alphabet](Self::alphabet).
    pub fn decide(&self, action: &Action, words: &Lexicon) -> Result<Event, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        match action {
            Action::Word { word, slot } => self.word_event(self.check(word, *slot, words)?, words),
            Action::Swap(typed) => {
                self.swap_event(&typed.split_whitespace().collect::<String>(), words)
            }
            Action::Hint => Ok(Event::Hint),
            Action::Finish => Ok(Event::Finish),
        }
    }

    fn word_event(&self, Fit { word, slot, .. }: Fit, words: &Lexicon) -> Result<Event, Refusal> {
        let mut rng = self.turn_rng();
        let old = self.board()[slot];
        let from_rack = self.rack_part(&word, slot).ok_or(Refusal::NoBoardLetter)?;
        // A rack letter of the word replaces the board letter, and a different one if it can.
        let different: Vec<_> = from_rack.iter().copied().filter(|&l| l != old).collect();
        let replacement = rng.pick(&different).copied().unwrap_or(old);
        let drawn = self.draw(from_rack.len(), &mut rng);
        Ok(Event::Word { word, slot, replacement, drawn, best: self.best_word(words) })
    }

    fn swap_event(&self, typed: &str, words: &Lexicon) -> Result<Event, Refusal> {
        let returned = self.spell(typed)?;
        if !(1..=Rack::SIZE).contains(&returned.len()) {
            return Err(Refusal::SwapSize);
        }
        let kept = self.rack().without(&tiles(&returned));
        kept.map_err(|tile| Refusal::NotOnRack(self.alphabet().notation(tile)))?;
        if returned.len() > self.pool.len() {
            return Err(Refusal::PoolTooSmall { wanted: returned.len(), left: self.pool.len() });
        }
        let drawn = self.draw(returned.len(), &mut self.turn_rng());
        Ok(Event::Swap { returned, drawn, best: self.best_word(words) })
    }

    /// The random generator of this turn. It is chosen by the number of turns, not of events, so
    /// that a hint doesn't change the draw.
    fn turn_rng(&self) -> Rng {
        Rng::stream(self.deal().seed, self.turns().len() as u64 + 1)
    }

    /// The letters that a draw would give. They stay in the pool until the event is applied.
    fn draw(&self, count: usize, rng: &mut Rng) -> Vec<Letter> {
        letters(&self.pool.clone().draw(count, rng))
    }
}
