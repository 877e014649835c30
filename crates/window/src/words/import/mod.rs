//! The dialog that imports a word list. It shows what was found before anything is saved.

mod choices;

use std::path::Path;

use anyhow::{Result, ensure};
use egui::{ProgressBar, ScrollArea, Ui};
use tilery_session::files;
use tilery_session::wording::sentence;
use tilery_session::words::WordList;
use tilery_session::words::import::{self, Doubt, LONGEST_NAME, NewList, Reading, Report, Stage};

use crate::widgets::{Answer, FilePicker, dialog, input, label, layout};
use crate::{Shell, theme};
use choices::Edit;

/// The findings keep this height, so that the controls stay put while the file is read again.
const FINDINGS_HEIGHT: f32 = 180.0;
const NARROW_FINDINGS_HEIGHT: f32 = 120.0;
const WHICH_COLUMN: &str = "More than one column could hold the words: choose where they are.";

pub struct ImportDialog {
    reading: Reading,
    name: String,
    /// Takes the dialog's place while a tile set's file is being chosen.
    tiles_picker: Option<FilePicker>,
    /// Why the list was not saved when that was last tried.
    problem: Option<String>,
}

#[derive(PartialEq)]
pub enum Status {
    Open,
    Closed,
}

enum Command {
    Edit(Edit),
    Save,
    Cancel,
}

impl ImportDialog {
    pub fn new(path: &Path, shell: &Shell) -> Self {
        Self {
            reading: shell.services.words.start_reading(path),
            name: files::stem(path).chars().take(LONGEST_NAME).collect(),
            tiles_picker: None,
            problem: None,
        }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell, lists: &[WordList]) -> Status {
        self.reading.tick();
        let command = match self.tiles_picker {
            Some(_) => self.show_tiles_picker(ui, shell),
            None => self.show_form(ui, lists),
        };
        match command {
            Some(command) => self.handle(command, shell),
            None => Status::Open,
        }
    }

    fn handle(&mut self, command: Command, shell: &mut Shell) -> Status {
        match command {
            Command::Edit(Edit::Choose(choices)) => {
                self.reading.choose(*choices);
                self.problem = None;
            }
            Command::Edit(Edit::PickTiles) => {
                self.tiles_picker = Some(FilePicker::to_open("Open a tile set"));
            }
            Command::Save => {
                let Stage::Read(list) = self.reading.stage() else { return Status::Open };
                match self.save(list, shell) {
                    Ok(()) => return Status::Closed,
                    Err(error) => self.problem = Some(sentence(error) + "."),
                }
            }
            Command::Cancel => return Status::Closed,
        }
        Status::Open
    }

    fn save(&self, list: &NewList, shell: &mut Shell) -> Result<()> {
        ensure!(list.report.rival_columns().is_none(), "nothing was imported yet");
        let kept = shell.services.words.save(list, &self.name)?;
        shell.tell(kept);
        Ok(())
    }

    fn show_tiles_picker(&mut self, ui: &Ui, shell: &Shell) -> Option<Command> {
        let read = |path: &Path| shell.services.files.read_tile_set(path);
        let tiles = FilePicker::show(&mut self.tiles_picker, ui, read)?;
        Some(Command::Edit(Edit::tiles(self.reading.choices(), tiles)))
    }

    fn show_form(&mut self, ui: &Ui, lists: &[WordList]) -> Option<Command> {
        let mut command = None;
        let is_dismissed = dialog::show(ui, "Import", 640.0, |ui| {
            label::quiet(ui, self.reading.path().file_name().unwrap_or_default().to_string_lossy());
            let field = choices::field(ui, "Call the list", |ui| {
                input::text(ui, "Name of the list", &mut self.name, LONGEST_NAME)
            });
            let edit = choices::show(ui, &self.reading);
            ui.separator();
            let replacing = import::note_on_replacing(lists, &self.name);
            let height =
                if layout::is_narrow(ui.ctx()) { NARROW_FINDINGS_HEIGHT } else { FINDINGS_HEIGHT };
            ScrollArea::vertical()
                .min_scrolled_height(height)
                .max_height(height)
                .auto_shrink(false)
                .show(ui, |ui| self.show_findings(ui, replacing.as_deref()));
            let save = if replacing.is_some() { "Replace" } else { "Import list" };
            let is_read = matches!(self.reading.stage(), Stage::Read(_));
            let answer = match dialog::buttons_if(ui, is_read, save, Some("Cancel")) {
                Some(Answer::Accept) => Some(Command::Save),
                Some(Answer::Decline) => Some(Command::Cancel),
                None => input::entered(&field).then_some(Command::Save),
            };
            // The Enter that chooses from a menu must not also save what was read before.
            command = edit.map(Command::Edit).or(answer);
        });
        if is_dismissed { Some(Command::Cancel) } else { command }
    }

    fn show_findings(&self, ui: &mut Ui, replacing: Option<&str>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        match self.reading.stage() {
            Stage::Working { percent } => {
                let bar = ProgressBar::new(f32::from(*percent) / 100.0).fill(theme::ACCENT_FILL);
                ui.add(bar.desired_height(10.0)).accessible_name("Importing");
                label::quiet(ui, format!("Reading the words: {percent}%."));
            }
            Stage::Unreadable(why) => {
                label::error(ui, format!("{why}."));
            }
            Stage::Read(list) => show_report(ui, &list.report, replacing),
        }
    }
}

fn show_report(ui: &mut Ui, report: &Report, replacing: Option<&str>) {
    for doubt in &report.doubts {
        match doubt {
            Doubt::Columns(_) => label::error(ui, WHICH_COLUMN),
            Doubt::OtherTiles(text) | Doubt::OtherLetters(text) | Doubt::Other(text) => {
                label::error(ui, format!("Check the words: {text}."))
            }
        };
    }
    if let Some(note) = replacing {
        label::body(ui, note);
    }
    label::body(ui, &report.headline);
    label::strong(ui, report.sample.join("  "));
    for line in report.details.iter().chain(&report.note_on_encoding) {
        label::quiet(ui, line);
    }
}
