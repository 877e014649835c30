//! The dialog that says what a word means.

use egui::Ui;
use tilery_lexicon::Lexicon;
use tilery_session::wording::sentence;
use tilery_session::words::meanings;

use crate::Shell;
use crate::widgets::{dialog, label};

pub struct Meaning {
    word: String,
    /// The senses, or why there are none.
    lines: Vec<String>,
}

impl Meaning {
    pub fn of(shell: &Shell, list: &Lexicon, word: &str) -> Self {
        let senses = meanings::describe(&shell.env, list.name(), word);
        Self {
            word: list.alphabet().upper_case(word),
            lines: senses.unwrap_or_else(|why| vec![sentence(why) + "."]),
        }
    }

    /// Shows the meaning in `slot`, if there is one, until it is dismissed.
    pub fn show(slot: &mut Option<Self>, ui: &Ui) {
        slot.take_if(|meaning| {
            dialog::note(ui, &meaning.word, |ui| {
                for line in &meaning.lines {
                    label::body(ui, line);
                }
            })
        });
    }
}
