//! The word lists that there are.

use std::path::Path;

use egui::Ui;
use tilery_lexicon::Lexicon;
use tilery_session::wording::{sentence, thousands};
use tilery_session::words::WordList;

use super::import::{ImportDialog, Status};
use crate::Shell;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Answer, Button, Cell, Column, FilePicker, Table, dialog, label, layout};

#[derive(Default)]
pub struct ListsTab {
    selected: Option<usize>,
    picker: Option<FilePicker>,
    import: Option<ImportDialog>,
    /// The list that the player is being asked about deleting.
    deleting: Option<String>,
}

impl ListsTab {
    pub fn import(&mut self, path: &Path, shell: &Shell) {
        if self.import.is_none() {
            self.import = Some(ImportDialog::new(path, shell));
        }
    }

    /// Returns true if the lists may have changed.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, lists: &[WordList]) -> bool {
        let mut rest = ui.max_rect();
        let mut foot = layout::cut_bottom(&mut rest, BUTTON_HEIGHT, 12.0);
        layout::within(ui, rest, |ui| {
            let how = "Import a list of words, a table with their definitions, a .kwg or a .dawg. \
                       Choose the list when you start a game of Crossword.";
            label::quiet(ui, how);
            let columns = [
                Column::left("Name", 2.0),
                Column::left("Tiles", 1.0),
                Column::right("Words", 1.0),
            ];
            let pointed = Table::new("lists", columns).selectable(self.selected).show(
                ui,
                lists.len(),
                |row| {
                    let WordList { name, tiles, words, .. } = &lists[row];
                    [
                        Cell::Strong(name.clone()),
                        Cell::Plain(sentence(tiles)),
                        Cell::Plain(thousands(words)),
                    ]
                },
            );
            self.selected = pointed.clicked.or(self.selected);
        });
        let width = if layout::is_narrow(ui.ctx()) { foot.width() - 130.0 } else { 180.0 };
        let place = layout::cut_right(&mut foot, width, 10.0);
        if Button::primary("Import a list…").at(ui, place).clicked() {
            self.picker = Some(FilePicker::to_open("Import a word list"));
        }
        let imported = self
            .selected
            .and_then(|row| lists.get(row))
            .filter(|list| list.name != Lexicon::BUILT_IN);
        let delete = Button::new("Delete…").enabled(imported.is_some());
        if delete.at(ui, layout::cut_right(&mut foot, 120.0, 0.0)).clicked() {
            self.deleting = imported.map(|list| list.name.clone());
        }

        let has_imported = self.show_import(ui, shell, lists);
        let has_deleted = self.confirm_deletion(ui, shell);
        has_imported || has_deleted
    }

    /// Shows the choice of a file and then its import. Returns true when that closes.
    fn show_import(&mut self, ui: &Ui, shell: &mut Shell, lists: &[WordList]) -> bool {
        let chosen = FilePicker::show(&mut self.picker, ui, |path| {
            let is_file = shell.services.files.is_file(path);
            anyhow::ensure!(is_file, "there is no file at {}", path.display());
            Ok(ImportDialog::new(path, shell))
        });
        if chosen.is_some() {
            self.import = chosen;
        }
        let Some(dialog) = &mut self.import else { return false };
        let is_closed = dialog.show(ui, shell, lists) == Status::Closed;
        if is_closed {
            self.import = None;
        }
        is_closed
    }

    fn confirm_deletion(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        let Some(name) = &self.deleting else { return false };
        let consequence = format!("A game that uses {name} will wait until you import it again.");
        let Some(answer) = dialog::confirm(ui, "Delete this word list?", &consequence, "Delete")
        else {
            return false;
        };
        let is_deleting = answer == Answer::Accept;
        if is_deleting {
            shell.report(shell.services.words.delete(name));
            self.selected = None;
        }
        self.deleting = None;
        is_deleting
    }
}
