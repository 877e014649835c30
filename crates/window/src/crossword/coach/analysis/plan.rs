//! Choosing how deep a simulation goes, and which moves it tries.

use egui::{Rect, ScrollArea, Ui};
use tilery_session::coach::analysis::Command;
use tilery_session::crossword::marked;
use tilery_session::wording::sentence;

use super::Analysis;
use crate::crossword::{legible, panels};
use crate::widgets::{Answer, Button, dialog, input, label, layout};

/// Enough turns to reach the end of any game.
const TO_THE_END: usize = 100;

impl Analysis {
    /// The link that opens the dialog takes its room off the right of `row`.
    pub(super) fn offer_plan(&mut self, ui: &mut Ui, row: &mut Rect) {
        let (snapshot, link) =
            (self.session.snapshot(), Button::link("Options…").named("Simulation options"));
        if snapshot.best_line.is_none() && !snapshot.candidates.is_empty() {
            let place = layout::cut_right(row, link.natural_width(ui), 4.0);
            if link.at(ui, place).clicked() {
                self.plan = Some(snapshot.plan.clone());
            }
        }
    }

    pub(super) fn ask_for_plan(&mut self, ui: &Ui) {
        let Some(mut plan) = self.plan.take() else { return };
        let (snapshot, mut answer) = (self.session.snapshot(), None);
        let dismissed = dialog::show(ui, "Simulation", 460.0, |ui| {
            let players = snapshot.view.opponents.len() + 1;
            let turns =
                |rounds: usize| (Some(rounds * players), format!("{} turns", rounds * players));
            let depths = [
                (None, format!("{players} turns")),
                turns(2),
                turns(3),
                (Some(TO_THE_END), "To the end".to_owned()),
            ];
            input::setting(ui, "Played after each move", |ui| {
                input::menu(ui, "Depth", 140.0, &mut plan.plies, &depths)
            });
            label::caption(ui, "Moves");
            ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for candidate in &snapshot.candidates {
                    let name = legible::moves(&marked(&candidate.mv, &snapshot.view));
                    let mut is_in = !plan.left_out.contains(&candidate.mv);
                    if input::switch(ui, &format!("{name} for {}", candidate.score), &mut is_in) {
                        plan.left_out.retain(|mv| *mv != candidate.mv);
                        plan.left_out.extend((!is_in).then(|| candidate.mv.clone()));
                    }
                }
            });
            let row = input::row(ui);
            let [all, none] = panels::button_row(ui, row, [("All", true), ("None", true)]);
            if all || none {
                plan.left_out =
                    snapshot.candidates.iter().filter(|_| none).map(|it| it.mv.clone()).collect();
            }
            let has_a_move = snapshot.candidates.iter().any(|it| !plan.left_out.contains(&it.mv));
            answer = dialog::buttons_if(ui, has_a_move, "Start", Some("Cancel"));
        });
        match answer.or(dismissed.then_some(Answer::Decline)) {
            Some(Answer::Accept) => {
                self.problem = self.session.act(Command::SimulateWith(plan)).err().map(sentence)
            }
            Some(Answer::Decline) => {}
            None => self.plan = Some(plan),
        }
    }
}
