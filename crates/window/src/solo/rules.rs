//! How to play Solo.

use egui::{Align2, Sense, Ui, vec2};
use tilery_session::wording::solo::RULES;

use crate::theme;
use crate::widgets::tile::{self, Look};
use crate::widgets::{dialog, keys, label};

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

const TOUCHES: [(&str, &str); 4] = [
    ("Tap a tile", "Add it to the word, or take it back"),
    ("Drag a tile", "Put it anywhere in the word, or reorder the rack"),
    ("Hint", "The best score, then the first letter, then the word"),
    ("Tap a word", "See what one that you have played means"),
];

/// The rules and controls, for the Help screen.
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
    let (caption, controls) = keys::or_touch(ui.ctx(), ("Keys", &KEYS[..]), ("By touch", &TOUCHES));
    label::caption(ui, caption);
    label::glossary(ui, controls);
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
    let room = example.shrink(8.0);
    let side = tile::side_within(room, 7).min(42.0);
    for (place, letter) in tile::row(word, side, 7).zip(["J", "A", "C", "K", "E", "T", "S"]) {
        let look = if letter == "C" { Look::mint } else { Look::plain };
        tile::paint_word(painter, place.center(), side, letter, look);
    }
    let (note, under) =
        ("Six rack letters and the board's C: 20 points", room.with_min_y(word.y + 26.0));
    label::fitted(ui, under, Align2::CENTER_CENTER, note, theme::regular(14.0), colors.quiet);
    for rule in RULES {
        label::body(ui, rule);
    }
}
