//! Beside the board of a record: its word list, its scores, and the tab that is open.

use egui::{Rect, Ui};
use tilery_crossword::Player;
use tilery_session::coach::viewing::Command;
use tilery_session::wording::sentence;

use super::{Tab, ViewerScreen};
use crate::Shell;
use crate::crossword::coach::{Analysis, ReviewPanel};
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::{list_menu, panels, unseen};
use crate::widgets::{label, layout};

impl ViewerScreen {
    pub(super) fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if let Some(list) = list_menu::show(ui, &mut side, &self.session.snapshot().list, shell) {
            shell.report(self.session.act(Command::PickList(list)));
            (self.analysis, self.review) = (None, None);
        }
        // A narrow window has the scores on the board's page.
        if self.tab != Tab::Review && !layout::is_narrow(ui.ctx()) {
            scoreboard::show(ui, &mut side, &self.standings());
        }
        let step = match self.tab {
            Tab::Moves => self.show_moves(ui, side, shell),
            Tab::Analysis => return self.show_analysis(ui, side, shell),
            Tab::Review => self.show_review(ui, side, shell),
        };
        if let Some(step) = step {
            self.go_to(step, shell);
        }
    }

    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        let snapshot = self.session.snapshot();
        let names = snapshot.record.players.iter().map(Player::name);
        let scores: Vec<_> = names.zip(snapshot.scores()).collect();
        let on_turn = if snapshot.is_over() { None } else { Some(snapshot.on_turn()) };
        Standing::by_score(&scores, on_turn)
    }

    fn show_analysis(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if self.session.snapshot().is_over() {
            let how = "Step back to a turn to see its best plays.";
            return panels::card(ui, side, |ui| label::empty(ui, "The game is over", how));
        }
        match self.analysis.get_or_insert_with(|| self.session.analyse().map(Analysis::new)) {
            Ok(analysis) => {
                if side.height() >= Analysis::room_with_unseen(ui) {
                    unseen::show(ui, &mut side, &analysis.view().unseen, &analysis.view().tiles);
                }
                let clicked = panels::card(ui, side, |ui| analysis.show(ui, None, shell));
                self.is_at_board |= clicked.is_some();
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No analysis", &sentence(problem)));
            }
        }
    }

    /// Returns the step to go to: a turn that was chosen, or else the costliest so far.
    fn show_review(&mut self, ui: &mut Ui, side: Rect, shell: &mut Shell) -> Option<usize> {
        let (step, player) = (self.session.snapshot().step, self.reviewed);
        let start = || Ok(ReviewPanel::new(self.session.review(player)?, player));
        match self.review.get_or_insert_with(start) {
            Ok(review) => {
                let costliest = review.poll(step);
                let chosen = review.show(ui, side, step, shell);
                self.is_at_board |= chosen.is_some();
                chosen.or(costliest)
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No review", &sentence(problem)));
                None
            }
        }
    }
}
