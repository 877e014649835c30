//! The words that the player has added to a list or taken out.

use egui::{Ui, vec2};
use tilery_lexicon::Lexicon;
use tilery_session::words::import as word_lists;
use tilery_store::words::OwnWord;

use crate::Shell;
use crate::widgets::{Button, Cell, Column, Table, input, label, layout};

#[derive(Default)]
pub struct Own {
    words: Vec<OwnWord>,
    typed: String,
}

impl Own {
    pub fn load(&mut self, shell: &mut Shell, lexicon: &Lexicon) {
        self.words = shell.report(shell.store.own_words(lexicon.name())).unwrap_or_default();
    }

    /// Returns true if the list was changed.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, lexicon: &mut Lexicon) -> bool {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), input::HEIGHT));
        let remove = layout::cut_right(&mut row, 110.0, 8.0);
        let add = layout::cut_right(&mut row, 110.0, 8.0);
        let field = layout::within(ui, row, |ui| input::text(ui, "A word", &mut self.typed, 45));
        let entered = input::entered(&field);
        let adding = Button::primary("Add").at(ui, add).clicked() || entered;
        let removing = Button::new("Remove").at(ui, remove).clicked();

        let undone = self.show_words(ui).map(|own| (own.word.clone(), !own.present));
        let Some((word, present)) =
            undone.or((adding || removing).then(|| (self.typed.clone(), adding)))
        else {
            return false;
        };
        let change = |store| word_lists::set_own_word(&store, lexicon, &word, present);
        if let Some(word) =
            shell.report(word_lists::store_beside_games(&shell.store).and_then(change))
        {
            shell.tell(format!(
                "{word} {} in both word games",
                if present { "counts" } else { "no longer counts" }
            ));
            self.typed.clear();
        }
        if entered {
            field.request_focus();
        }
        true
    }

    fn show_words(&self, ui: &mut Ui) -> Option<&OwnWord> {
        if self.words.is_empty() {
            let how =
                "Words that you add or remove will appear here. They hold for both word games.";
            label::empty(ui, "No words of your own yet", how);
            return None;
        }
        let columns =
            [Column::left("Word", 2.0), Column::left("Change", 1.0), Column::right("", 1.0)];
        let pointed =
            Table::new("own words", columns).selectable(None).show(ui, self.words.len(), |row| {
                let OwnWord { word, present, .. } = &self.words[row];
                let change = if *present { "added" } else { "removed" };
                [
                    Cell::Strong(word.clone()),
                    Cell::Plain(change.into()),
                    Cell::Quiet("Click to undo".into()),
                ]
            });
        self.words.get(pointed.clicked?)
    }
}
