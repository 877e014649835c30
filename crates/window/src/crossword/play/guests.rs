//! What is different on this screen when some of the players are on other devices.

use egui::Ui;
use tilery_session::crossword::Command;
use tilery_session::crossword::shared::UndoRequest;
use tilery_session::wording::sentence;

use super::PlayScreen;
use super::intents::Intent;
use crate::Shell;
use crate::crossword::sharing;
use crate::widgets::{Answer, dialog, label};

impl PlayScreen {
    /// What this screen is waiting for, if that is a device or the disk.
    pub(super) fn waiting_for(&self, name: &str) -> Option<String> {
        let view = &self.game.at_screen()?.view;
        let invitation = view.invitations[self.snapshot.on_turn.index()].as_ref();
        (view.trouble.as_ref().map(sentence))
            .or_else(|| Some(sharing::waiting_for(name, invitation?)))
    }

    pub(super) fn undo_request(&self) -> Option<UndoRequest> {
        self.game.at_screen()?.view.undo.clone()
    }

    /// Tells of a no to the undo, which was `before` still open.
    pub(super) fn note_refusal(&self, before: Option<&UndoRequest>, shell: &mut Shell) {
        if before.is_some_and(|request| request.refused_by.is_none())
            && let Some(seat) = self.undo_request().and_then(|request| request.refused_by)
        {
            shell.tell(format!("{} said no to the undo", self.snapshot.players[seat.index()].name));
        }
    }

    pub(super) fn ask_about_undo(&self, ui: &Ui) -> Option<Intent> {
        let view = &self.game.at_screen()?.view;
        let request = view.undo.as_ref().filter(|request| request.awaits(&view.people_here))?;
        let (name, mut answer) = (&self.snapshot.players[request.asked_by.index()].name, None);
        let is_dismissed = dialog::show(ui, "Agree to an undo?", 420.0, |ui| {
            label::body(ui, format!("{name} asks to take the last turn back."));
            answer = dialog::buttons(ui, "Agree", Some("Refuse"));
        });
        match answer {
            Some(Answer::Accept) => Some(Intent::Send(Command::Undo)),
            None if !is_dismissed => None,
            _ => Some(Intent::RefuseUndo),
        }
    }
}
