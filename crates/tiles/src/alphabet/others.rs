//! Other spellings of a tile, such as Hebrew's final forms and the Turkish `i` for İ.

use super::{Alphabet, AlphabetError, LONGEST_SPELLING, MAX_OTHER_SPELLINGS, is_on_tiles};
use crate::{Letter, fold};

impl Alphabet {
    /// Each other way to write a letter, with that letter.
    pub fn other_spellings(&self) -> impl Iterator<Item = (&str, Letter)> {
        self.others.iter().map(|(spelling, letter)| (spelling.as_str(), *letter))
    }

    /// The same alphabet, which also reads each of `others` as its letter, in any case. A small
    /// letter whose capital is another tile, such as `i` beside I and İ, is read so only when small.
    pub fn also_spelling<S: AsRef<str>>(
        mut self,
        others: impl IntoIterator<Item = (S, Letter)>,
    ) -> Result<Self, AlphabetError> {
        for (other, letter) in others {
            self.add_other(&fold::compose(other.as_ref()), letter)?;
        }
        self.others.sort();
        Ok(self.with_plain_letters())
    }

    fn add_other(&mut self, written: &str, letter: Letter) -> Result<(), AlphabetError> {
        let shown = || written.chars().take(20).collect();
        let upper = written.to_uppercase();
        let well_formed = (1..=LONGEST_SPELLING).contains(&upper.chars().count())
            && upper.chars().all(|c| is_on_tiles(c) || c.is_ascii_digit());
        if !well_formed {
            return Err(AlphabetError::NotALetter(shown()));
        }
        let is_small_letter = written.chars().count() == 1 && written != upper;
        let capital_is_a_tile = self.spellings.contains(&upper) && self.spelling(letter) != upper;
        let key = if is_small_letter && capital_is_a_tile { written.to_owned() } else { upper };
        match self.letter_spelled(&key) {
            Some(known) if known == letter => Ok(()),
            Some(_) => Err(AlphabetError::Repeated(key)),
            None if letter.index() >= self.spellings.len()
                || self.others.len() == MAX_OTHER_SPELLINGS =>
            {
                Err(AlphabetError::OtherSpelling(shown()))
            }
            None => {
                self.others.push((key, letter));
                Ok(())
            }
        }
    }

    /// Typed text in the capitals of this language: `bir` is BİR in Turkish, and BIR elsewhere.
    pub fn upper_case(&self, text: &str) -> String {
        let mut upper = String::with_capacity(text.len());
        for character in fold::compose(text).chars() {
            match self.unusual_capital(character) {
                Some(capital) => upper.push_str(capital),
                None => upper.extend(character.to_uppercase()),
            }
        }
        upper
    }

    pub(super) fn lower_case(&self, upper: &str) -> String {
        if self.unusual_capital('i') == Some("İ") {
            upper.replace('I', "ı").replace('İ', "i").to_lowercase()
        } else {
            upper.to_lowercase()
        }
    }

    /// The tile that a small letter stands for, where that is not its usual capital.
    pub(super) fn unusual_capital(&self, small: char) -> Option<&str> {
        let (_, letter) = self.other_spellings().find(|(other, _)| other.chars().eq([small]))?;
        (!small.to_uppercase().eq([small])).then(|| self.spelling(letter))
    }
}
