//! How to play each game, and what the program is made of.

use egui::{Key, Ui, vec2};

use super::widgets::{header, keys, label, layout};
use super::{Screen, Shell, bricks, crossword, solo};

#[derive(Clone, Copy, PartialEq, Debug)]
enum Help {
    Solo,
    Crossword,
    Bricks,
    About,
}

pub fn open(shell: &mut Shell) {
    shell.open(Help::Solo);
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = header(ui, shell, "Back", "Help", "");
        if page.back {
            shell.back();
        }
        let tabs = [
            (Self::Solo, "Solo"),
            (Self::Crossword, "Crossword"),
            (Self::Bricks, "Bricks"),
            (Self::About, "About"),
        ];
        page.tabs(ui, self, &tabs);
        layout::card(ui, layout::narrowed(page.body, 820.0), |ui| {
            layout::scrolling(ui, &format!("{self:?}"), |ui| {
                for (key, down) in [
                    (Key::ArrowDown, 60.0),
                    (Key::ArrowUp, -60.0),
                    (Key::PageDown, 400.0),
                    (Key::PageUp, -400.0),
                ] {
                    if keys::pressed(ui, key) {
                        ui.scroll_with_delta(vec2(0.0, -down));
                    }
                }
                match self {
                    Self::Solo => solo::help(ui),
                    Self::Crossword => crossword::help(ui),
                    Self::Bricks => bricks::help(ui),
                    Self::About => about(ui),
                }
            });
        });
    }
}

fn about(ui: &mut Ui) {
    label::heading(ui, concat!("Tilery ", env!("CARGO_PKG_VERSION")));
    label::body(
        ui,
        "Free software under the MIT licence. Every turn is saved as you make it. Your data, on the \
         home screen, says where.",
    );
    if keys::are_at_hand(ui.ctx()) {
        ui.add_space(8.0);
        label::caption(ui, "Keys for every screen");
        let keys = [
            ("Tab, arrows", "Move between controls"),
            ("Enter, Space", "Press the control that is outlined"),
            ("Esc", "Go back"),
            ("F11", "Full screen"),
            (&keys::command("M"), "Sound off or on"),
        ];
        label::glossary(ui, &keys);
    }
    ui.add_space(8.0);
    label::caption(ui, "Built in");
    let credits = [
        ("English words", "The Wordnik word list, MIT licence"),
        ("Everyday words", "SCOWL, by Kevin Atkinson, under its permissive licence"),
        (
            "Meanings",
            "WordNet 3.0, copyright 2006 by Princeton University, under its permissive licence",
        ),
        ("Typeface", "Inter, by the Inter Project Authors, SIL Open Font License 1.1"),
    ];
    label::glossary(ui, &credits);
    ui.add_space(8.0);
    label::caption(ui, "WordNet's notice");
    label::quiet(
        ui,
        tilery_session::words::WORDNET_LICENSE.split_whitespace().collect::<Vec<_>>().join(" "),
    );
}
