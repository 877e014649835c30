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
use crate::file_chooser::{FileAnswer, FileChooser, FilePurpose, FileRequest, FileStyle};

const NO_CHOOSER: &str = "This desktop has no file chooser, so type the path above. Installing \
                          xdg-desktop-portal-gtk or zenity gives it one.";

/// A dialog that takes a typed path or a dropped file as well as the desktop's own chooser, which
/// some desktops lack. In a browser it opens the chooser, or asks for a name.
pub struct FilePicker {
    title: String,
    purpose: FilePurpose,
    /// The name to suggest, until the first frame has found a folder for it.
    suggested: Option<PathBuf>,
    typed: String,
    /// Where there are no paths: the folder of Tilery's own that a file is saved in, if any.
    own_folder: PathBuf,
    problem: Option<String>,
    /// The existing file that the player has been warned about replacing.
    warned: Option<PathBuf>,
    browsing: Option<Receiver<FileAnswer>>,
    has_browsed: bool,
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

    pub fn style(ctx: &Context) -> FileStyle {
        let access = ctx.data(|data| data.get_temp::<FileAccess>(Id::NULL));
        access.map_or(FileStyle::Paths, |access| access.chooser.style())
    }

    pub fn to_open(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            purpose: FilePurpose::Open,
            suggested: None,
            typed: String::new(),
            own_folder: PathBuf::new(),
            problem: None,
            warned: None,
            browsing: None,
            has_browsed: false,
            wants_focus: true,
        }
    }

    pub fn to_open_folder(title: &str) -> Self {
        Self { purpose: FilePurpose::OpenFolder, ..Self::to_open(title) }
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
            picker.suggest(&name, &access);
        }
        let mut answer = None;
        let dismissed = dialog::show(ui, &picker.title.clone(), 560.0, |ui| {
            answer = match (access.chooser.style(), picker.purpose) {
                (FileStyle::Paths, _) => picker.ask_for_path(ui, &access),
                (FileStyle::Downloads, FilePurpose::Write) => picker.ask_for_name(ui),
                (FileStyle::Downloads, _) => picker.ask_for_file(ui, &access),
            };
        });
        let done = match answer {
            Some(Answer::Accept) => Some(picker.try_file(&access, use_file)?),
            Some(Answer::Decline) => None,
            None if dismissed => None,
            None => return None,
        };
        *slot = None;
        done
    }

    fn suggest(&mut self, name: &Path, access: &FileAccess) {
        if access.chooser.style() == FileStyle::Paths {
            let documents = first_folder(&access.files, Place::Documents).unwrap_or_default();
            self.typed = documents.join(name).display().to_string();
        } else {
            self.own_folder = name.parent().map(Path::to_owned).unwrap_or_default();
            self.typed = name.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
    }

    fn ask_for_path(&mut self, ui: &mut Ui, access: &FileAccess) -> Option<Answer> {
        let how = match self.purpose {
            FilePurpose::Write => "Type where to put it, or browse.",
            _ if access.chooser.takes_dropped_files() => "Type its path, browse, or drop it here.",
            _ => "Type its path, or browse.",
        };
        label::quiet(ui, how);
        let name = if self.purpose == FilePurpose::OpenFolder {
            "Path of the folder"
        } else {
            "Path of the file"
        };
        let field = input::text(ui, name, &mut self.typed, 4096);
        let mut chosen = input::entered(&field);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let browse = Button::new("Browse…").height(input::HEIGHT).enabled(self.browsing.is_none());
        if browse.show(ui).clicked() {
            self.start_browsing(ui.ctx(), access);
        }
        chosen |= self.take_chosen_file(ui);
        self.show_problem(ui);
        let verb = if self.purpose == FilePurpose::Write { "Save" } else { "Open" };
        dialog::buttons(ui, verb, Some("Cancel")).or(chosen.then_some(Answer::Accept))
    }

    /// The chooser opens at once, and this stays behind it for a dropped file or another try.
    fn ask_for_file(&mut self, ui: &mut Ui, access: &FileAccess) -> Option<Answer> {
        let (how, verb) = match self.purpose {
            FilePurpose::OpenFolder => {
                ("Its files are read on this device, and sent nowhere.", "Choose a folder…")
            }
            _ => ("Choose the file, or drop it here.", "Choose a file…"),
        };
        label::quiet(ui, how);
        if !std::mem::replace(&mut self.has_browsed, true) {
            self.start_browsing(ui.ctx(), access);
        }
        let chosen = self.take_chosen_file(ui);
        self.show_problem(ui);
        match dialog::buttons(ui, verb, Some("Cancel")) {
            Some(Answer::Accept) => self.start_browsing(ui.ctx(), access),
            Some(Answer::Decline) => return Some(Answer::Decline),
            None => {}
        }
        chosen.then_some(Answer::Accept)
    }

    fn ask_for_name(&mut self, ui: &mut Ui) -> Option<Answer> {
        let is_download = self.own_folder.as_os_str().is_empty();
        let (place, verb) = if is_download {
            ("It goes to your downloads.", "Download")
        } else {
            ("It is kept in this browser, with your games.", "Save")
        };
        label::quiet(ui, place);
        let field = input::text(ui, "Name of the file", &mut self.typed, 200);
        let chosen = input::entered(&field);
        self.show_problem(ui);
        dialog::buttons(ui, verb, Some("Cancel")).or(chosen.then_some(Answer::Accept))
    }

    /// Takes in a file from the chooser, or a dropped one. Returns whether to use it now.
    fn take_chosen_file(&mut self, ui: &Ui) -> bool {
        if let Some(Ok(answer)) = self.browsing.as_ref().map(Receiver::try_recv) {
            (self.browsing, self.wants_focus) = (None, true);
            self.problem = matches!(answer, FileAnswer::Unavailable).then(|| NO_CHOOSER.to_owned());
            if let FileAnswer::Chosen(path) = answer {
                self.typed = path.display().to_string();
                // The desktop's chooser has already asked about replacing.
                self.warned = Some(path);
                return true;
            }
        }
        let Some(dropped) = ui.input_mut(|input| input.raw.dropped_files.pop()) else {
            return false;
        };
        self.typed = dropped.path().display().to_string();
        self.purpose != FilePurpose::Write
    }

    fn show_problem(&self, ui: &mut Ui) {
        if let Some(problem) = &self.problem {
            label::error(ui, problem);
        }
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
        access: &FileAccess,
        use_file: impl FnOnce(&Path) -> Result<T>,
    ) -> Option<T> {
        self.wants_focus = true;
        match self.take_path(access).and_then(|path| use_file(&path)) {
            Ok(done) => Some(done),
            Err(error) => {
                self.problem = Some(sentence(error));
                None
            }
        }
    }

    /// The typed path. A file that would be replaced is refused the first time, as a warning.
    fn take_path(&mut self, access: &FileAccess) -> Result<PathBuf> {
        ensure!(!self.typed.trim().is_empty(), "name a file first");
        let (path, can_replace) = match (access.chooser.style(), self.purpose) {
            (FileStyle::Paths, _) => (self.typed_path(&access.files), true),
            (FileStyle::Downloads, FilePurpose::Open | FilePurpose::OpenFolder) => {
                (PathBuf::from(&self.typed), false)
            }
            (FileStyle::Downloads, FilePurpose::Write) => {
                let name = self.typed.trim().trim_start_matches('.').replace(['/', '\\'], "-");
                (self.own_folder.join(name), !self.own_folder.as_os_str().is_empty())
            }
        };
        if self.purpose == FilePurpose::Write && can_replace && access.files.exists(&path) {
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
