//! Saving a level, and making sure of that before it is left.

use std::path::{Path, PathBuf};

use egui::{Rect, Ui, ViewportCommand};
use tilery_session::bricks::OwnLevels;

use super::{Editor, Exit};
use crate::bricks::my_levels::ask_for_name;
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
        } else if let Some(name) = &mut self.naming {
            let Some(answer) = ask_for_name(ui, "Name your level", name) else { return };
            self.name = self.naming.take().filter(|_| answer == Answer::Accept).unwrap_or_default();
            self.draft.rename(&self.name);
            if answer == Answer::Accept { self.save(shell) } else { self.exit = None }
        } else if let Some(exit) = self.exit {
            self.leave(ui, shell, exit);
        }
    }

    /// Saves where it did before, or else among the player's levels once it has a name.
    pub(super) fn save(&mut self, shell: &mut Shell) {
        let (bricks, level) = (&shell.services.bricks, self.draft.level());
        let saved = match self.path.take() {
            Some(path) => bricks.library.save(&path, level).map(|()| path),
            None if level.name.is_empty() => return self.naming = Some(String::new()),
            None => bricks.own_levels.add(level),
        };
        match shell.report(saved) {
            Some(path) => self.saved(shell, path),
            None => self.exit = None,
        }
    }

    /// A link for a file that can be given to someone.
    pub(super) fn offer_file(&mut self, ui: &mut Ui, shell: &mut Shell, mut bar: Rect) {
        let is_download = FilePicker::style(ui.ctx()) == FileStyle::Downloads;
        let link = Button::link(if is_download { "Download" } else { "Save as a file…" });
        let place = layout::cut_right(&mut bar, link.natural_width(ui), 0.0);
        if !link.at(ui, place).clicked() {
            return;
        }
        let bricks = &shell.services.bricks;
        let path = self.path.clone().unwrap_or_else(|| bricks.own_levels.unused_path(&self.name));
        if is_download {
            let name = Path::new(path.file_name().unwrap_or_default());
            shell.report(bricks.library.save(name, self.draft.level()));
        } else {
            self.picker = Some(FilePicker::to_write("Save the level", path));
        }
    }

    fn saved(&mut self, shell: &mut Shell, path: PathBuf) {
        self.draft.mark_saved();
        shell.tell(match path.parent().is_some_and(|folder| folder.ends_with(OwnLevels::SET)) {
            true => format!("Saved. You will find it under Levels, in {}", OwnLevels::SET),
            false => format!("Saved as {}", path.display()),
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
