//! Saving a level, and making sure of that before it is left.

use std::path::{Path, PathBuf};

use egui::{Rect, Ui, ViewportCommand};

use super::{Editor, Exit};
use crate::widgets::{Answer, Button, FilePicker, dialog, label, layout};
use crate::{FileStyle, Shell};

impl Editor {
    pub(super) fn dialogs(&mut self, ui: &Ui, shell: &mut Shell) {
        if self.picker.is_some() {
            let (library, level) = (&shell.services.bricks.library, self.draft.level());
            let save = |path: &Path| library.save(path, level).map(|()| path.to_owned());
            match FilePicker::show(&mut self.picker, ui, save) {
                Some(path) => self.saved(shell, path),
                None if self.picker.is_none() => self.exit = None,
                None => {}
            }
        } else if let Some(exit) = self.exit {
            self.leave(ui, shell, exit);
        }
    }

    /// Saves where it did before, or else asks where.
    pub(super) fn save(&mut self, shell: &mut Shell) {
        let Some(path) = self.path.clone() else {
            let path = shell.services.bricks.library.suggested_path(&self.name);
            self.picker = Some(FilePicker::to_write("Save the level", path));
            return;
        };
        match shell.report(shell.services.bricks.library.save(&path, self.draft.level())) {
            Some(()) => self.saved(shell, path),
            None => (self.path, self.exit) = (None, None),
        }
    }

    /// In a browser, a saved level is no file that could be given to someone.
    pub(super) fn offer_download(&self, ui: &mut Ui, shell: &mut Shell, mut bar: Rect) {
        if FilePicker::style(ui.ctx()) != FileStyle::Downloads {
            return;
        }
        let link = Button::link("Download");
        let place = layout::cut_right(&mut bar, link.natural_width(ui), 0.0);
        if link.at(ui, place).clicked() {
            let library = &shell.services.bricks.library;
            let path = self.path.clone().unwrap_or_else(|| library.suggested_path(&self.name));
            let name = Path::new(path.file_name().unwrap_or_default());
            shell.report(library.save(name, self.draft.level()));
        }
    }

    fn saved(&mut self, shell: &mut Shell, path: PathBuf) {
        self.draft.mark_saved();
        shell.tell(match FilePicker::style(&shell.ctx) {
            FileStyle::Paths => format!("Saved as {}", path.display()),
            FileStyle::Downloads => "Saved. You will find it under Levels".to_owned(),
        });
        self.path = Some(path);
    }

    /// Takes `exit` once nothing would be lost by it.
    fn leave(&mut self, ui: &Ui, shell: &mut Shell, exit: Exit) {
        if self.draft.is_unsaved() {
            let mut answer = None;
            let dismissed = dialog::show(ui, "Save this level first?", 420.0, |ui| {
                label::body(ui, "It has changes that are not saved.");
                if Button::new("Discard the changes").wide(ui).clicked() {
                    self.draft.mark_saved();
                    ui.ctx().request_repaint();
                }
                answer = dialog::buttons(ui, "Save first", Some("Keep editing"));
            });
            match answer.or(dismissed.then_some(Answer::Decline)) {
                Some(Answer::Accept) => self.save(shell),
                Some(Answer::Decline) => self.exit = None,
                None => {}
            }
            return;
        }
        self.exit = None;
        match exit {
            Exit::Back => shell.back(),
            Exit::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            Exit::NewLevel => shell.replace(Self::empty(shell, self.came_from)),
        }
    }
}
