//! How to play Solo.

use egui::{Align2, Sense, Ui, vec2};
use tilery_session::wording::solo::RULES;

use crate::theme;
use crate::widgets::tile::{self, Look};
use crate::widgets::{dialog, label};

const KEYS: [(&str, &str); 8] = [
    ("A to Z", "Add a letter to the word, or pick it for a swap"),
    ("Enter", "Play the word, or make the swap"),
    ("Backspace, Esc", "Take back a letter, or all of them"),
    ("1 to 4", "Use that board letter, where several would do"),
    (
        "Space",
        "Shuffle the rack. To reorder it, drag a tile, or Tab to it and press Shift and an arrow",
    ),
    ("-", "Swap letters"),
    ("?", "Hint: the best score, then the first letter, then the word"),
    ("+", "Add a refused word to your own words, and play it"),
];

/// The rules and keys, for the Help screen.
pub fn help(ui: &mut Ui) {
    show(ui);
    label::body(
        ui,
        "The daily game is the same deal for everyone, and has 10 turns. It has a par, and your own words don't count. Play all its turns each day for a streak.",
    );
    label::body(
        ui,
        "With few turns, the word of most points is the best. With no limit, short words win, since every turn scores another board letter. Hints and grades know that.",
    );
    ui.add_space(8.0);
    label::caption(ui, "Keys");
    label::glossary(ui, &KEYS);
}

/// Shows the rules over the game. Returns true once they are dismissed.
pub fn dialog(ui: &Ui) -> bool {
    let mut done = false;
    let dismissed = dialog::show(ui, "How to play", 560.0, |ui| {
        show(ui);
        done = dialog::buttons(ui, "Got it", None).is_some();
    });
    done || dismissed
}

pub fn show(ui: &mut Ui) {
    let (example, _) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover());
    let (colors, painter) = (theme::colors(ui.ctx()), ui.painter());
    painter.rect_filled(example, 12.0, colors.well);
    let word = example.center() - vec2(0.0, 12.0);
    for (place, letter) in tile::row(word, 42.0, 7).zip(["J", "A", "C", "K", "E", "T", "S"]) {
        tile::paint_word(
            painter,
            place.center(),
            42.0,
            letter,
            if letter == "C" { Look::mint } else { Look::plain },
        );
    }
    let note = "Six rack letters and the board's C: 20 points";
    label::at(
        ui,
        word + vec2(0.0, 38.0),
        Align2::CENTER_CENTER,
        note,
        theme::regular(14.0),
        colors.quiet,
    );
    for rule in RULES {
        label::body(ui, rule);
    }
}
