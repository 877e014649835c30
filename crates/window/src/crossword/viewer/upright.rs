//! A record in a narrow window: a page with the tabs and their lists, and one with the board.

use egui::{Rect, Ui};

use super::{Tab, ViewerScreen};
use crate::Shell;
use crate::crossword::board::Places;
use crate::crossword::coach::ReviewPanel;
use crate::crossword::scoreboard;
use crate::crossword::{last_move, panels};

impl ViewerScreen {
    pub(super) fn show_lists_page(&mut self, ui: &mut Ui, mut body: Rect, shell: &mut Shell) {
        self.is_at_board = panels::way_to_board(ui, &mut body);
        ui.push_id("side", |ui| self.show_side(ui, body, shell));
    }

    pub(super) fn show_board_page(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) {
        let (step, standings) = (self.session.snapshot().step, self.standings());
        let review = self.review.as_ref().and_then(|review| review.as_ref().ok());
        let comment = review.filter(|_| self.tab == Tab::Review).and_then(|it| it.comment(step));
        let side_heights = match comment {
            Some(_) => [ReviewPanel::TURN_HEIGHT; 2],
            None => last_move::heights_with(&standings),
        };
        let (mut places, buttons) = Places::upright(body, side_heights);
        places.grid = places.grid.with_labels();
        if comment.is_none() {
            let strip = last_move::cut_strip(&mut places.side);
            scoreboard::show_strip(ui, places.side, &standings);
            if last_move::show(ui, strip, self.moves.sheet(), step.checked_sub(1)) {
                self.look_up(step - 1, shell);
            }
        }
        if let (Tab::Review, Some(Ok(review))) = (self.tab, &mut self.review) {
            let costliest = review.poll(step);
            if comment.is_some() {
                review.show_turn(ui, places.side, step);
            }
            if let Some(costliest) = costliest {
                self.go_to(costliest, shell);
            }
        }
        self.moves.point_at_nothing();
        ui.push_id("board", |ui| self.show_board(ui, &places, buttons, comment, shell));
    }
}
