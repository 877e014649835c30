//! The word lists that there are.

use std::path::Path;

use egui::Ui;
use tilery_lexicon::Lexicon;
use tilery_session::wording::{sentence, thousands};
use tilery_session::words::import as word_lists;
use tilery_store::words::WordList;

use super::import::Importer;
use crate::Shell;
use crate::theme::BUTTON_HEIGHT;
use crate::widgets::{Answer, Button, Cell, Column, FilePicker, Table, dialog, label, layout};

#[derive(Default)]
pub struct Lists {
    selected: Option<usize>,
    picker: Option<FilePicker>,
    importer: Option<Importer>,
    /// The list that the player is being asked about deleting.
    deleting: Option<String>,
}

impl Lists {
    pub fn import(&mut self, path: &Path, shell: &Shell) {
        self.importer.get_or_insert_with(|| Importer::new(path, shell));
    }

    /// Returns true if the lists have changed.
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
        if Button::primary("Import a list…")
            .at(ui, layout::cut_right(&mut foot, 180.0, 10.0))
            .clicked()
        {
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

        let chosen = FilePicker::show(&mut self.picker, ui, |path| {
            anyhow::ensure!(path.is_file(), "there is no file at {}", path.display());
            Ok(Importer::new(path, shell))
        });
        self.importer = chosen.or(self.importer.take());
        let imported = self.importer.take_if(|importer| importer.show(ui, shell, lists)).is_some();
        imported | self.confirm_deletion(ui, shell)
    }

    fn confirm_deletion(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        let Some(name) = &self.deleting else { return false };
        let consequence = format!("A game that uses {name} will wait until you import it again.");
        let Some(answer) = dialog::confirm(ui, "Delete this word list?", &consequence, "Delete")
        else {
            return false;
        };
        let agreed = answer == Answer::Accept;
        if agreed {
            let store = word_lists::store_beside_games(&shell.store);
            shell.report(store.and_then(|store| Ok(store.delete_word_list(name)?)));
            self.selected = None;
        }
        self.deleting = None;
        agreed
    }
}
