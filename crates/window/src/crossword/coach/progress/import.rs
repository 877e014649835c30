//! Importing a folder of records: choosing it, the progress, and saying who you are in them.

use std::path::Path;

use egui::{ProgressBar, ScrollArea, Ui};
use tilery_session::coach::backlog::{self, Aim};
use tilery_session::coach::progress::import::Import;
use tilery_session::wording::{count, sentence, thousands};

use crate::widgets::{Answer, FilePicker, dialog, input, label};
use crate::{Shell, theme};

/// How many players are offered, and how many bad files are named.
const MOST_PLAYERS: usize = 20;
const MOST_NAMED: usize = 200;

#[derive(Default)]
pub struct ImportDialog {
    picker: Option<FilePicker>,
    running: Option<Running>,
}

struct Running {
    import: Import,
    /// It has come to its end, or been stopped.
    is_over: bool,
    player: Option<String>,
    problem: Option<String>,
}

impl ImportDialog {
    pub fn open(&mut self) {
        self.picker = Some(FilePicker::to_open_folder("Import a folder of GCG records"));
    }

    pub fn begin(&mut self, folder: &Path, shell: &mut Shell) {
        self.running = shell.report(Import::start(&shell.services.coach, folder)).map(Running::of);
    }

    /// Returns true once an import has been closed.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) -> bool {
        if let Some(import) = FilePicker::show(&mut self.picker, ui, |path| {
            Import::start(&shell.services.coach, path)
        }) {
            self.running = Some(Running::of(import));
        }
        let Some(running) = &mut self.running else { return false };
        if !running.is_over {
            running.go_on(ui);
            return false;
        }
        let is_closed = running.conclude(ui);
        if is_closed {
            self.running = None;
            shell.report(backlog::wake(&shell.services.coach, Aim::Tallies));
        }
        is_closed
    }
}

impl Running {
    fn of(import: Import) -> Self {
        Self { import, is_over: false, player: None, problem: None }
    }

    fn go_on(&mut self, ui: &Ui) {
        self.problem = self.import.step().err().map(sentence);
        let (report, mut answer) = (self.import.report(), None);
        dialog::show(ui, "Importing games", 560.0, |ui| {
            let bar = ProgressBar::new(report.done() as f32 / report.files as f32);
            ui.add(bar.fill(theme::ACCENT_FILL).desired_height(10.0)).accessible_name("Importing");
            label::quiet(
                ui,
                format!("{} of {}", thousands(report.done()), count(report.files, "file")),
            );
            answer = dialog::buttons(ui, "Stop", None);
        });
        self.is_over = self.import.is_done() || self.problem.is_some() || answer.is_some();
        if self.is_over {
            self.player = self.import.likely_player();
        }
        ui.ctx().request_repaint();
    }

    /// Returns true once it is closed.
    fn conclude(&mut self, ui: &Ui) -> bool {
        let (report, mut answer) = (self.import.report(), None);
        dialog::show(ui, "Importing games", 560.0, |ui| {
            label::body(ui, report.sentence());
            if !report.refused.is_empty() {
                ScrollArea::vertical().max_height(160.0).auto_shrink([false, true]).show(
                    ui,
                    |ui| {
                        for why in report.refused.iter().take(MOST_NAMED) {
                            label::quiet(ui, why);
                        }
                        if report.refused.len() > MOST_NAMED {
                            label::quiet(
                                ui,
                                format!(
                                    "And {} more.",
                                    thousands(report.refused.len() - MOST_NAMED)
                                ),
                            );
                        }
                    },
                );
            }
            let option = |(name, records): (String, usize)| {
                (Some(name.clone()), format!("{name} · {}", count(records, "game")))
            };
            let mut options: Vec<_> =
                self.import.players().into_iter().take(MOST_PLAYERS).map(option).collect();
            if !options.is_empty() {
                options.push((None, "None of them".to_owned()));
                label::strong(ui, "Which player are you?");
                input::menu(
                    ui,
                    "Which player you are",
                    ui.available_width(),
                    &mut self.player,
                    &options,
                );
            }
            if let Some(problem) = &self.problem {
                label::error(ui, problem);
            }
            answer = dialog::buttons(ui, "Done", None);
        });
        if answer != Some(Answer::Accept) {
            return false;
        }
        self.problem =
            self.player.as_ref().and_then(|name| self.import.claim(name).err()).map(sentence);
        self.problem.is_none()
    }
}
