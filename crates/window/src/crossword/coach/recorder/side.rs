//! Beside the board of a recorded game: the scores, the sheet, and the buttons that write on it.

use egui::{Rect, Ui};
use tilery_crossword::Player;
use tilery_session::coach::recorder::Command;

use super::RecorderScreen;
use super::dialogs::Dialog;
use crate::Shell;
use crate::crossword::move_list::Keep;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::{list_menu, panels};
use crate::widgets::label;

#[derive(Clone, Copy)]
enum SheetButton {
    Pass,
    Exchange,
    Challenge,
    Overtime,
    EndGame,
    Undo,
    InsertBefore,
    Remove,
    Cancel,
}

impl RecorderScreen {
    pub(super) fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if let Some(list) = list_menu::show(ui, &mut side, &self.session.snapshot().list, shell) {
            self.act(Command::PickList(list), shell);
        }
        let record = &self.session.snapshot().record;
        let scores: Vec<_> = record.players.iter().map(Player::name).zip(record.scores()).collect();
        let on_turn = self.takes_turn().then(|| record.on_turn(self.place().start));
        scoreboard::show(ui, &mut side, &Standing::by_score(&scores, on_turn));
        if let Some(button) = self.show_buttons(ui, &mut side) {
            self.handle(button, shell);
            ui.ctx().request_repaint();
        }

        let clicked = panels::card(ui, side, |ui| {
            label::caption(ui, "Score sheet");
            if self.moves.is_empty() {
                let how =
                    "Racks and scores may be left empty. Lower case among capitals is a blank.";
                label::empty(ui, "No moves yet", how);
                return None;
            }
            let marked = self.correcting.as_ref().map(|range| range.start);
            self.moves.show(ui, Keep::End(marked), &self.session.snapshot().doubts)
        });
        if let Some(at) = clicked {
            // A second click on a line lets it be.
            let line = Some(at..at + 1);
            self.correct(if self.correcting == line { None } else { line });
            ui.ctx().request_repaint();
        }
    }

    fn show_buttons(&self, ui: &mut Ui, side: &mut Rect) -> Option<SheetButton> {
        let (place, takes_turn) = (self.place(), self.takes_turn());
        let sheet = self.session.snapshot();
        let upper = [
            ("Pass", takes_turn, SheetButton::Pass),
            ("Exchange", takes_turn, SheetButton::Exchange),
            ("Challenge…", sheet.can_challenge(place.end), SheetButton::Challenge),
        ];
        let lower = match self.correcting {
            Some(_) => [
                ("Insert before", takes_turn && !place.is_empty(), SheetButton::InsertBefore),
                ("Remove", !place.is_empty(), SheetButton::Remove),
                ("Cancel", true, SheetButton::Cancel),
            ],
            None => [
                ("Overtime…", true, SheetButton::Overtime),
                ("End game…", takes_turn, SheetButton::EndGame),
                ("Undo", sheet.can_undo, SheetButton::Undo),
            ],
        };
        let mut pressed = None;
        for row in [lower, upper] {
            let clicked = panels::buttons(ui, side, row.map(|(text, enabled, _)| (text, enabled)));
            for ((.., button), is_clicked) in row.into_iter().zip(clicked) {
                if is_clicked {
                    pressed = Some(button);
                }
            }
        }
        pressed
    }

    fn handle(&mut self, button: SheetButton, shell: &mut Shell) {
        let (sheet, place) = (self.session.snapshot(), self.place());
        match button {
            SheetButton::Pass => {
                self.form.set_move("-");
                self.write_turn(shell);
            }
            SheetButton::Exchange => self.form.set_move("-7"),
            SheetButton::Challenge => {
                self.dialog = Some(Dialog::challenge(&sheet.record, place.end))
            }
            SheetButton::Overtime => self.dialog = Some(Dialog::Overtime { player: 0, minutes: 1 }),
            SheetButton::EndGame => {
                let racks = sheet.racks_left(place.start);
                self.dialog = Some(Dialog::EndGame { after: place.start, racks });
            }
            SheetButton::Undo => self.act(Command::Undo, shell),
            SheetButton::InsertBefore => self.correct(Some(place.start..place.start)),
            SheetButton::Remove => self.act(Command::Remove { place }, shell),
            SheetButton::Cancel => self.correct(None),
        }
    }
}
