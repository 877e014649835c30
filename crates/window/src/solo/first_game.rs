//! Before a first game: the rules, and the choice of its length.

use egui::{Align2, Key, Rect, Ui, vec2};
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
        let is_narrow = layout::is_narrow(ui.ctx());
        let most = if is_narrow { vec2(f32::INFINITY, 680.0) } else { vec2(800.0, 490.0) };
        let chosen = layout::card(ui, layout::centered(page.body, most), |ui| {
            let mut body = ui.max_rect();
            let places = if is_narrow { in_rows(&mut body) } else { in_columns(&mut body) };
            let question = layout::cut_bottom(&mut body, if is_narrow { 46.0 } else { 22.0 }, 4.0);
            layout::within(ui, body, |ui| layout::scrolling(ui, "rules", rules::show));
            layout::within(ui, question, |ui| {
                label::strong(ui, "How long should a game be? You can change that in Settings.")
            });

            let mut chosen = keys::pressed(ui, Key::Enter).then_some(LENGTHS[0]);
            let anchor = if is_narrow { Align2::LEFT_CENTER } else { Align2::CENTER_TOP };
            for (length, (place, note_place)) in LENGTHS.into_iter().zip(places) {
                let (name, note) = wording::solo::length(length);
                let button =
                    if length == LENGTHS[0] { Button::primary(name) } else { Button::new(name) };
                if button.at(ui, place).clicked() {
                    chosen = Some(length);
                }
                let quiet = theme::colors(ui.ctx()).quiet;
                label::fitted(ui, note_place, anchor, note, theme::regular(13.0), quiet);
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

/// Takes a place for each length's button off the foot of `body`, and one under it for its note.
fn in_columns(body: &mut Rect) -> Vec<(Rect, Rect)> {
    let notes = layout::cut_bottom(body, 36.0, 4.0);
    let buttons = layout::cut_bottom(body, BUTTON_HEIGHT, 8.0);
    layout::columns(buttons, 3, 12.0).zip(layout::columns(notes, 3, 12.0)).collect()
}

/// The same with each note beside its button.
fn in_rows(body: &mut Rect) -> Vec<(Rect, Rect)> {
    let rows = layout::rows(layout::cut_bottom(body, 3.0 * BUTTON_HEIGHT + 16.0, 8.0), 3, 8.0);
    rows.map(|mut row| {
        let note = layout::cut_right(&mut row, 140.0, 12.0);
        (row, note)
    })
    .collect()
}
