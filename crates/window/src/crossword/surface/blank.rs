//! The dialog that asks which letter a blank stands for.

use egui::{Ui, vec2};
use tilery_crossword::Square;
use tilery_tiles::TileSet;

use super::Lay;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::keys::{self, Typed};
use crate::widgets::{Button, dialog, layout};

const GAP: f32 = 5.0;

/// Dismissing it takes the blank on `square` back.
pub fn ask_letter(ui: &Ui, square: Square, set: &TileSet) -> Option<Lay> {
    let alphabet = set.alphabet();
    let (mut chosen, mut is_cancelled) = (None, false);
    let dismissed = dialog::show(ui, "Which letter is the blank?", 440.0, |ui| {
        let in_a_row = ((ui.available_width() + GAP) / (BUTTON_HEIGHT + GAP)) as usize;
        ui.spacing_mut().item_spacing.y = GAP;
        for row in alphabet.letters().collect::<Vec<_>>().chunks(in_a_row.max(1)) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
            for (&letter, place) in row.iter().zip(layout::columns(rect, in_a_row, GAP)) {
                let spelling = alphabet.spelling(letter);
                let button = Button::new(spelling).named(format!("Blank as {spelling}"));
                if button.at(ui, place).clicked() {
                    chosen = Some(letter);
                }
            }
        }
        ui.add_space(GAP);
        is_cancelled = Button::new("Cancel").wide(ui).clicked();
        for typed in keys::typed(ui) {
            if let Typed::Character(key) = typed {
                chosen = chosen.or(alphabet.letter(&key.to_string()));
            }
        }
    });
    let named = chosen.map(|letter| Lay::NameBlank(square, letter));
    named.or((dismissed || is_cancelled).then_some(Lay::TakeBack(square)))
}
