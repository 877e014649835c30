//! What the window says when the player's data is at risk: damage, and a disk that takes no writes.

use egui::{Ui, ViewportCommand};
use tilery_session::wording::{self, sentence};
use tilery_session::{Database, Rescue};

use super::Shell;
use super::widgets::{Answer, dialog, label};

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
    pub fn new(database: &Database) -> Self {
        Self { rescue: database.rescue(), told_unsaved: None, closing: Closing::NotTried }
    }

    /// Saves what is unsaved, and returns whether the window may close. If not, the player is asked.
    pub fn prepare_to_quit(&mut self, database: &Database) -> bool {
        if matches!(self.closing, Closing::Agreed) || !database.has_unsaved_changes() {
            return true;
        }
        let Err(error) = database.save_now() else { return true };
        self.closing = Closing::Asking { problem: sentence(error) };
        false
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) {
        self.show_rescue(ui, shell);
        self.ask_before_closing(ui);
        let unsaved = shell.services.database.unsaved_because();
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
        let Some(answer) = answer else { return };
        if answer == Answer::Accept
            && let Some(backup) = &rescue.backup
        {
            if shell.report(shell.services.database.restore(backup)).is_none() {
                return;
            }
            shell.tell("The backup is restored");
            shell.home();
        }
        self.rescue = None;
    }

    fn ask_before_closing(&mut self, ui: &Ui) {
        let Closing::Asking { problem } = &self.closing else { return };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Close without saving?", 480.0, |ui| {
            label::body(ui, format!("{problem}."));
            label::quiet(ui, "If you can put that right, close again and everything is saved.");
            answer = dialog::buttons(ui, "Stay", Some("Close anyway"));
        });
        // Staying is the primary button, so that neither Enter nor Esc loses anything.
        if answer == Some(Answer::Decline) {
            self.closing = Closing::Agreed;
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        } else if answer.is_some() || dismissed {
            self.closing = Closing::NotTried;
        }
    }
}
