//! The old way into the services, for the parts that have yet to get their own.

use std::ops::Deref;
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use jiff::civil::Date;
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_store::Store;
use tilery_tiles::TileSet;

use crate::Services;

#[derive(Clone)]
pub struct Env(pub Services);

impl Deref for Env {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl Env {
    pub fn data_dir(&self) -> &Path {
        self.files.data_folder()
    }

    pub fn store(&self) -> Result<Rc<Store>> {
        self.database.store()
    }

    pub fn store_on_disk(&self) -> Result<Rc<Store>> {
        self.database.store_on_disk()
    }

    pub fn word_list(&self) -> &str {
        self.word_lists.usual_name()
    }

    pub fn lexicon(&self) -> Result<Lexicon> {
        self.word_lists.usual()
    }

    pub fn next_seed(&self) -> u64 {
        self.seeds.draw()
    }

    pub fn engine(&self, words: &Lexicon, tiles: &TileSet) -> Engine {
        self.engines.get(words, tiles)
    }
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
