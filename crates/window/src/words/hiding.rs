//! Hiding a word where it appears.

use egui::{Rect, Ui};

use crate::Shell;
use crate::widgets::{Button, layout};

/// Takes a link for `word` off the right of `row`. Returns true if it was clicked.
pub fn hide_link(ui: &mut Ui, row: &mut Rect, word: &str) -> bool {
    let link = Button::link(format!("Hide {word}"));
    let place = layout::cut_right(row, link.natural_width(ui), 0.0);
    link.at(ui, place).on_hover_text("Never offer this word again").clicked()
}

/// Hides `word` in the language of the list called `list`, and says so. Returns whether it could.
pub fn hide_word(shell: &mut Shell, list: &str, word: &str) -> bool {
    let hidden = shell.report(shell.services.words.hide(list, word));
    hidden.inspect(|word| tell_hidden(shell, word)).is_some()
}

pub fn tell_hidden(shell: &mut Shell, word: &str) {
    let note = shell.services.words.hidden_note(word);
    shell.tell(format!("{note}. Undo that under Family"));
}
