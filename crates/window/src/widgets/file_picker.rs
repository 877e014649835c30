//! Choosing a file to open or to write.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use egui::Ui;
use tilery_session::wording::sentence;

use super::chooser::{self, Choice, Purpose};
use super::{Button, dialog, input, label};

const NO_CHOOSER: &str = "This desktop has no file chooser, so type the path above. Installing \
                          xdg-desktop-portal-gtk or zenity gives it one.";

/// A dialog that takes a typed path or a dropped file as well as the desktop's own chooser, which
/// some desktops lack.
pub struct FilePicker {
    title: String,
    purpose: Purpose,
    path: String,
    problem: Option<String>,
    /// The existing file that the player has been warned about replacing.
    warned: Option<PathBuf>,
    browsing: Option<Receiver<Choice>>,
    wants_focus: bool,
}

impl FilePicker {
    pub fn to_open(title: &str) -> Self {
        let (title, path) = (title.to_owned(), String::new());
        Self {
            title,
            purpose: Purpose::Open,
            path,
            problem: None,
            warned: None,
            browsing: None,
            wants_focus: true,
        }
    }

    /// Suggests `name` in the player's documents, unless it is a whole path.
    pub fn to_write(title: &str, name: impl AsRef<Path>) -> Self {
        let dirs = directories::UserDirs::new();
        let folder = dirs.as_ref().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()));
        let path = folder.unwrap_or(Path::new("")).join(name).display().to_string();
        Self { purpose: Purpose::Write, path, ..Self::to_open(title) }
    }

    /// Shows the picker in `slot`, if there is one, and hands the chosen path to `use_file`. If that
    /// fails the dialog stays and says why; otherwise it closes, and the result is returned.
    pub fn show<T>(
        slot: &mut Option<Self>,
        ui: &Ui,
        use_file: impl FnOnce(&Path) -> anyhow::Result<T>,
    ) -> Option<T> {
        let picker = slot.as_mut()?;
        let mut answer = None;
        let dismissed =
            dialog::show(ui, &picker.title.clone(), 560.0, |ui| answer = picker.contents(ui));
        let done = match answer {
            Some(true) => Some(picker.try_file(use_file)?),
            Some(false) => None,
            None if dismissed => None,
            None => return None,
        };
        *slot = None;
        done
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<bool> {
        let how = match self.purpose {
            Purpose::Write => "Type where to put it, or browse.",
            Purpose::Open if super::takes_dropped_files() => {
                "Type its path, browse, or drop it here."
            }
            Purpose::Open => "Type its path, or browse.",
        };
        label::quiet(ui, how);
        let field = input::text(ui, "Path of the file", &mut self.path, 4096);
        let mut chosen = input::entered(&field);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if Button::new("Browse…")
            .height(input::HEIGHT)
            .enabled(self.browsing.is_none())
            .show(ui)
            .clicked()
        {
            self.browsing =
                Some(chooser::open(ui.ctx(), &self.title, self.purpose, &self.typed_path()));
        }
        if let Some(Ok(choice)) = self.browsing.as_ref().map(Receiver::try_recv) {
            (self.browsing, self.problem, self.wants_focus) = (None, None, true);
            match choice {
                Choice::File(path) => {
                    self.path = path.display().to_string();
                    // The desktop's chooser has already asked about replacing.
                    self.warned = Some(path);
                    chosen = true;
                }
                Choice::Cancelled => {}
                Choice::NoChooser => self.problem = Some(NO_CHOOSER.to_owned()),
            }
        }
        if let Some(dropped) = ui.input_mut(|input| input.raw.dropped_files.pop()) {
            self.path = dropped.path().display().to_string();
            chosen |= self.purpose == Purpose::Open;
        }
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        let verb = if self.purpose == Purpose::Write { "Save" } else { "Open" };
        dialog::buttons(ui, verb, Some("Cancel")).or(chosen.then_some(true))
    }

    fn try_file<T>(&mut self, use_file: impl FnOnce(&Path) -> anyhow::Result<T>) -> Option<T> {
        let path = self.typed_path();
        let outcome = if path.as_os_str().is_empty() {
            Err(anyhow::anyhow!("name a file first"))
        } else if self.purpose == Purpose::Write
            && path.exists()
            && self.warned.replace(path.clone()) != Some(path.clone())
        {
            Err(anyhow::anyhow!("that file exists. Save again to replace it"))
        } else {
            use_file(&path)
        };
        self.wants_focus = true;
        outcome.map_err(|error| self.problem = Some(sentence(error))).ok()
    }

    fn typed_path(&self) -> PathBuf {
        expand_home(self.path.trim().trim_matches('"'))
    }
}

fn expand_home(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), directories::UserDirs::new()) {
        (Some(rest), Some(dirs)) => dirs.home_dir().join(rest),
        _ => typed.into(),
    }
}
