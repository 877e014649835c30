//! A word list's file, as text or as another program's graph.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use tilery_lexicon::{Column, ColumnSample, Import};
use tilery_tiles::TileSet;

use super::column::DescribedColumn;
use super::new_list::NewList;
use super::report::Report;
use crate::files::{Clue, Files, encoding};
use crate::platform::FileKind;

/// It holds the whole file, so that even a pipe can be read again with another column.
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
    pub(in crate::words) fn load(files: &Files, path: &Path, tiles: &TileSet) -> Result<Self> {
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

    /// Compiles the words in `column`, or wherever they are found. `progress` is told how far along
    /// that is, from 0 to 1.
    pub fn read(&self, column: Option<&Column>, progress: impl FnMut(f32)) -> Result<NewList> {
        let (path, tiles) = (self.path.display(), &self.tiles);
        let import = match (&self.contents, column) {
            (Contents::Text(text), None) => Import::read("", text, tiles, progress),
            (Contents::Text(text), Some(column)) => {
                Import::read_column("", text, tiles, column, progress)
            }
            (Contents::Graph(bytes), None) => Import::read_graph("", bytes, tiles, progress),
            (Contents::Graph(_), Some(_)) => bail!("{path} is a word graph, which has no columns"),
        };
        let import = import.with_context(|| path.to_string())?;
        let mut report = Report::of(&import, tiles.name(), || self.samples());
        report.note_on_encoding = self.guessed_encoding.map(|encoding| {
            let name = encoding.name();
            format!("The file seems to be in {name}. If letters are wrong, name its encoding.")
        });
        Ok(NewList::new(import, tiles.clone(), report))
    }

    /// The first columns of the file. A plain list has none.
    pub(super) fn columns(&self) -> Vec<DescribedColumn> {
        let samples = self.samples();
        let numbers = samples.iter().map(|sample| Column::Number(sample.number));
        numbers.map(|column| DescribedColumn::new(&column, &samples)).collect()
    }

    /// The choices for a menu that takes a number, which must be the column's own: every column from
    /// the first, at least as far as the last of `rivals`, and then all at once.
    pub fn numbered_choices(&self, rivals: &[DescribedColumn]) -> Vec<DescribedColumn> {
        let samples = self.samples();
        let mut last = samples.last().map_or(1, |sample| sample.number);
        for rival in rivals {
            if let Column::Number(number) = rival.column() {
                last = last.max(number);
            }
        }
        let columns = (1..=last).map(Column::Number).chain([Column::All]);
        columns.map(|column| DescribedColumn::new(&column, &samples)).collect()
    }

    fn samples(&self) -> Vec<ColumnSample> {
        match &self.contents {
            Contents::Text(text) => Import::columns(text),
            Contents::Graph(_) => Vec::new(),
        }
    }
}

/// A file with such a name is read as a graph even when it is damaged, so that its fault is named.
pub(super) fn is_named_as_a_graph(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["kwg", "dawg"].iter().any(|graph| end.eq_ignore_ascii_case(graph)))
}
