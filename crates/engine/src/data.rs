//! What every search shares and none changes.

use std::sync::{Arc, OnceLock};

use tilery_lexicon::Lexicon;
use tilery_tiles::{Tile, TileSet};

use crate::index::AnagramIndex;
use crate::letter_places::LetterPlaces;
use crate::tables::{self, Tables};
use crate::vocabulary::Vocabulary;

/// A word list and a tile set, with all that is worked out from them.
#[derive(Clone)]
pub(crate) struct EngineData {
    /// The word list, spelled in the letters of `tiles`.
    pub words: Lexicon,
    /// The words that others may play, if those are more than the engine's own.
    pub accepted: Option<Lexicon>,
    pub tiles: Arc<TileSet>,
    /// The points of each tile, by [`Tile::index`].
    pub points: [i32; Tile::KINDS],
    /// How many of each tile a full bag holds.
    pub counts: [u16; Tile::KINDS],
    /// What the average tile is worth, where the English one is 1.
    pub scale: f32,
    pub tables: Tables,
    /// Empty until it is built or loaded, which another thread may do during a search.
    pub index: Arc<OnceLock<AnagramIndex>>,
    vocabulary: Arc<OnceLock<Vocabulary>>,
    letter_places: Arc<OnceLock<LetterPlaces>>,
}

impl EngineData {
    pub(crate) fn new(words: &Lexicon, tiles: &TileSet) -> Self {
        let words = words.respelled(tiles.alphabet());
        Self {
            points: std::array::from_fn(|tile| tiles.points(Tile::from_index(tile)) as i32),
            counts: std::array::from_fn(|tile| tiles.count(Tile::from_index(tile)) as u16),
            scale: tables::scale(tiles),
            tables: Tables::built_in(&words, tiles),
            tiles: Arc::new(tiles.clone()),
            index: Arc::default(),
            vocabulary: Arc::default(),
            letter_places: Arc::default(),
            accepted: None,
            words,
        }
    }

    /// The same data with other tables. The two share one index.
    pub(crate) fn with_tables(&self, tables: Tables) -> Self {
        Self { tables, ..self.clone() }
    }

    /// The index, which is built first if need be.
    pub(crate) fn index_or_build(&self) -> &AnagramIndex {
        self.index.get_or_init(|| AnagramIndex::of(&self.words))
    }

    /// Only the second ranking asks for these, so they are counted on first use.
    pub(crate) fn letter_places(&self) -> &LetterPlaces {
        self.letter_places.get_or_init(|| LetterPlaces::of(&self.words))
    }

    /// Which words people know. Only the lower levels ask, so it is worked out on first use.
    pub(crate) fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| Vocabulary::of(&self.words))
    }
}
