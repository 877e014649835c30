//! Writing a game as GCG, from any screen that shows one.

use std::path::Path;

use egui::Ui;
use tilery_crossword::Record;
use tilery_session::records::write_record;

use crate::Shell;
use crate::widgets::{FilePicker, dialog, label};

/// The dialog that asks where to put the record, and then the one that says what other programs
/// will make of it.
#[derive(Default)]
pub struct Export {
    record: Option<Record>,
    picker: Option<FilePicker>,
    caveats: Vec<String>,
}

impl Export {
    /// Opens the dialog, and suggests a file named after the players.
    pub fn of(record: Record, shell: &Shell) -> Self {
        let file = file_name(&record, "gcg", shell);
        Self::to(record, Path::new(&file))
    }

    /// The same, suggesting that `file`.
    pub fn to(record: Record, file: &Path) -> Self {
        let picker = FilePicker::to_write("Export as GCG", file);
        Self { record: Some(record), picker: Some(picker), caveats: Vec::new() }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(record) = &self.record else { return };
        let write = |path: &Path| {
            Ok((path.display().to_string(), write_record(&shell.services.files, path, record)?))
        };
        if let Some((path, caveats)) = FilePicker::show(&mut self.picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
            self.caveats = caveats;
        }
        let list = |ui: &mut Ui| {
            for caveat in &self.caveats {
                label::body(ui, caveat);
            }
        };
        if !self.caveats.is_empty() && dialog::note(ui, "For other programs", list) {
            self.caveats.clear();
        }
    }
}

/// Today's date and the players' names, with that ending.
pub fn file_name(record: &Record, ending: &str, shell: &Shell) -> String {
    let letters =
        |name: &str| name.chars().filter(|c| c.is_alphanumeric()).take(20).collect::<String>();
    let names: Vec<String> = record.players.iter().map(|player| letters(player.name())).collect();
    format!("{}-{}.{ending}", shell.services.clock.today(), names.join("-"))
}
