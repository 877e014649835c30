//! Beside the board of a recorded game: the scores, the sheet, and the buttons that write on it.

use egui::{Rect, Ui};
use tilery_crossword::{Player, Ruling};
use tilery_session::crossword::remember_list;

use super::RecorderScreen;
use super::dialogs::Dialog;
use crate::Shell;
use crate::crossword::move_list::Keep;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::{list_menu, panels};
use crate::widgets::label;

#[derive(Clone, Copy)]
enum Command {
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
        if let Some(list) = list_menu::show(ui, &mut side, &self.list, shell) {
            shell.report(remember_list(&list, &shell.env));
            let mut next = self.sheet.record().clone();
            next.start.words = Some(list);
            self.commit(next, shell);
        }
        let record = self.sheet.record();
        let scores: Vec<_> = record.players.iter().map(Player::name).zip(record.scores()).collect();
        let on_turn = self.takes_turn().then(|| record.on_turn(self.target().start));
        scoreboard::show(ui, &mut side, &Standing::by_score(&scores, on_turn));
        if let Some(command) = self.show_buttons(ui, &mut side) {
            self.handle(command, shell);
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
            self.moves.show(ui, Keep::End(marked), &self.doubts)
        });
        if let Some(at) = clicked {
            self.correct(Some(at..at + 1).filter(|range| Some(range) != self.correcting.as_ref()));
            ui.ctx().request_repaint();
        }
    }

    fn show_buttons(&self, ui: &mut Ui, side: &mut Rect) -> Option<Command> {
        let (target, takes_turn) = (self.target(), self.takes_turn());
        let can_challenge = self.sheet.record().challenge(target.end, Ruling::CameOff).is_ok();
        let upper = [
            ("Pass", takes_turn, Command::Pass),
            ("Exchange", takes_turn, Command::Exchange),
            ("Challenge…", can_challenge, Command::Challenge),
        ];
        let lower = match self.correcting {
            Some(_) => [
                ("Insert before", takes_turn && !target.is_empty(), Command::InsertBefore),
                ("Remove", !target.is_empty(), Command::Remove),
                ("Cancel", true, Command::Cancel),
            ],
            None => [
                ("Overtime…", true, Command::Overtime),
                ("End game…", takes_turn, Command::EndGame),
                ("Undo", self.sheet.can_undo(), Command::Undo),
            ],
        };
        let mut pressed = None;
        for row in [lower, upper] {
            let clicked = panels::buttons(ui, side, row.map(|(text, enabled, _)| (text, enabled)));
            pressed = pressed.or(clicked.iter().position(|&it| it).map(|at| row[at].2));
        }
        pressed
    }

    fn handle(&mut self, command: Command, shell: &mut Shell) {
        let target = self.target();
        match command {
            Command::Pass => {
                self.form.set_move("-");
                if let Some(next) = shell.report(self.trial()) {
                    self.commit(next, shell);
                }
            }
            Command::Exchange => self.form.set_move("-7"),
            Command::Challenge => {
                self.dialog = Some(Dialog::challenge(self.sheet.record(), target.end));
            }
            Command::Overtime => self.dialog = Some(Dialog::Overtime { player: 0, minutes: 1 }),
            Command::EndGame => self.dialog = Some(Dialog::end(self.sheet.record(), target.start)),
            Command::Undo => {
                let outcome = self.sheet.undo();
                self.follow(outcome, shell);
            }
            Command::InsertBefore => self.correct(Some(target.start..target.start)),
            Command::Remove => self.amend(target, Vec::new(), shell),
            Command::Cancel => self.correct(None),
        }
    }
}
