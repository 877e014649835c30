//! Crossword in the window.

use std::path::Path;

use eframe::egui::{Painter, Rect};

use super::{Card, Shell};

/// What the home screen shows of Crossword.
pub fn card(_shell: &mut Shell) -> Card {
    Card {
        title: "Crossword",
        blurb: "Up to four players, human or computer.",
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

/// The rules and keys, for the Help screen.
pub fn help(_ui: &mut eframe::egui::Ui) {}
