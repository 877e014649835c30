//! Before a first game: the rules, and the choice of its length.

use egui::{Align2, Key, Ui, vec2};
use tilery_session::solo::LENGTHS;
use tilery_session::wording;

use super::rules;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::{Button, header, keys, label, layout};
use crate::{Screen, Shell};

pub struct FirstGame;

impl Screen for FirstGame {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Menu", "How to play Solo", "");
        if page.back {
            shell.back();
        }
        let chosen = layout::card(ui, layout::centered(page.body, vec2(800.0, 490.0)), |ui| {
            let mut body = ui.max_rect();
            let notes = layout::cut_bottom(&mut body, 36.0, 4.0);
            let buttons = layout::cut_bottom(&mut body, BUTTON_HEIGHT, 8.0);
            let question = layout::cut_bottom(&mut body, 22.0, 4.0);
            layout::within(ui, body, |ui| layout::scrolling(ui, "rules", rules::show));
            layout::within(ui, question, |ui| {
                label::strong(ui, "How long should a game be? You can change that in Settings.")
            });

            let mut chosen = keys::pressed(ui, Key::Enter).then_some(LENGTHS[0]);
            let places = layout::columns(buttons, 3, 12.0).zip(layout::columns(notes, 3, 12.0));
            for (length, (place, under)) in LENGTHS.into_iter().zip(places) {
                let (name, note) = wording::solo::length(length);
                let button =
                    if length == LENGTHS[0] { Button::primary(name) } else { Button::new(name) };
                if button.at(ui, place).clicked() {
                    chosen = Some(length);
                }
                let quiet = theme::colors(ui.ctx()).quiet;
                label::fitted(ui, under, Align2::CENTER_TOP, note, theme::regular(13.0), quiet);
            }
            chosen
        });
        if let Some(length) = chosen {
            shell.report(shell.services.solo.choose_length(length));
            shell.services.solo.note_rules_shown();
            shell.back();
            super::open_game(shell, shell.services.solo.resume_or_start());
        }
    }
}
