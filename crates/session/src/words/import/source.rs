//! A word list's file, as text or as another program's graph.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use tilery_lexicon::{Column, ColumnSample, Import};
use tilery_tiles::TileSet;

use crate::files::{Clue, Files, encoding};
use crate::platform::FileKind;

pub struct Source {
    path: PathBuf,
    tiles: TileSet,
    contents: Contents,
    guessed_encoding: Option<&'static Encoding>,
}

enum Contents {
    Text(String),
    Graph(Vec<u8>),
}

impl Source {
    /// Reads the file of a list that is spelled in `tiles`.
    pub fn open(files: &Files, path: &Path, tiles: &TileSet) -> Result<Self> {
        let bytes = files.read_bytes(path, FileKind::WordList)?;
        let mut guessed_encoding = None;
        let contents = if is_named_as_a_graph(path) || Import::is_graph(&bytes) {
            Contents::Graph(bytes)
        } else {
            if files.encoding.is_none() {
                guessed_encoding = encoding::guessed(&bytes, tiles.alphabet());
            }
            let text = files.decode(&bytes, Clue::Letters(tiles.alphabet()));
            Contents::Text(text.with_context(|| path.display().to_string())?)
        };
        Ok(Self { path: path.to_owned(), tiles: tiles.clone(), contents, guessed_encoding })
    }

    /// Says so if the file's encoding is an old one that had to be recognised.
    pub fn note_on_encoding(&self) -> Option<String> {
        let name = self.guessed_encoding?.name();
        Some(format!("The file seems to be in {name}. If letters are wrong, name its encoding."))
    }

    /// The columns to choose from, if there are several.
    pub fn columns(&self) -> Vec<ColumnSample> {
        match &self.contents {
            Contents::Text(text) => Import::columns(text),
            Contents::Graph(_) => Vec::new(),
        }
    }

    /// Compiles the words in `column`, or wherever they are found. `progress` is told how far along
    /// that is, from 0 to 1.
    pub fn read(
        &self,
        name: &str,
        column: Option<&Column>,
        progress: impl FnMut(f32),
    ) -> Result<Import> {
        let import = match (&self.contents, column) {
            (Contents::Text(text), None) => Import::read(name, text, &self.tiles, progress),
            (Contents::Text(text), Some(column)) => {
                Import::read_column(name, text, &self.tiles, column, progress)
            }
            (Contents::Graph(bytes), _) => {
                ensure!(
                    column.is_none(),
                    "{} is a word graph, which has no columns",
                    self.path.display()
                );
                Import::read_graph(name, bytes, &self.tiles, progress)
            }
        };
        import.with_context(|| self.path.display().to_string())
    }
}

/// A file with such a name is read as a graph even when it is damaged, so that its fault is named.
pub fn is_named_as_a_graph(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["kwg", "dawg"].iter().any(|graph| end.eq_ignore_ascii_case(graph)))
}
