//! The engines that are ready to use, which the session shares with the threads of its jobs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_engine::Engine;
use tilery_tiles::TileSet;

use crate::files::Files;
use crate::vocabulary::{Recipe, Vocabulary};

/// How many engines are kept in memory, and how many indexes on disk. Each change to a word list
/// makes a new one.
pub(crate) const KEPT: usize = 3;

/// Names an engine, as data that a request can hold.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct EngineKey {
    pub recipe: Recipe,
    pub tiles: TileSet,
    /// The fingerprints of the accepted and the offered words, which change as one is added or hidden.
    accepted: u64,
    pub offered: u64,
}

impl EngineKey {
    pub fn new(words: &Vocabulary, tiles: &TileSet) -> Self {
        let (accepted, offered) = (words.accepted().fingerprint(), words.offered().fingerprint());
        Self { recipe: words.recipe().clone(), tiles: tiles.clone(), accepted, offered }
    }

    pub fn fingerprints(&self) -> [u64; 2] {
        [self.accepted, self.offered]
    }
}

/// Settings that lead to the same words share an engine.
impl PartialEq for EngineKey {
    fn eq(&self, other: &Self) -> bool {
        self.recipe.list.eq_ignore_ascii_case(&other.recipe.list)
            && (self.accepted, self.offered, &self.tiles)
                == (other.accepted, other.offered, &other.tiles)
    }
}

/// The one that was used last comes last. Clones share them.
#[derive(Clone, Default)]
pub struct EngineCache(Arc<Mutex<Vec<(EngineKey, Engine)>>>);

pub(crate) struct NewEngine {
    pub engine: Engine,
    /// Why the tables that were trained for it are not used, if there are some and they aren't.
    pub warning: Option<String>,
}

impl EngineCache {
    pub(crate) fn find(&self, key: &EngineKey) -> Option<Engine> {
        let mut engines = self.lock();
        let at = engines.iter().position(|(other, _)| other == key)?;
        engines[at..].rotate_left(1);
        engines.last().map(|(_, engine)| engine.clone())
    }

    /// Makes an engine, with the tables that were trained for it and as yet no index.
    pub(crate) fn add(&self, key: EngineKey, words: &Vocabulary, files: &Files) -> NewEngine {
        let mut untrained = Engine::without_index(words.offered(), &key.tiles);
        if key.accepted != key.offered {
            untrained = untrained.accepting(words.accepted());
        }
        let path = tables_path(&untrained, files);
        let trained = || -> Result<Engine> { Ok(untrained.with_tables(&files.read_own(&path)?)?) };
        let (engine, warning) = match files.exists(&path).then(trained) {
            Some(Ok(engine)) => (engine, None),
            Some(Err(why)) => (untrained, Some(format!("{} is not used: {why}", path.display()))),
            None => (untrained, None),
        };
        let mut engines = self.lock();
        engines.push((key, engine.clone()));
        if engines.len() > KEPT {
            engines.remove(0);
        }
        NewEngine { engine, warning }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(EngineKey, Engine)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Trained tables go by the list's name, so adding a word to it does not lose them.
pub(crate) fn tables_path(engine: &Engine, files: &Files) -> PathBuf {
    files.data_folder().join("trained").join(file_name(engine, "tables"))
}

pub(crate) fn training_path(engine: &Engine, files: &Files) -> PathBuf {
    files.data_folder().join("cache").join(file_name(engine, "training"))
}

fn file_name(engine: &Engine, ending: &str) -> String {
    let list = engine.words().name().to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
    format!("{list}-{:016x}.{ending}", engine.tiles_fingerprint())
}
