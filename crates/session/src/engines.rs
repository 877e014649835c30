//! Getting an engine for a word list and tiles. Its index is built, or read, in the background.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_engine::{Engine, Stop};
use tilery_tiles::TileSet;

use crate::engine_cache::{self, EngineCache, EngineKey, KEPT, NewEngine};
use crate::files::Files;
use crate::jobs::{Job, Jobs, Task, Tools};
use crate::platform::FileKind;
use crate::vocabulary::Vocabulary;
use crate::warnings::Warnings;

/// The index of a shorter list is built about as fast as it is read.
const CACHED_FROM_WORDS: usize = 400_000;

/// Clones share the engines.
#[derive(Clone)]
pub struct Engines {
    cache: EngineCache,
    files: Files,
    jobs: Jobs,
    warnings: Warnings,
    /// The index that was begun last.
    indexing: Rc<RefCell<Option<Job<()>>>>,
}

impl Engines {
    pub(crate) fn new(cache: EngineCache, files: Files, jobs: Jobs, warnings: Warnings) -> Self {
        Self { cache, files, jobs, warnings, indexing: Rc::default() }
    }

    /// The engine for these words and tiles, at once. It plays more slowly until its index is there.
    pub fn get(&self, words: &Vocabulary, tiles: &TileSet) -> Engine {
        let key = EngineKey::new(words, tiles);
        if let Some(engine) = self.cache.find(&key) {
            return engine;
        }
        let NewEngine { engine, warning } = self.cache.add(key.clone(), words, &self.files);
        if let Some(warning) = warning {
            self.warnings.add(warning);
        }
        if self.jobs.share_engines() {
            self.indexing.replace(Some(self.jobs.start(&BuildIndex { engine: key })));
        }
        engine
    }

    /// The same engine once it is at full speed, for a command that may wait.
    pub fn get_indexed(&self, words: &Vocabulary, tiles: &TileSet) -> Engine {
        let engine = self.get(words, tiles);
        if let Some(mut indexing) = self.indexing.take() {
            indexing.wait();
        }
        engine
    }

    /// Makes the engine ready, and gives its name for a task to ask by.
    pub(crate) fn key(&self, words: &Vocabulary, tiles: &TileSet) -> EngineKey {
        self.get(words, tiles);
        EngineKey::new(words, tiles)
    }

    /// Where the tables that are trained for the words and tiles of `engine` are kept.
    pub fn tables_path(&self, engine: &Engine) -> PathBuf {
        engine_cache::tables_path(engine, &self.files)
    }

    /// Where an unfinished or finished training is kept, so that it can go on.
    pub fn training_path(&self, engine: &Engine) -> PathBuf {
        engine_cache::training_path(engine, &self.files)
    }

    /// The same for the training of the second ranking.
    pub fn ranking_training_path(&self, engine: &Engine) -> PathBuf {
        self.training_path(engine).with_extension("ranking")
    }
}

/// Gives an engine its index, from the disk if it is cached there. It runs to its end even when
/// nobody waits for it.
#[derive(Serialize, Deserialize)]
pub(crate) struct BuildIndex {
    engine: EngineKey,
}

impl Task for BuildIndex {
    const NAME: &str = "build index";
    type Reply = ();

    fn run(self, tools: &Tools, _: Stop, _: &dyn Fn(())) -> Result<()> {
        let (engine, files) = (tools.engine(&self.engine)?, &tools.files);
        let folder = files.data_folder().join("cache").join("indexes");
        let path = folder.join(format!(
            "{:016x}-{:016x}.index",
            engine.words().fingerprint(),
            self.engine.offered
        ));
        if files.read_own(&path).is_ok_and(|bytes| engine.load_index(&bytes).is_ok()) {
            return Ok(());
        }
        engine.build_index();
        // Nobody hears of a failure from here on: it costs only time at the next start.
        if engine.words().word_count() >= CACHED_FROM_WORDS {
            files.write_with_folders(&path, FileKind::Cache, &engine.index_bytes())?;
            remove_old_indexes(&folder, files)?;
        }
        Ok(())
    }
}

fn remove_old_indexes(folder: &Path, files: &Files) -> Result<()> {
    let mut indexes = files.list(folder)?;
    indexes.sort_by_cached_key(|index| Reverse(files.modified(index)));
    indexes.iter().skip(KEPT).try_for_each(|old| files.remove(old))
}
