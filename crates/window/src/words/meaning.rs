//! The dialog that says what a word means, and offers to hide it.

use egui::Ui;
use tilery_session::wording::sentence;

use super::hiding::hide_word;
use crate::Shell;
use crate::widgets::{Answer, Button, dialog, input, label};

pub struct Meaning {
    title: String,
    /// The name of the word list.
    list: String,
    words: Vec<String>,
    chosen: usize,
    /// The senses of the chosen word, or why there are none.
    lines: Vec<String>,
}

impl Meaning {
    /// For `word`, as the word list called `list` spells it.
    pub fn of(shell: &Shell, list: &str, word: &str) -> Option<Self> {
        Self::of_several(shell, list, vec![word.to_owned()], word)
    }

    /// For any of `words`, the first to begin with. It has that `title` if there is more than one.
    pub fn of_several(shell: &Shell, list: &str, words: Vec<String>, title: &str) -> Option<Self> {
        let title = match words.as_slice() {
            [] => return None,
            [only] => only.clone(),
            _ => title.to_owned(),
        };
        let mut meaning =
            Self { title, list: list.to_owned(), words, chosen: 0, lines: Vec::new() };
        meaning.choose(0, shell);
        Some(meaning)
    }

    /// For the words that a play of Crossword formed.
    pub fn of_play(shell: &Shell, list: &str, words: &[String]) -> Option<Self> {
        Self::of_several(shell, list, words.to_vec(), "The words of this play")
    }

    /// Shows the dialog in `slot`, if there is one, until it is dismissed. Returns true if the player
    /// has just hidden its word.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) -> bool {
        let Some(meaning) = slot else { return false };
        let hide = format!("Hide {}", meaning.words[meaning.chosen]);
        let answer = dialog::note_with(ui, &meaning.title.clone(), Some(&hide), |ui| {
            if meaning.words.len() > 1 {
                ui.horizontal_wrapped(|ui| meaning.show_words(ui, shell));
            }
            for line in &meaning.lines {
                label::body(ui, line);
            }
        });
        let is_hidden = answer == Some(Answer::Decline)
            && hide_word(shell, &meaning.list, &meaning.words[meaning.chosen]);
        if answer.is_some() {
            *slot = None;
        }
        is_hidden
    }

    fn choose(&mut self, word: usize, shell: &Shell) {
        let senses = shell.services.words.meaning(&self.list, &self.words[word]);
        (self.chosen, self.lines) = (word, senses.unwrap_or_else(|why| vec![sentence(why) + "."]));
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
