//! Beside the board of a record: its word list, its scores, and the tab that is open.

use std::path::Path;

use egui::{Rect, Ui};
use tilery_crossword::{EntryKind, Player};
use tilery_session::coach;
use tilery_session::wording::sentence;

use super::{Tab, Viewer};
use crate::Shell;
use crate::crossword::coach::{Analysis, ReviewPanel};
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::{list_menu, panels, unseen};
use crate::widgets::{FilePicker, label};

impl Viewer {
    pub(super) fn show_side(&mut self, ui: &mut Ui, mut side: Rect, shell: &mut Shell) {
        if let Some(list) = list_menu::show(ui, &mut side, &self.list, shell) {
            shell.report(self.list.pick(&list, &shell.env));
            (self.analysis, self.review) = (None, None);
        }
        if self.tab != Tab::Review {
            let (players, on_turn) = (&self.record.players, self.record.on_turn(self.step));
            let mut scores: Vec<i32> = self.position.hands.iter().map(|hand| hand.score).collect();
            scores.rotate_right(on_turn);
            let scores: Vec<_> = players.iter().map(Player::name).zip(scores).collect();
            scoreboard::show(
                ui,
                &mut side,
                &Standing::by_score(&scores, Some(on_turn).filter(|_| !self.is_over())),
            );
        }
        let step = match self.tab {
            Tab::Moves => self.show_moves(ui, side, shell),
            Tab::Analysis => return self.show_analysis(ui, side, shell),
            Tab::Review => self.show_review(ui, side, shell),
        };
        step.into_iter().for_each(|step| self.go_to(step, ui));
    }

    fn show_analysis(&mut self, ui: &mut Ui, mut side: Rect, shell: &Shell) {
        if self.is_over() {
            return panels::card(ui, side, |ui| {
                label::empty(ui, "The game is over", "Step back to a turn to see its best plays.")
            });
        }
        let (record, step) = (&self.record, self.step);
        let analysis = self.analysis.get_or_insert_with(|| {
            let engine = coach::engine_for(&record.start, &self.list.applied_to(&shell.env)?)?;
            let mut analysis = Analysis::new(engine, record.view(step), shell);
            if let Some(EntryKind::Move(made)) = record.entries.get(step).map(|entry| &entry.kind) {
                // A move against the rules has no worth to list.
                analysis.add(made).ok();
            }
            Ok(analysis)
        });
        match analysis {
            Ok(analysis) => {
                if side.height() >= Analysis::ROOM_WITH_UNSEEN {
                    unseen::show(ui, &mut side, &analysis.view().unseen, &record.start.tiles);
                }
                panels::card(ui, side, |ui| analysis.show(ui, None, shell));
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No analysis", &sentence(problem)))
            }
        }
    }

    fn show_review(&mut self, ui: &mut Ui, side: Rect, shell: &mut Shell) -> Option<usize> {
        let start = || ReviewPanel::start(&self.record, &self.list, self.reviewed, shell);
        match self.review.get_or_insert_with(start) {
            Ok(review) => {
                let costliest = review.hear_news(&self.record).filter(|_| self.step == 0);
                review.show(ui, side, &self.record, self.step, shell).or(costliest)
            }
            Err(problem) => {
                panels::card(ui, side, |ui| label::empty(ui, "No review", &sentence(problem)));
                None
            }
        }
    }

    pub(super) fn ask_where_the_page_goes(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(Ok(review)) = &self.review else { return };
        let write = |path: &Path| {
            review
                .write_page(&shell.env.files, path, &self.record)
                .map(|()| path.display().to_string())
        };
        if let Some(path) = FilePicker::show(&mut self.page_picker, ui, write) {
            shell.tell(format!("Wrote {path}"));
        }
    }
}
