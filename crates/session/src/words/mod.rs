//! Word lists as the player manages them: importing and deleting, own words, the finder and meanings.
//!
//! Which list a game is played with is decided in [`word_lists`](crate::word_lists).

pub mod import;

mod finder;
mod meanings;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilery_lexicon::{MAX_WORD_LENGTH, MIN_WORD_LENGTH};
use tilery_tiles::TileSet;

pub use finder::{Checked, Hooks, OpenList};
pub use meanings::OWN_WORDNET_FOLDER;
pub use tilery_store::words::{OwnWord, WordList};

use crate::database::Database;
use crate::files::Files;
use crate::jobs::Jobs;
use crate::word_lists::WordLists;
use import::{Choices, NewList, Reading, Source};

/// Each change that is made here reaches the disk or fails. None is kept in memory only.
#[derive(Clone)]
pub struct Words {
    database: Database,
    word_lists: WordLists,
    files: Files,
    jobs: Jobs,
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
    pub(crate) fn new(database: Database, word_lists: WordLists, files: Files, jobs: Jobs) -> Self {
        Self { database, word_lists, files, jobs }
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
        let is_present = change == Change::Add;
        store.set_own_word(&list.lexicon, &letters, is_present)?;
        list.lexicon.set(&letters, is_present);
        Ok(list.alphabet().word(&letters))
    }

    /// The senses of `word` in the list called `list`, a line each. The error says why there are none,
    /// and how to get some.
    pub fn meaning(&self, list: &str, word: &str) -> Result<Vec<String>> {
        meanings::describe(&*self.database.store()?, &self.files, list, word)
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
