//! Starting a game from a turn of a record.

use egui::Ui;
use tilery_session::coach::viewing::seat_name;

use super::ViewerScreen;
use crate::Shell;
use crate::crossword::new_game::{MENU_WIDTH, seat_kinds};
use crate::widgets::{Answer, dialog, input, label};

impl ViewerScreen {
    pub(super) fn ask_who_plays_on(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(mut seats) = self.seats.take() else { return };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Play on from here", 460.0, |ui| {
            label::quiet(
                ui,
                "This starts a new game. Tiles that the record doesn't give are drawn from the bag.",
            );
            for (name, seat) in self.short_names.iter().zip(&mut seats) {
                let name = seat_name(name);
                let question = format!("Who plays for {name}");
                input::setting(ui, &name, |ui| {
                    let width = MENU_WIDTH.min(ui.available_width());
                    input::menu(ui, &question, width, &mut seat.level, &seat_kinds())
                });
            }
            answer = dialog::buttons(ui, "Start", Some("Cancel"));
        });
        match answer.or(dismissed.then_some(Answer::Decline)) {
            Some(Answer::Accept) => {
                let snapshot = self.session.snapshot();
                if let Some(record) = shell.report(snapshot.record_to_play_on()) {
                    crate::crossword::play_on(&record, snapshot.step, &seats, shell);
                }
            }
            Some(Answer::Decline) => {}
            None => self.seats = Some(seats),
        }
    }
}
