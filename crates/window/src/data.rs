//! The screen for the player's data as a whole: where it is, and its export and import.

use std::path::{Path, PathBuf};

use egui::{Ui, vec2};
use tilery_session::files::ReplacedData;
use tilery_session::wording;

use crate::widgets::{Answer, Button, FilePicker, dialog, header, label, layout};
use crate::{FileStyle, Screen, Shell, family};

/// The ending of an export's name.
const ENDING: &str = "tilery";
const MOST_REPLACED_SHOWN: usize = 3;
const IN_A_BROWSER: &str = "In this browser, on this device only. Clearing the browser's data \
                            deletes it, so export it now and then.";

#[derive(Default)]
struct DataScreen {
    replaced: Vec<ReplacedData>,
    export_picker: Option<FilePicker>,
    import_picker: Option<FilePicker>,
    /// The file that the player is being asked about.
    importing: Option<PathBuf>,
}

pub fn open(shell: &mut Shell) {
    shell.open(DataScreen::new(shell));
}

/// Offers to import a dropped file, if it is named as an export.
pub fn open_dropped(shell: &mut Shell, path: &Path) -> bool {
    let is_export = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING));
    if is_export {
        shell.home();
        shell.open(DataScreen { importing: Some(path.to_owned()), ..DataScreen::new(shell) });
    }
    is_export
}

impl DataScreen {
    fn new(shell: &Shell) -> Self {
        Self { replaced: shell.services.files.replaced_data(), ..Self::default() }
    }

    fn contents(&mut self, ui: &mut Ui, shell: &Shell) {
        label::caption(ui, "Where it is");
        label::body(ui, whereabouts(shell));
        if let Some(reason) = shell.services.database.unsaved_because() {
            label::error(
                ui,
                format!("Nothing is being saved: {reason}. An export still has it all."),
            );
        }
        ui.add_space(8.0);
        label::caption(ui, "Keep it safe, or move it");
        label::body(
            ui,
            "One file holds everyone's games, statistics, settings, word lists and levels. Tilery on \
             any other computer, phone or browser can import it.",
        );
        if Button::primary("Export everything…").wide(ui).clicked() {
            let name = format!("tilery-{}.{ENDING}", shell.services.clock.today());
            self.export_picker = Some(FilePicker::to_write("Export everything", name));
        }
        if Button::new("Import…").wide(ui).clicked() {
            self.import_picker = Some(FilePicker::to_open("Import an export"));
        }
        if !self.replaced.is_empty() {
            ui.add_space(8.0);
            label::caption(ui, "What imports have replaced");
        }
        for data in self.replaced.iter().take(MOST_REPLACED_SHOWN) {
            let text = format!("Go back to {}", wording::date_and_time(data.when));
            if ui.push_id(&data.path, |ui| Button::new(text).wide(ui)).inner.clicked() {
                self.importing = Some(data.path.clone());
            }
        }
    }

    fn dialogs(&mut self, ui: &Ui, shell: &mut Shell) {
        let export = |path: &Path| shell.services.database.export(path).map(|()| path.to_owned());
        if let Some(path) = FilePicker::show(&mut self.export_picker, ui, export) {
            shell.tell(format!("Everything is in {}", path.display()));
        }
        if let Some(path) = FilePicker::show(&mut self.import_picker, ui, |path| Ok(path.into())) {
            self.importing = Some(path);
            // The Enter that chose the file must not answer the question too.
            return ui.ctx().request_repaint();
        }
        let Some(path) = &self.importing else { return };
        let consequence = "Its games, statistics and settings take the place of everyone's here. What \
                           is here now is kept, and this screen can go back to it.";
        let Some(answer) = dialog::confirm(ui, "Replace your data?", consequence, "Replace") else {
            return;
        };
        if answer == Answer::Accept && shell.report(shell.services.database.restore(path)).is_some()
        {
            family::load_preferences(shell);
            shell.tell("The data is imported");
            shell.home();
        }
        self.importing = None;
    }
}

fn whereabouts(shell: &Shell) -> String {
    match FilePicker::style(&shell.ctx) {
        FileStyle::Paths => {
            format!("On this computer, in {}", shell.services.files.data_folder().display())
        }
        FileStyle::Downloads => IN_A_BROWSER.to_owned(),
    }
}

impl Screen for DataScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Back", "Your data", "");
        if page.back {
            shell.back();
        }
        let rows = self.replaced.len().min(MOST_REPLACED_SHOWN) as f32;
        let height = if layout::is_narrow(ui.ctx()) { f32::INFINITY } else { 350.0 + 70.0 * rows };
        layout::card(ui, layout::centered(page.body, vec2(620.0, height)), |ui| {
            layout::scrolling(ui, "data", |ui| self.contents(ui, shell));
        });
        self.dialogs(ui, shell);
    }
}
