//! Reading a word list as people have them: as text in many layouts, or as another program's graph.

mod column;
mod doubt;
mod error;
mod graph;
mod skip;
mod text;

use std::collections::BTreeMap;

use tilery_tiles::TileSet;

pub use column::{Column, ColumnSample};
pub use doubt::Doubt;
pub use error::ImportError;
pub use skip::{Skip, SkippedLine};

use crate::Lexicon;

/// A word list that was read from a file, and an account of every line.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// The words that were kept.
    pub lexicon: Lexicon,
    /// How many they are.
    pub kept: usize,
    /// How many lines were skipped for each reason. Empty lines don't count. Where a line holds
    /// several words, or the file is a graph, words are counted.
    pub skipped: BTreeMap<Skip, usize>,
    /// Each word that had a definition, in upper case, with that definition. A word with several
    /// is here once for each.
    pub definitions: Vec<(String, String)>,
    /// Whether this was a Hunspell dictionary, which lists no endings.
    pub stems_only: bool,
    /// How the file was read.
    pub layout: Layout,
    /// The first line that was skipped for each reason, where a line can be named.
    pub first_skipped: BTreeMap<Skip, SkippedLine>,
    /// Why these may not be the words that were meant. The player should hear of each.
    pub doubts: Vec<Doubt>,
}

/// How a file holds its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// In the column of this number, from 1. A plain list has only that one.
    Column(usize),
    /// Several to a line, with nothing else.
    EveryWord,
    /// As stems with flags, after a count: `walk/DGS`.
    Hunspell,
    /// As a dictionary of `Scrabble3D`.
    Scrabble3d,
    /// Among alphagrams or hooks, as Zyzzyva exports them.
    Zyzzyva,
    /// In a `.kwg` graph, as Macondo, MAGPIE and wolges use. It numbers its letters.
    Kwg,
    /// In a `.dawg` of Quackle, which names its letters.
    Dawg,
    /// In a `.dawg` of Quackle's first version, which numbers them.
    OldDawg,
}

impl Import {
    /// Reads a list for `tiles`, and tells `progress` how far along it is, from 0 to 1.
    ///
    /// ```
    /// use tilery_lexicon::{Import, Layout};
    /// use tilery_tiles::TileSet;
    ///
    /// let import = Import::read("pets", "900,cat\n800,dog", &TileSet::english(), |_| {}).unwrap();
    /// assert_eq!((import.kept, import.layout), (2, Layout::Column(2)));
    /// assert!(import.doubts.is_empty());
    /// ```
    pub fn read(
        name: &str,
        text: &str,
        tiles: &TileSet,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, ImportError> {
        text::read(name, text, tiles, None, &mut progress)?.checked()
    }

    /// Like [`Self::read`], but takes the words from `column` instead of looking for them.
    pub fn read_column(
        name: &str,
        text: &str,
        tiles: &TileSet,
        column: &Column,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, ImportError> {
        text::read(name, text, tiles, Some(column), &mut progress)?.checked()
    }

    /// The first columns of a text, to choose one by. There are none in a plain list.
    pub fn columns(text: &str) -> Vec<ColumnSample> {
        text::columns(text)
    }

    /// Reads a `.kwg` or a `.dawg`. Where the file only numbers its letters, they are those of
    /// `tiles`, in order.
    ///
    /// The whole graph is checked and its words are counted before any is spelled out, with 4 bytes
    /// of memory for each of its at most 4,194,304 nodes.
    pub fn read_graph(
        name: &str,
        bytes: &[u8],
        tiles: &TileSet,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, ImportError> {
        graph::read(name, bytes, tiles, &mut progress)?.checked()
    }

    /// Whether `bytes` are a sound `.kwg` or `.dawg`, whatever their file is called.
    pub fn is_graph(bytes: &[u8]) -> bool {
        graph::is_sound(bytes)
    }

    fn of(lexicon: Lexicon, layout: Layout) -> Self {
        Self {
            kept: lexicon.word_count(),
            lexicon,
            skipped: BTreeMap::new(),
            definitions: Vec::new(),
            stems_only: layout == Layout::Hunspell,
            layout,
            first_skipped: BTreeMap::new(),
            doubts: Vec::new(),
        }
    }

    /// Refuses a list with no words, and adds the doubts that any kind of file can raise.
    fn checked(mut self) -> Result<Self, ImportError> {
        if self.kept == 0 {
            let commonest = self.skipped.into_iter().max_by_key(|&(_, lines)| lines);
            return Err(
                commonest.map_or(ImportError::Empty, |(why, _)| ImportError::NothingKept(why))
            );
        }
        self.doubts.extend(doubt::about_the_result(&self));
        Ok(self)
    }
}
