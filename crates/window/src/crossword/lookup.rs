//! The dialog that gives the meaning of each word that a play formed.

use egui::Ui;
use tilery_session::crossword::SheetLine;
use tilery_session::wording::sentence;

use crate::Shell;
use crate::widgets::{Button, dialog, input, label};

pub struct Lookup {
    title: String,
    /// The name of the word list.
    list: String,
    /// The word along the play, then those that cross it.
    words: Vec<String>,
    chosen: usize,
    /// The senses of the chosen word, or why there are none.
    lines: Vec<String>,
}

impl Lookup {
    /// For a line of the score sheet, if that is a play. `list` names the word list.
    pub fn of_line(line: &SheetLine, list: &str, shell: &Shell) -> Option<Self> {
        let words = line.words.clone();
        let title = match words.as_slice() {
            [] => return None,
            [only] => only.clone(),
            _ => "The words of this play".to_owned(),
        };
        let mut lookup = Self { title, list: list.to_owned(), words, chosen: 0, lines: Vec::new() };
        lookup.choose(0, shell);
        Some(lookup)
    }

    fn choose(&mut self, word: usize, shell: &Shell) {
        let senses = shell.services.words.meaning(&self.list, &self.words[word]);
        (self.chosen, self.lines) = (word, senses.unwrap_or_else(|why| vec![sentence(why) + "."]));
    }

    /// Shows the dialog in `slot`, if there is one, until it is dismissed.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, shell: &Shell) {
        slot.take_if(|lookup| {
            dialog::note(ui, &lookup.title.clone(), |ui| {
                if lookup.words.len() > 1 {
                    ui.horizontal_wrapped(|ui| lookup.show_words(ui, shell));
                }
                for line in &lookup.lines {
                    label::body(ui, line);
                }
            })
        });
    }

    fn show_words(&mut self, ui: &mut Ui, shell: &Shell) {
        for at in 0..self.words.len() {
            let button = Button::new(&self.words[at]).named(format!("Look up {}", self.words[at]));
            if button.selected(at == self.chosen).height(input::HEIGHT).show(ui).clicked() {
                self.choose(at, shell);
            }
        }
    }
}
