//! A word list that has been read and is not saved yet.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_lexicon::{Import, Lexicon};
use tilery_store::Store;
use tilery_tiles::TileSet;

use super::report::Report;
use crate::wording::{count, thousands};

#[derive(Serialize, Deserialize)]
pub struct NewList {
    pub report: Report,
    /// It gets its name when it is saved.
    #[serde(with = "compiled")]
    lexicon: Lexicon,
    tiles: TileSet,
    /// Each word with one of its meanings.
    definitions: Vec<(String, String)>,
}

impl NewList {
    pub(super) fn new(import: Import, tiles: TileSet, report: Report) -> Self {
        Self { report, lexicon: import.lexicon, tiles, definitions: import.definitions }
    }

    /// Returns what to tell the player.
    pub(in crate::words) fn save(&self, store: &Store, name: &str) -> Result<String> {
        let lexicon = self.lexicon.renamed(name);
        store.save_word_list_with_tiles(&lexicon, &self.tiles, &self.definitions)?;
        let defined = match self.words_defined() {
            0 => String::new(),
            defined => format!(", {} of them with a definition", thousands(defined)),
        };
        Ok(format!("Kept {} as {name}{defined}.", count(self.report.kept, "word")))
    }

    fn words_defined(&self) -> usize {
        let mut words: Vec<&str> = self.definitions.iter().map(|(word, _)| word.as_str()).collect();
        words.sort_unstable();
        words.dedup();
        words.len()
    }
}

/// Sends the words in the compact form in which they are stored.
mod compiled {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tilery_lexicon::Lexicon;

    pub fn serialize<S: Serializer>(lexicon: &Lexicon, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&lexicon.to_bytes())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Lexicon, D::Error> {
        Lexicon::from_bytes("", &Vec::deserialize(from)?).map_err(D::Error::custom)
    }
}
