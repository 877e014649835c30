//! The coach: all that Crossword offers beside playing a game.
//!
//! Each screen of the coach has a module with a `Session`, which takes commands and gives snapshots.
//! A session that searches does so in a job, and takes in its replies when it is polled.

pub mod analysis;
pub mod annotation;
pub mod backlog;
pub mod editor;
pub mod practice;
pub mod progress;
pub mod recorder;
pub mod review;
pub mod viewing;

mod commands;
mod digest;
mod figures;
mod list_choice;
mod search;

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;
use tilery_crossword::{Position, Record};

pub use commands::{PositionEngines, view_to_answer};
pub use figures::{percent, points};
pub use list_choice::ListChoice;
pub use search::SearchState;

use crate::database::Database;
use crate::engines::Engines;
use crate::files::Files;
use crate::jobs::Jobs;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::vocabulary::Changes;
use crate::word_lists::WordLists;
use backlog::Backlog;
use search::KeyedEngine;

/// What the coach's sessions are opened with. Clones share everything.
#[derive(Clone)]
pub struct Coach {
    database: Database,
    word_lists: WordLists,
    engines: Engines,
    files: Files,
    clock: Rc<dyn Clock>,
    seeds: Seeds,
    jobs: Jobs,
    backlog: Rc<RefCell<Backlog>>,
}

impl Coach {
    pub(crate) fn new(
        database: Database,
        word_lists: WordLists,
        engines: Engines,
        files: Files,
        clock: Rc<dyn Clock>,
        seeds: Seeds,
        jobs: Jobs,
    ) -> Self {
        Self { database, word_lists, engines, files, clock, seeds, jobs, backlog: Rc::default() }
    }

    /// The record of a game that was played here, with the notes and corrections made on it.
    pub fn annotated(&self, record: Record) -> Record {
        viewing::Session::of_game(self, record).snapshot().record.clone()
    }

    /// The engine for the word list of that name, and for the tiles and rules of `position`.
    fn engine(&self, list: &str, position: &Position) -> Result<KeyedEngine> {
        let settings = self.word_lists.settings_for_study(position.rules.style)?;
        let words = self.word_lists.open_with(list, settings, Changes::All, None)?;
        Ok(KeyedEngine::new(&self.engines, words, &position.tiles))
    }

    /// Hides `word`, and gives `keyed` as it is without it.
    fn hide(&self, word: &str, keyed: &KeyedEngine) -> Result<KeyedEngine> {
        let store = self.database.strict_store()?;
        keyed.words.hide(&store, word)?;
        Ok(KeyedEngine::new(&self.engines, keyed.words.reopened(&store)?, keyed.engine.tiles()))
    }
}
