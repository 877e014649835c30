//! The menus for what the player says about a word list's file: its tiles, column and encoding.

use egui::{Ui, vec2};
use tilery_session::files::encoding;
use tilery_session::wording::sentence;
use tilery_session::words::import::{Choices, DescribedColumn, Reading};
use tilery_tiles::TileSet;

use crate::widgets::{input, label, layout};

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
/// The width of each control, beside its name.
const WIDTH: f32 = 420.0;

/// What the player did in a menu.
pub enum Edit {
    Choose(Box<Choices>),
    /// They want tiles from a file, which is still to be chosen.
    PickTiles,
}

impl Edit {
    /// The same `choices` with other tiles.
    pub fn tiles(choices: &Choices, tiles: TileSet) -> Self {
        Self::Choose(Box::new(Choices { tiles, ..choices.clone() }))
    }
}

#[derive(Clone, PartialEq)]
enum TilesOption {
    BuiltIn(&'static str),
    /// Those of the file that was chosen earlier.
    Own,
    Pick,
}

/// A row of the form, whose `control` takes the width that it is given. In a narrow layout the name
/// is above it.
pub fn field<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let place = if layout::is_narrow(ui.ctx()) {
        label::quiet(ui, name);
        ui.add_space(2.0 - ui.spacing().item_spacing.y);
        input::row(ui)
    } else {
        input::setting(ui, name, |ui| ui.allocate_space(vec2(WIDTH, input::HEIGHT)).1)
    };
    layout::within(ui, place, control)
}

pub fn show(ui: &mut Ui, reading: &Reading) -> Option<Edit> {
    let (choices, columns) = (reading.choices(), reading.columns());
    let mut edit = field(ui, "Its language", |ui| show_tiles(ui, choices));
    if !columns.is_empty() || choices.column.is_some() {
        let chosen = field(ui, "The words are in", |ui| show_columns(ui, choices, columns));
        edit = edit.or(chosen);
    }
    if reading.may_be_text() {
        let chosen = field(ui, "If its letters look wrong", |ui| show_encodings(ui, choices));
        edit = edit.or(chosen);
    }
    edit
}

fn show_tiles(ui: &mut Ui, choices: &Choices) -> Option<Edit> {
    let name = choices.tiles.name();
    let mut chosen = match TileSet::languages().find(|&language| language == name) {
        Some(language) if TileSet::built_in(language).as_ref() == Some(&choices.tiles) => {
            TilesOption::BuiltIn(language)
        }
        _ => TilesOption::Own,
    };
    let mut options = Vec::new();
    if chosen == TilesOption::Own {
        options.push((TilesOption::Own, format!("The tiles of {name}")));
    }
    options.push((TilesOption::Pick, "Tiles from a file…".to_owned()));
    options.extend(TileSet::languages().map(|name| (TilesOption::BuiltIn(name), sentence(name))));
    if !input::menu(ui, "Language", ui.available_width(), &mut chosen, &options) {
        return None;
    }
    match chosen {
        TilesOption::BuiltIn(language) => Some(Edit::tiles(choices, TileSet::built_in(language)?)),
        TilesOption::Own | TilesOption::Pick => Some(Edit::PickTiles),
    }
}

fn show_columns(ui: &mut Ui, choices: &Choices, columns: &[DescribedColumn]) -> Option<Edit> {
    let mut options = vec![(None, "Wherever they are found".to_owned())];
    for described in columns.iter().chain([&DescribedColumn::every_word()]) {
        options.push((Some(described.column()), sentence(&described.description)));
    }
    let mut column = choices.column.clone();
    let is_changed = input::menu(ui, "Column", ui.available_width(), &mut column, &options);
    is_changed.then(|| Edit::Choose(Box::new(Choices { column, ..choices.clone() })))
}

fn show_encodings(ui: &mut Ui, choices: &Choices) -> Option<Edit> {
    let mut options = vec![(None, "Recognise the encoding".to_owned())];
    for (name, writing) in ENCODINGS {
        if let Ok(encoding) = encoding::named(name) {
            options.push((Some(encoding), format!("{writing} ({})", encoding.name())));
        }
    }
    // `--encoding` can name one that is not offered here.
    if let Some(named) = choices.encoding
        && options.iter().all(|(offered, _)| *offered != Some(named))
    {
        options.push((Some(named), named.name().to_owned()));
    }
    let mut encoding = choices.encoding;
    let is_changed = input::menu(ui, "Encoding", ui.available_width(), &mut encoding, &options);
    is_changed.then(|| Edit::Choose(Box::new(Choices { encoding, ..choices.clone() })))
}
