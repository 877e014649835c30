//! The engines that this run of the program has made ready, and their files in the data folder.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::Result;
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

use crate::env::Env;
use crate::files::{Files, Kind};
use crate::text;

/// The index of a shorter list is built about as fast as it is read.
const CACHED_FROM_WORDS: usize = 400_000;
/// How many indexes are kept, in memory and on disk. Each change to a list makes a new one.
const KEPT: usize = 3;

/// The engines in use, the latest last.
#[derive(Default)]
pub struct Engines(RefCell<Vec<Made>>);

struct Made {
    /// The name and fingerprint of the word list as it was given.
    words: (String, u64),
    engine: Engine,
    indexing: Option<JoinHandle<()>>,
}

impl Env {
    /// Starts the threads that searches share, each with a call of `prepare`, unless they are running.
    pub fn start_search_threads(&self, prepare: fn()) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        pool.start_handler(move |_| prepare()).build_global().ok();
    }

    /// The engine for these words and tiles, at once. It plays more slowly until its index, which is
    /// built or read in the background, is there.
    pub fn engine(&self, words: &Lexicon, tiles: &TileSet) -> Engine {
        let mut made = self.engines.0.borrow_mut();
        let key = (words.name().to_owned(), words.fingerprint());
        let found = made.extract_if(.., |m| m.words == key && m.engine.tiles() == tiles).next();
        let latest = found.unwrap_or_else(|| {
            self.start_search_threads(|| {});
            let engine = self.with_training(Engine::without_index(words, tiles));
            let (copy, folder) = (engine.clone(), self.data_dir().join("cache").join("indexes"));
            let files = self.files.clone();
            let indexing = std::thread::spawn(move || provide_index(&copy, &folder, &files));
            Made { words: key, engine, indexing: Some(indexing) }
        });
        let engine = latest.engine.clone();
        made.push(latest);
        if made.len() > KEPT {
            made.remove(0);
        }
        engine
    }

    /// The same engine once it is at full speed, for a command that may wait.
    pub fn indexed_engine(&self, words: &Lexicon, tiles: &TileSet) -> Engine {
        let engine = self.engine(words, tiles);
        let indexing = self.engines.0.borrow_mut().last_mut().and_then(|made| made.indexing.take());
        indexing.map(JoinHandle::join);
        engine
    }

    /// Where the tables that are trained for the words and tiles of `engine` are kept. They go by the
    /// list's name, so adding a word to it does not lose them.
    pub fn tables_path(&self, engine: &Engine) -> PathBuf {
        self.data_dir().join("trained").join(file_name(engine, "tables"))
    }

    /// Where an unfinished or finished training is kept, so that it can go on.
    pub fn training_path(&self, engine: &Engine) -> PathBuf {
        self.data_dir().join("cache").join(file_name(engine, "training"))
    }

    fn with_training(&self, engine: Engine) -> Engine {
        let path = self.tables_path(&engine);
        if !path.exists() {
            return engine;
        }
        let trained = || -> Result<Engine> { Ok(engine.with_tables(&fs::read(&path)?)?) };
        trained().unwrap_or_else(|error| {
            text::warn(&format!("{} is not used: {error}", path.display()));
            engine
        })
    }
}

fn file_name(engine: &Engine, ending: &str) -> String {
    let list = engine.words().name().to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
    format!("{list}-{:016x}.{ending}", engine.tiles_fingerprint())
}

fn provide_index(engine: &Engine, folder: &Path, files: &Files) {
    let path = folder.join(format!("{:016x}.index", engine.words().fingerprint()));
    if fs::read(&path).is_ok_and(|bytes| engine.load_index(&bytes).is_ok()) {
        return;
    }
    engine.build_index();
    // A cache that can't be written costs only time at the next start.
    if engine.words().word_count() >= CACHED_FROM_WORDS
        && files.write_with_folders(&path, Kind::Cache, &engine.index_bytes()).is_ok()
    {
        remove_old_indexes(folder);
    }
}

fn remove_old_indexes(folder: &Path) {
    let mut indexes: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    indexes.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|m| m.modified()).ok()));
    for old in indexes.iter().skip(KEPT) {
        fs::remove_file(old.path()).ok();
    }
}
