//! Bricks in the window.

pub mod bench;

use std::path::Path;

use eframe::egui::{Painter, Rect};

use super::{Card, Shell};

/// What the home screen shows of Bricks.
pub fn card(_shell: &mut Shell) -> Card {
    Card {
        title: "Bricks",
        blurb: "Clear the wall, catch the power-ups.",
        record: String::new(),
        picture,
        primary: ("New game".to_owned(), |_| {}),
        secondary: Vec::new(),
    }
}

/// Opens a file that was dropped on the window, if it is one of this game's.
pub fn open_dropped(_shell: &mut Shell, _path: &Path) -> bool {
    false
}

fn picture(_painter: &Painter, _rect: Rect) {}

/// Opens the level editor.
pub fn open_editor(_shell: &mut Shell) {}

/// The rules and keys, for the Help screen.
pub fn help(_ui: &mut eframe::egui::Ui) {}
