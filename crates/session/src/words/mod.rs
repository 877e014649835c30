//! Word lists as the player manages them: importing and deleting, own words, the finder and meanings.
//!
//! Which list a game is played with is decided in [`word_lists`](crate::word_lists).

pub mod import;

mod finder;
mod meanings;

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH};
use tilery_tiles::TileSet;

pub use finder::{Checked, Entry, Hooks, OpenList};
pub use tilery_meanings::WORDNET_LICENSE;
pub use tilery_store::words::{HiddenWord, OwnWord, WordList};

use crate::database::Database;
use crate::files::Files;
use crate::jobs::Jobs;
use crate::platform::Dictionary;
use crate::vocabulary::{Vocabulary, WordSettings, is_modern};
use crate::word_lists::WordLists;
use import::{Choices, NewList, Reading, Source};

/// Each change that is made here reaches the disk or fails. None is kept in memory only.
#[derive(Clone)]
pub struct Words {
    database: Database,
    word_lists: WordLists,
    files: Files,
    jobs: Jobs,
    dictionary: Rc<OnceCell<Dictionary>>,
}

/// What the player does to a list with a word of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Add,
    Remove,
}

impl Change {
    /// The change that takes `own` back.
    pub fn undoing(own: &OwnWord) -> Self {
        if own.present { Self::Remove } else { Self::Add }
    }
}

impl Words {
    pub(crate) fn new(
        database: Database,
        word_lists: WordLists,
        files: Files,
        jobs: Jobs,
        dictionary: Rc<OnceCell<Dictionary>>,
    ) -> Self {
        Self { database, word_lists, files, jobs, dictionary }
    }

    /// The built-in list, then the imported ones by name.
    pub fn lists(&self) -> Result<Vec<WordList>> {
        self.word_lists.all()
    }

    /// The name that `--words` gave, or else the built-in list's.
    pub fn usual_name(&self) -> &str {
        self.word_lists.usual_name()
    }

    /// The list of that name in any case, with the player's own changes.
    pub fn open(&self, name: &str) -> Result<OpenList> {
        self.word_lists.open(name).map(OpenList::new)
    }

    pub fn open_usual(&self) -> Result<OpenList> {
        self.open(self.usual_name())
    }

    /// Deletes an imported list. A game that uses it waits until it is imported again.
    pub fn delete(&self, name: &str) -> Result<()> {
        Ok(self.database.strict_store()?.delete_word_list(name)?)
    }

    /// The player's changes to `list`, in alphabetical order.
    pub fn own_words(&self, list: &OpenList) -> Result<Vec<OwnWord>> {
        Ok(self.database.store()?.own_words(list.name())?)
    }

    /// Adds a typed word to `list` or takes it out, for both word games. Returns the word as the list
    /// spells it.
    pub fn change(&self, list: &mut OpenList, word: &str, change: Change) -> Result<String> {
        let store = self.database.strict_store()?;
        let letters = (list.alphabet().spell(word.trim()))
            .with_context(|| format!("{word:?} can't be played"))?;
        ensure!(
            (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&letters.len()),
            "{word:?} can't be played: a word has {MIN_WORD_LENGTH} to {MAX_WORD_LENGTH} tiles"
        );
        let (lexicon, word) = (list.words.accepted(), list.alphabet().word(&letters));
        // The store knows only the list as it was released, which lacks these.
        let is_extra =
            list.words.settings().modern && list.name() == Lexicon::BUILT_IN && is_modern(&word);
        match change {
            Change::Remove if is_extra => store.exclude_word(list.name(), &word)?,
            // That forgets a removal, and leaves the word to the setting.
            Change::Add if is_extra && !lexicon.contains(&letters) => {
                store.set_own_word(lexicon, &letters, false)?;
            }
            _ => store.set_own_word(lexicon, &letters, change == Change::Add)?,
        }
        list.words = list.words.reopened(&store)?;
        Ok(word)
    }

    /// What the player has chosen about words.
    pub fn settings(&self) -> Result<WordSettings> {
        self.word_lists.saved_settings()
    }

    pub fn set_settings(&self, settings: WordSettings) -> Result<()> {
        self.word_lists.save_settings(settings)
    }

    /// Makes what the command line says about words the player's settings, and returns those.
    pub fn keep_options(&self) -> Result<WordSettings> {
        let (before, after) = (self.settings()?, self.word_lists.options().over(self.settings()?));
        if after != before {
            self.database.insist_on_disk()?;
            self.set_settings(after)?;
        }
        Ok(after)
    }

    /// The words that the household has hidden.
    pub fn hidden_words(&self) -> Result<Vec<HiddenWord>> {
        Ok(self.database.store()?.hidden_words()?)
    }

    /// The one of them that was typed, in the language of `list`.
    pub fn hidden_word(&self, list: &OpenList, typed: &str) -> Result<HiddenWord> {
        let (word, language) = (list.words.spelled(typed)?, list.words.language());
        let is_it = |it: &HiddenWord| it.word == word && it.language.eq_ignore_ascii_case(language);
        let found = self.hidden_words()?.into_iter().find(is_it);
        found.with_context(|| format!("{word} is not among the words that you hid"))
    }

    /// Keeps a typed word out of what is offered, in every list in the language of the one called
    /// `list`. Returns the word as that spells it.
    pub fn hide(&self, list: &str, word: &str) -> Result<String> {
        self.word_lists.open(list)?.hide(&*self.database.strict_store()?, word)
    }

    /// Takes that back.
    pub fn unhide(&self, hidden: &HiddenWord) -> Result<()> {
        Ok(self.database.strict_store()?.unhide_word(&hidden.language, &hidden.word)?)
    }

    /// What to say once `word` has been hidden.
    pub fn hidden_note(&self, word: &str) -> String {
        match self.word_lists.settings() {
            Ok(settings) if settings.family => {
                format!("{word} is hidden: Tilery won't offer it again")
            }
            _ => format!("{word} is hidden whenever family words are on"),
        }
    }

    /// The senses of `word` in the list called `list`, a line each. The error says why there are none.
    pub fn meaning(&self, list: &str, word: &str) -> Result<Vec<String>> {
        let (store, words) = (self.database.store()?, self.word_lists.open(list)?);
        meanings::describe(&store, self.dictionary.get(), &words, word)
    }

    /// The first of them, for a list that is open, if there is one.
    pub fn first_meaning(&self, list: &OpenList, word: &str) -> Option<String> {
        let store = self.database.store().ok()?;
        meanings::describe(&store, self.dictionary.get(), &list.words, word)
            .ok()?
            .into_iter()
            .next()
    }

    /// Every sense within a game, whose own choice of family words may be the stricter one.
    pub(crate) fn meaning_in(&self, game: &Vocabulary, word: &str) -> Result<Vec<String>> {
        if game.settings().family {
            return meanings::describe(&*self.database.store()?, self.dictionary.get(), game, word);
        }
        self.meaning(game.name(), word)
    }

    /// Loads the file of a list that is spelled in `tiles`, for a front end that can wait for it.
    pub fn load_file(&self, path: &Path, tiles: &TileSet) -> Result<Source> {
        Source::load(&self.files, path, tiles)
    }

    /// Starts to read a list's file as a job, with the choices that its name suggests.
    pub fn start_reading(&self, path: &Path) -> Reading {
        let choices = Choices::suggested_by(path, self.files.encoding);
        Reading::start(self.jobs.clone(), path, choices)
    }

    /// Keeps `list` under `name`, in place of any imported list of that name. Returns what to tell
    /// the player.
    pub fn save(&self, list: &NewList, name: &str) -> Result<String> {
        let name = import::checked_name(name)?;
        list.save(&*self.database.strict_store()?, name)
    }
}
