//! What the coach's searches have in common.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilery_engine::Engine;
use tilery_tiles::TileSet;

use crate::engine_cache::EngineKey;
use crate::engines::Engines;
use crate::jobs::Job;
use crate::vocabulary::Vocabulary;

/// An engine for the questions that take no time, and the key by which a task gets it for the rest.
pub(super) struct KeyedEngine {
    pub engine: Engine,
    pub key: EngineKey,
    pub words: Vocabulary,
}

impl KeyedEngine {
    pub fn new(engines: &Engines, words: Vocabulary, tiles: &TileSet) -> Self {
        Self { key: engines.key(&words, tiles), engine: engines.get(&words, tiles), words }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SearchState {
    /// It has not begun, or it has ended or been stopped.
    Idle,
    Running,
    /// It broke off before its end.
    Failed,
}

impl SearchState {
    pub(super) fn of<R: DeserializeOwned>(job: &Job<R>) -> Self {
        if job.failure().is_some() {
            Self::Failed
        } else if job.is_done() {
            Self::Idle
        } else {
            Self::Running
        }
    }
}
