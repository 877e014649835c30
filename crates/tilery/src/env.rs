//! What every part of the program needs from outside: the data, the chosen words, chance and time.

use std::cell::{Cell, OnceCell};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use jiff::civil::Date;
use tilery_lexicon::Lexicon;
use tilery_store::Store;
use tilery_tiles::Rng;

use crate::backups::Backups;
use crate::engines::Engines;
use crate::files::Files;
use crate::text;

/// The options that hold for a whole run. Clones share the store and the engines.
#[derive(Clone)]
pub struct Env {
    data_dir: PathBuf,
    /// The word list that `--words` named.
    pub words: Option<String>,
    /// What `--seed` gave.
    pub seed: Option<u64>,
    /// The most threads that a search may use.
    pub threads: usize,
    pub files: Files,
    pub engines: Rc<Engines>,
    backups: Rc<Backups>,
    seeds_used: Rc<Cell<u64>>,
    store: Rc<OnceCell<Rc<Store>>>,
}

impl Env {
    pub fn new(data_dir: PathBuf) -> Self {
        Self {
            files: Files::new(&data_dir),
            data_dir,
            words: None,
            seed: None,
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            engines: Rc::default(),
            backups: Rc::default(),
            seeds_used: Rc::default(),
            store: Rc::default(),
        }
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// The store, opened on first use.
    pub fn store(&self) -> Result<Rc<Store>> {
        if let Some(store) = self.store.get() {
            return Ok(store.clone());
        }
        let store = Rc::new(Store::open(&self.data_dir)?);
        if let Some(rescue) = store.rescue() {
            text::warn(&crate::wording::rescue(rescue));
            if let Some(backup) = &rescue.backup {
                text::warn(&format!("to restore it: tilery data import \"{}\"", backup.display()));
            }
        }
        Ok(self.store.get_or_init(|| store).clone())
    }

    /// The store, for a command whose whole purpose is lost unless its change reaches the disk.
    pub fn store_on_disk(&self) -> Result<Rc<Store>> {
        let store = self.store()?;
        store.insist_on_disk()?;
        Ok(store)
    }

    /// The name of the word list for a new game or a command.
    pub fn word_list(&self) -> &str {
        self.words.as_deref().unwrap_or(Lexicon::BUILT_IN)
    }

    /// That word list, with the player's own changes.
    pub fn lexicon(&self) -> Result<Lexicon> {
        Ok(self.store()?.lexicon(self.word_list())?)
    }

    /// A seed for a new game. With `--seed N` the first is N, and the rest follow from it.
    pub fn next_seed(&self) -> u64 {
        match (self.seed, self.seeds_used.replace(self.seeds_used.get() + 1)) {
            (Some(seed), 0) => seed,
            (Some(seed), used) => Rng::stream(seed, used).bits(),
            (None, used) => RandomState::new().hash_one(used),
        }
    }

    /// Notes that a game is being played, so that today has a backup.
    pub fn note_play(&self) {
        if let Some(store) = self.store.get() {
            self.backups.start(store, today());
        }
    }

    /// Finishes writing as the program ends, and admits what could not be written.
    pub fn close(&self) {
        if let Err(error) = self.backups.finish() {
            text::warn(&format!("today's backup was not made: {error}"));
        }
        if let Some(store) = self.store.get().filter(|store| store.has_unsaved_changes())
            && let Err(error) = store.save_now()
        {
            text::warn(&format!("the last changes were {error}"));
        }
    }
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
