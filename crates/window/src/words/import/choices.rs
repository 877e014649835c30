//! What the player says about a word list's file: its tiles, its column and its encoding.

use std::path::Path;

use egui::Ui;
use encoding_rs::Encoding;
use tilery_lexicon::{Column, ColumnSample};
use tilery_session::files::{self, Files, encoding};
use tilery_session::wording::sentence;
use tilery_session::words::import::{self as word_lists, report};
use tilery_tiles::TileSet;

use crate::widgets::{FilePicker, input};

/// Each encoding that is offered, with the writing that it is for.
const ENCODINGS: [(&str, &str); 13] = [
    ("utf-8", "Unicode"),
    ("utf-16le", "Unicode"),
    ("utf-16be", "Unicode"),
    ("windows-1252", "Western"),
    ("macintosh", "Western"),
    ("windows-1250", "Central European"),
    ("iso-8859-2", "Central European"),
    ("windows-1257", "Baltic"),
    ("windows-1251", "Cyrillic"),
    ("koi8-r", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1255", "Hebrew"),
];
/// The width of each control.
pub const WIDTH: f32 = 420.0;

pub struct Choices {
    pub tiles: TileSet,
    pub column: Option<Column>,
    pub encoding: Option<&'static Encoding>,
    is_text: bool,
    tiles_picker: Option<FilePicker>,
}

impl Choices {
    pub fn new(path: &Path, files: &Files) -> Self {
        let stem = files::stem(path).to_lowercase();
        let language = TileSet::languages().find(|language| stem.contains(language));
        Self {
            tiles: language.and_then(TileSet::built_in).unwrap_or_else(TileSet::english),
            column: None,
            encoding: files.encoding,
            is_text: !word_lists::is_named_as_a_graph(path),
            tiles_picker: None,
        }
    }

    /// Returns true if a choice has changed.
    pub fn show(&mut self, ui: &mut Ui, columns: &[ColumnSample]) -> bool {
        let mut changed = input::setting(ui, "Its language", |ui| self.show_tiles(ui));
        if !columns.is_empty() || self.column.is_some() {
            changed |= input::setting(ui, "The words are in", |ui| self.show_columns(ui, columns));
        }
        if self.is_text {
            changed |=
                input::setting(ui, "If its letters look wrong", |ui| self.show_encodings(ui));
        }
        changed
    }

    /// Whether a tile set's file is being chosen, which hides the rest.
    pub fn is_picking(&self) -> bool {
        self.tiles_picker.is_some()
    }

    /// Returns true once other tiles are chosen.
    pub fn show_picker(&mut self, ui: &Ui, files: &Files) -> bool {
        let chosen = FilePicker::show(&mut self.tiles_picker, ui, |path| files.read_tile_set(path));
        chosen.map(|tiles| self.tiles = tiles).is_some()
    }

    fn show_tiles(&mut self, ui: &mut Ui) -> bool {
        #[derive(Clone, PartialEq)]
        enum Tiles {
            BuiltIn(&'static str),
            Own,
            Pick,
        }
        let is_built_in = TileSet::built_in(self.tiles.name()).as_ref() == Some(&self.tiles);
        let built_in = TileSet::languages().find(|&name| is_built_in && name == self.tiles.name());
        let own =
            (!is_built_in).then(|| (Tiles::Own, format!("The tiles of {}", self.tiles.name())));
        let options: Vec<_> = own
            .into_iter()
            .chain([(Tiles::Pick, "Tiles from a file…".to_owned())])
            .chain(TileSet::languages().map(|name| (Tiles::BuiltIn(name), sentence(name))))
            .collect();
        let mut chosen = built_in.map_or(Tiles::Own, Tiles::BuiltIn);
        if !input::menu(ui, "Language", WIDTH, &mut chosen, &options) {
            return false;
        }
        match chosen {
            Tiles::BuiltIn(name) => {
                self.tiles = TileSet::built_in(name).unwrap_or_else(TileSet::english)
            }
            _ => self.tiles_picker = Some(FilePicker::to_open("Open a tile set")),
        }
        !self.is_picking()
    }

    fn show_columns(&mut self, ui: &mut Ui, samples: &[ColumnSample]) -> bool {
        let columns =
            samples.iter().map(|sample| Column::Number(sample.number)).chain([Column::All]);
        let named =
            |column| (Some(Column::clone(&column)), sentence(report::column(&column, samples)));
        let options: Vec<_> = [(None, "Wherever they are found".to_owned())]
            .into_iter()
            .chain(columns.map(named))
            .collect();
        input::menu(ui, "Column", WIDTH, &mut self.column, &options)
    }

    fn show_encodings(&mut self, ui: &mut Ui) -> bool {
        let named = |(name, writing)| {
            let encoding = encoding::named(name).ok()?;
            Some((Some(encoding), format!("{writing} ({})", encoding.name())))
        };
        let mut options = vec![(None, "Recognise the encoding".to_owned())];
        options.extend(ENCODINGS.into_iter().filter_map(named));
        if let Some(other) =
            self.encoding.filter(|_| options.iter().all(|(known, _)| *known != self.encoding))
        {
            options.push((Some(other), other.name().to_owned()));
        }
        input::menu(ui, "Encoding", WIDTH, &mut self.encoding, &options)
    }
}
