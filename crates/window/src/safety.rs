//! What the window says when the player's data is at risk: damage, and a disk that takes no writes.

use egui::{Ui, ViewportCommand};
use tilery_session::wording::{self, sentence};
use tilery_store::Rescue;

use super::Shell;
use super::widgets::{dialog, label};

pub struct Safety {
    /// A damaged database that the player has yet to be told about.
    rescue: Option<Rescue>,
    /// Why nothing is being saved, as the player was last told.
    told_unsaved: Option<String>,
    closing: Closing,
}

/// What has come of closing the window with changes that are not on the disk.
enum Closing {
    NotTried,
    Asking { problem: String },
    Agreed,
}

impl Safety {
    pub fn new(shell: &Shell) -> Self {
        let rescue = shell.store.rescue().cloned();
        Self { rescue, told_unsaved: None, closing: Closing::NotTried }
    }

    /// Whether the window may close. If that would lose something, the player is asked first.
    pub fn may_quit(&mut self, shell: &Shell) -> bool {
        if matches!(self.closing, Closing::Agreed) || !shell.store.has_unsaved_changes() {
            return true;
        }
        let saved = shell.store.save_now();
        saved.map_err(|error| self.closing = Closing::Asking { problem: sentence(error) }).is_ok()
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) {
        self.show_rescue(ui, shell);
        self.ask_before_closing(ui);
        let unsaved = shell.store.unsaved_because();
        if unsaved != self.told_unsaved {
            match &unsaved {
                Some(reason) => shell.warn(wording::unsaved(reason)),
                None => shell.tell(sentence(wording::SAVED_AGAIN)),
            }
            self.told_unsaved = unsaved;
        }
    }

    fn show_rescue(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(rescue) = &self.rescue else { return };
        let mut answer = None;
        dialog::show(ui, "Your data was damaged", 560.0, |ui| {
            label::body(ui, wording::rescue(rescue));
            answer = match rescue.backup {
                Some(_) => dialog::buttons(ui, "Restore the backup", Some("Start afresh")),
                None => dialog::buttons(ui, "Start afresh", None),
            };
        });
        if let Some(backup) = rescue.backup.as_ref().filter(|_| answer == Some(true)) {
            if shell.report(shell.store.import(backup)).is_none() {
                return;
            }
            shell.tell("The backup is restored");
            shell.home();
        }
        self.rescue.take_if(|_| answer.is_some());
    }

    fn ask_before_closing(&mut self, ui: &Ui) {
        let Closing::Asking { problem } = &self.closing else { return };
        let mut stays = None;
        let dismissed = dialog::show(ui, "Close without saving?", 480.0, |ui| {
            label::body(ui, format!("{problem}."));
            label::quiet(ui, "If you can put that right, close again and everything is saved.");
            stays = dialog::buttons(ui, "Stay", Some("Close anyway"));
        });
        if stays == Some(false) {
            self.closing = Closing::Agreed;
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        } else if stays.is_some() || dismissed {
            self.closing = Closing::NotTried;
        }
    }
}
