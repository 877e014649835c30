//! The dialog that says what a word means.

use egui::Ui;
use tilery_session::wording::sentence;
use tilery_tiles::Alphabet;

use crate::Shell;
use crate::widgets::{dialog, label};

pub struct Meaning {
    word: String,
    /// The senses, or why there are none.
    lines: Vec<String>,
}

impl Meaning {
    /// The meaning of `word` in the word list called `list`, whose letters are `alphabet`.
    pub fn of(shell: &Shell, list: &str, alphabet: &Alphabet, word: &str) -> Self {
        let senses = shell.services.words.meaning(list, word);
        Self {
            word: alphabet.upper_case(word),
            lines: senses.unwrap_or_else(|why| vec![sentence(why) + "."]),
        }
    }

    /// Shows the meaning in `slot`, if there is one, until it is dismissed.
    pub fn show(slot: &mut Option<Self>, ui: &Ui) {
        let Some(meaning) = slot else { return };
        let is_closed = dialog::note(ui, &meaning.word, |ui| {
            for line in &meaning.lines {
                label::body(ui, line);
            }
        });
        if is_closed {
            *slot = None;
        }
    }
}
