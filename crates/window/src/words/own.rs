//! The words that the player has added to a list or taken out.

use egui::Ui;
use tilery_session::words::{Change, OpenList, OwnWord};

use crate::Shell;
use crate::widgets::{Button, Cell, Column, Table, input, keys, label, layout};

#[derive(Default)]
pub struct OwnWordsTab {
    words: Vec<OwnWord>,
    typed: String,
}

impl OwnWordsTab {
    pub fn load(&mut self, shell: &mut Shell, list: &OpenList) {
        self.words = shell.report(shell.services.words.own_words(list)).unwrap_or_default();
    }

    /// Returns true if the list may have changed.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, list: &mut OpenList) -> bool {
        let mut row = input::row(ui);
        let mut buttons = if layout::is_narrow(ui.ctx()) {
            input::row(ui)
        } else {
            layout::cut_right(&mut row, 228.0, 8.0)
        };
        let width = (buttons.width() - 8.0) / 2.0;
        let (add, remove) = (layout::cut_left(&mut buttons, width, 8.0), buttons);
        let field = layout::within(ui, row, |ui| input::text(ui, "A word", &mut self.typed, 45));
        let entered = input::entered(&field);
        let adding = Button::primary("Add").at(ui, add).clicked() || entered;
        let removing = Button::new("Remove").at(ui, remove).clicked();

        let (word, change) = match self.show_words(ui) {
            Some(clicked) => (clicked.word.clone(), Change::undoing(clicked)),
            None if adding => (self.typed.clone(), Change::Add),
            None if removing => (self.typed.clone(), Change::Remove),
            None => return false,
        };
        if let Some(word) = shell.report(shell.services.words.change(list, &word, change)) {
            shell.tell(match change {
                Change::Add => format!("{word} counts in both word games"),
                Change::Remove => format!("{word} no longer counts in both word games"),
            });
            self.typed.clear();
        }
        if entered {
            field.request_focus();
        }
        true
    }

    /// Returns the word that was clicked.
    fn show_words(&self, ui: &mut Ui) -> Option<&OwnWord> {
        if self.words.is_empty() {
            let how =
                "Words that you add or remove will appear here. They hold for both word games.";
            label::empty(ui, "No words of your own yet", how);
            return None;
        }
        let columns =
            [Column::left("Word", 2.0), Column::left("Change", 1.0), Column::right("", 1.2)];
        let undo = format!("{} to undo", keys::click_or_tap(ui.ctx()));
        let pointed =
            Table::new("own words", columns).selectable(None).show(ui, self.words.len(), |row| {
                let OwnWord { word, present, .. } = &self.words[row];
                let change = if *present { "added" } else { "removed" };
                [Cell::Strong(word.clone()), Cell::Plain(change.into()), Cell::Quiet(undo.clone())]
            });
        self.words.get(pointed.clicked?)
    }
}
