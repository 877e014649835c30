//! Writing a game as GCG, from any screen that shows one.

use std::path::Path;

use eframe::egui::Ui;
use tilery_crossword::Record;

use crate::table::crossword::write_record;
use crate::window::Shell;
use crate::window::widgets::FilePicker;

/// The dialog that asks where to put the record, while it is open.
#[derive(Default)]
pub struct Export(Option<(Record, Option<FilePicker>)>);

impl Export {
    /// Opens the dialog, and suggests a file named after the players.
    pub fn of(record: Record) -> Self {
        let file = file_name(&record, "gcg");
        Self(Some((record, Some(FilePicker::to_write("Export as GCG", file)))))
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some((record, picker)) = &mut self.0 else { return };
        let write = |path: &Path| {
            write_record(&shell.env.files, path, record).map(|_| path.display().to_string())
        };
        if let Some(path) = FilePicker::show(picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
        }
    }
}

/// Today's date and the players' names, with that ending.
pub fn file_name(record: &Record, ending: &str) -> String {
    let letters =
        |name: &str| name.chars().filter(|c| c.is_alphanumeric()).take(20).collect::<String>();
    let names: Vec<String> = record.players.iter().map(|player| letters(player.name())).collect();
    format!("{}-{}.{ending}", crate::env::today(), names.join("-"))
}
