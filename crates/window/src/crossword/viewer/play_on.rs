//! Starting a game from a turn of a record.

use anyhow::Result;
use egui::Ui;
use tilery_crossword::{Level, Player, Record, Seat};
use tilery_session::env::Env;

use super::Viewer;
use crate::Shell;
use crate::crossword::new_game::{MENU_WIDTH, seat_kinds};
use crate::widgets::{Answer, dialog, input, label};

impl Viewer {
    /// Offers the seat on turn to a person, and the others to computers.
    pub(super) fn offer_seats(&mut self) {
        let on_turn = self.record.on_turn(self.step);
        let level = |seat| (seat != on_turn).then(Level::default);
        self.seating = Some((0..self.record.players.len()).map(level).collect());
    }

    pub(super) fn ask_who_plays_on(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(mut levels) = self.seating.take() else { return };
        let mut answer = None;
        let dismissed = dialog::show(ui, "Play on from here", 460.0, |ui| {
            label::quiet(
                ui,
                "This starts a new game. Tiles that the record doesn't give are drawn from the bag.",
            );
            for (name, level) in self.short_names.iter().zip(&mut levels) {
                let name = shortened(name);
                input::setting(ui, &name, |ui| {
                    input::menu(
                        ui,
                        &format!("Who plays for {name}"),
                        MENU_WIDTH,
                        level,
                        &seat_kinds(),
                    )
                });
            }
            answer = dialog::buttons(ui, "Start", Some("Cancel"));
        });
        match answer {
            Some(Answer::Accept) => {
                if let Some(record) = shell.report(self.record_with_list(&shell.env)) {
                    crate::crossword::play_on(&record, self.step, &seats(&record, &levels), shell);
                }
            }
            None if !dismissed => self.seating = Some(levels),
            _ => {}
        }
    }

    fn record_with_list(&self, env: &Env) -> Result<Record> {
        let mut record = self.record.clone();
        record.start.words = Some(self.list.applied_to(env)?.word_list().to_owned());
        Ok(record)
    }
}

fn seats(record: &Record, levels: &[Option<Level>]) -> Vec<Seat> {
    let seat = |(player, level): (&Player, &Option<Level>)| {
        let mut seat = Seat::person(&shortened(player.name()));
        seat.level = *level;
        seat
    };
    record.players.iter().zip(levels).map(seat).collect()
}

/// A name from a record, cut to what a seat may have.
fn shortened(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(Seat::LONGEST_NAME).collect()
}
