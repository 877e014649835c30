//! Choosing a file to open or to write.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Result, ensure};
use egui::{Context, Id, Ui};
use tilery_session::files::Files;
use tilery_session::platform::Place;
use tilery_session::wording::sentence;

use super::{Answer, Button, dialog, input, label};
use crate::file_chooser::{FileAnswer, FileChooser, FilePurpose, FileRequest};

const NO_CHOOSER: &str = "This desktop has no file chooser, so type the path above. Installing \
                          xdg-desktop-portal-gtk or zenity gives it one.";

/// A dialog that takes a typed path or a dropped file as well as the desktop's own chooser, which
/// some desktops lack.
pub struct FilePicker {
    title: String,
    purpose: FilePurpose,
    /// The name to suggest, until the first frame has found a folder for it.
    suggested: Option<PathBuf>,
    typed: String,
    problem: Option<String>,
    /// The existing file that the player has been warned about replacing.
    warned: Option<PathBuf>,
    browsing: Option<Receiver<FileAnswer>>,
    wants_focus: bool,
}

/// What every picker works with. Like the theme, it is kept in egui's context, so that any widget
/// can show a picker.
#[derive(Clone)]
struct FileAccess {
    files: Files,
    chooser: Arc<dyn FileChooser>,
}

impl FilePicker {
    /// Comes once, before any picker is shown.
    pub fn install(ctx: &Context, files: Files, chooser: Arc<dyn FileChooser>) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, FileAccess { files, chooser }));
    }

    pub fn to_open(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            purpose: FilePurpose::Open,
            suggested: None,
            typed: String::new(),
            problem: None,
            warned: None,
            browsing: None,
            wants_focus: true,
        }
    }

    /// Suggests `name` in the player's documents, unless it is a whole path.
    pub fn to_write(title: &str, name: impl AsRef<Path>) -> Self {
        let suggested = Some(name.as_ref().to_owned());
        Self { purpose: FilePurpose::Write, suggested, ..Self::to_open(title) }
    }

    /// Shows the picker in `slot`, if there is one, and hands the chosen path to `use_file`. If that
    /// fails the dialog stays and says why; otherwise it closes, and the result is returned.
    pub fn show<T>(
        slot: &mut Option<Self>,
        ui: &Ui,
        use_file: impl FnOnce(&Path) -> Result<T>,
    ) -> Option<T> {
        let picker = slot.as_mut()?;
        let access: FileAccess = ui.data(|data| data.get_temp(Id::NULL))?;
        if let Some(name) = picker.suggested.take() {
            let documents = first_folder(&access.files, Place::Documents).unwrap_or_default();
            picker.typed = documents.join(name).display().to_string();
        }
        let mut answer = None;
        let dismissed = dialog::show(ui, &picker.title.clone(), 560.0, |ui| {
            answer = picker.contents(ui, &access);
        });
        let done = match answer {
            Some(Answer::Accept) => Some(picker.try_file(&access.files, use_file)?),
            Some(Answer::Decline) => None,
            None if dismissed => None,
            None => return None,
        };
        *slot = None;
        done
    }

    fn contents(&mut self, ui: &mut Ui, access: &FileAccess) -> Option<Answer> {
        let how = match self.purpose {
            FilePurpose::Write => "Type where to put it, or browse.",
            FilePurpose::Open if access.chooser.takes_dropped_files() => {
                "Type its path, browse, or drop it here."
            }
            FilePurpose::Open => "Type its path, or browse.",
        };
        label::quiet(ui, how);
        let field = input::text(ui, "Path of the file", &mut self.typed, 4096);
        let mut chosen = input::entered(&field);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let browse = Button::new("Browse…").height(input::HEIGHT).enabled(self.browsing.is_none());
        if browse.show(ui).clicked() {
            self.start_browsing(ui.ctx(), access);
        }
        if let Some(Ok(answer)) = self.browsing.as_ref().map(Receiver::try_recv) {
            (self.browsing, self.problem, self.wants_focus) = (None, None, true);
            match answer {
                FileAnswer::Chosen(path) => {
                    self.typed = path.display().to_string();
                    // The desktop's chooser has already asked about replacing.
                    self.warned = Some(path);
                    chosen = true;
                }
                FileAnswer::Cancelled => {}
                FileAnswer::Unavailable => self.problem = Some(NO_CHOOSER.to_owned()),
            }
        }
        if let Some(dropped) = ui.input_mut(|input| input.raw.dropped_files.pop()) {
            self.typed = dropped.path().display().to_string();
            chosen |= self.purpose == FilePurpose::Open;
        }
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
        let verb = if self.purpose == FilePurpose::Write { "Save" } else { "Open" };
        dialog::buttons(ui, verb, Some("Cancel")).or(chosen.then_some(Answer::Accept))
    }

    fn start_browsing(&mut self, ctx: &Context, access: &FileAccess) {
        let suggested = self.typed_path(&access.files);
        let request = FileRequest { title: self.title.clone(), purpose: self.purpose, suggested };
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let deliver = move |answer| {
            // The picker may have been closed meanwhile.
            sender.send(answer).ok();
            ctx.request_repaint();
        };
        access.chooser.browse(request, Box::new(deliver));
        self.browsing = Some(receiver);
    }

    fn try_file<T>(
        &mut self,
        files: &Files,
        use_file: impl FnOnce(&Path) -> Result<T>,
    ) -> Option<T> {
        self.wants_focus = true;
        match self.take_path(files).and_then(|path| use_file(&path)) {
            Ok(done) => Some(done),
            Err(error) => {
                self.problem = Some(sentence(error));
                None
            }
        }
    }

    /// The typed path. A file that would be replaced is refused the first time, as a warning.
    fn take_path(&mut self, files: &Files) -> Result<PathBuf> {
        let path = self.typed_path(files);
        ensure!(!path.as_os_str().is_empty(), "name a file first");
        if self.purpose == FilePurpose::Write && files.exists(&path) {
            let warned = self.warned.replace(path.clone());
            ensure!(warned.as_ref() == Some(&path), "that file exists. Save again to replace it");
        }
        Ok(path)
    }

    /// What was typed, without the quotes of a pasted path, and with `~/` as the home folder.
    fn typed_path(&self, files: &Files) -> PathBuf {
        let typed = self.typed.trim().trim_matches('"');
        if let Some(rest) = typed.strip_prefix("~/")
            && let Some(home) = first_folder(files, Place::Home)
        {
            return home.join(rest);
        }
        typed.into()
    }
}

fn first_folder(files: &Files, place: Place) -> Option<PathBuf> {
    files.folders_for(place).into_iter().next()
}
