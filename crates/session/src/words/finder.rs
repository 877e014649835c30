//! The word finder: checking a word, and finding words by their letters or a pattern.

use anyhow::{Result, ensure};
use tilery_lexicon::Slot;
use tilery_tiles::{Alphabet, Letter, LetterSet, Tile, UnknownLetter};

use crate::vocabulary::Vocabulary;

/// A word list that is open for searching, with the player's own changes. It finds only words that
/// may be offered, though any word of the list checks as valid.
///
/// A search can find every word of the list, so it returns letters. [`Self::spelled`] makes text of
/// those that are shown.
#[derive(Clone)]
pub struct OpenList {
    pub(crate) words: Vocabulary,
}

/// Whether a typed word is in the list.
#[derive(Debug, PartialEq)]
pub struct Checked {
    /// As the list spells it, or in capitals if its tiles can't.
    pub word: String,
    pub is_valid: bool,
}

/// A word's hooks: the letters that make another word when put in front of it or behind it. The S of
/// SCAT is a front hook of CAT.
#[derive(Debug, PartialEq)]
pub struct Hooks {
    pub checked: Checked,
    pub front: Vec<String>,
    pub back: Vec<String>,
    /// The word itself if it is valid, then the words that the hooks make.
    pub words: Vec<Vec<Letter>>,
}

/// A word as a list of words shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub word: String,
    /// Its hooks, run together.
    pub front: String,
    pub back: String,
}

impl OpenList {
    pub(super) fn new(words: Vocabulary) -> Self {
        Self { words }
    }

    /// The built-in list without the player's changes, for when the database can't be read.
    pub fn built_in() -> Self {
        Self::new(Vocabulary::built_in())
    }

    pub fn name(&self) -> &str {
        self.words.name()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.words.accepted().alphabet()
    }

    pub fn spelled(&self, word: &[Letter]) -> String {
        self.alphabet().word(word)
    }

    pub fn check(&self, typed: &str) -> Checked {
        match self.alphabet().spell(typed.trim()) {
            Ok(letters) => self.check_letters(&letters),
            Err(_) => Checked { word: self.alphabet().upper_case(typed), is_valid: false },
        }
    }

    pub fn hooks(&self, typed: &str) -> Result<Hooks, UnknownLetter> {
        let word = self.alphabet().spell(typed)?;
        let (checked, hooks) = (self.check_letters(&word), self.words.offered().hooks(&word));
        let mut words = if checked.is_valid { vec![word.clone()] } else { Vec::new() };
        words.extend(self.hooked(&word));
        let spelled = |letters: LetterSet| {
            letters.iter().map(|letter| self.alphabet().spelling(letter).to_owned()).collect()
        };
        Ok(Hooks { checked, front: spelled(hooks.front), back: spelled(hooks.back), words })
    }

    /// The words that the hooks of `word` make, each once.
    pub(crate) fn hooked(&self, word: &[Letter]) -> Vec<Vec<Letter>> {
        let hooks = self.words.offered().hooks(word);
        let mut words: Vec<_> =
            hooks.front.iter().map(|letter| [&[letter], word].concat()).collect();
        for longer in hooks.back.iter().map(|letter| [word, &[letter]].concat()) {
            if !words.contains(&longer) {
                words.push(longer);
            }
        }
        words
    }

    pub fn entry(&self, word: &[Letter]) -> Entry {
        let hooks = self.words.offered().hooks(word);
        let written = |letters: LetterSet| {
            self.alphabet().write_tiles(&letters.iter().map(Tile::from).collect::<Vec<_>>())
        };
        Entry { word: self.spelled(word), front: written(hooks.front), back: written(hooks.back) }
    }

    /// `word` as it is spelled from the tiles of `rack`: the letters that take a blank are in lower case.
    pub fn spelled_from(&self, word: &[Letter], rack: &[Tile]) -> String {
        let mut rack = rack.to_vec();
        let spelled = |&letter: &Letter| match rack.iter().position(|&tile| tile == letter.into()) {
            Some(at) => {
                rack.swap_remove(at);
                self.alphabet().spelling(letter).to_owned()
            }
            None => self.alphabet().blank_notation(letter).replace(['[', ']'], ""),
        };
        word.iter().map(spelled).collect()
    }

    /// Whether a play of all the words that are `typed` stands. It never says which of them failed.
    pub fn accepts_play(&self, typed: &str) -> Result<bool> {
        let mut words = typed
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .peekable();
        ensure!(words.peek().is_some(), "name the words of the play");
        // A slip of the finger must not be ruled a phony.
        let spelled: Result<Vec<_>, _> = words.map(|word| self.alphabet().spell(word)).collect();
        Ok(spelled?.iter().all(|word| self.words.accepted().contains(word)))
    }

    /// The words that use all of `letters`, where `?` is a blank.
    pub fn anagrams(&self, letters: &str) -> Result<Vec<Vec<Letter>>, UnknownLetter> {
        Ok(self.words.offered().anagrams(&self.alphabet().read_tiles(letters)?))
    }

    /// The words that use all or some of `letters`, the longest first.
    pub fn words_from(&self, letters: &str) -> Result<Vec<Vec<Letter>>, UnknownLetter> {
        Ok(self.words.offered().words_from(&self.alphabet().read_tiles(letters)?))
    }

    /// The words that fit `pattern`, where `?` is any letter and `*` is any run of letters.
    pub fn matching(&self, pattern: &str) -> Result<Vec<Vec<Letter>>, UnknownLetter> {
        Ok(self.words.offered().matches(&Slot::parse(pattern, self.alphabet())?))
    }

    pub fn two_letter_words(&self) -> Vec<Vec<Letter>> {
        self.words.offered().matches(&[Slot::Any; 2])
    }

    fn check_letters(&self, word: &[Letter]) -> Checked {
        Checked { word: self.spelled(word), is_valid: self.words.accepted().contains(word) }
    }
}
