//! The page that stands in for a screen with no narrow layout.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};

use super::{Button, header, label, layout};
use crate::{Shell, theme};

/// Asks for a wider window for the screen called `title`, in that screen's place. Returns true if the
/// player would rather go back.
#[must_use]
pub fn ask_for_wider(ui: &mut Ui, shell: &Shell, title: &str) -> bool {
    let page = header(ui, shell, "Back", title, "");
    let mut middle = layout::centered(page.body, vec2(300.0, 320.0));
    paint_turning_phone(ui, layout::cut_top(&mut middle, 110.0, 24.0));
    let is_leaving = layout::within(ui, middle, |ui| {
        ui.vertical_centered(|ui| {
            label::heading(ui, "This needs more room");
            label::quiet(ui, "Turn your phone or tablet on its side, or make the window wider.");
        });
        ui.add_space(12.0);
        Button::primary("Go back").wide(ui).clicked()
    });
    page.back || is_leaving
}

/// An upright phone, and over it the same on its side.
fn paint_turning_phone(ui: &Ui, rect: Rect) {
    let colors = theme::colors(ui.ctx());
    let upright = Rect::from_center_size(rect.center() - vec2(36.0, 0.0), vec2(62.0, 110.0));
    let turned = Rect::from_min_size(upright.min + vec2(24.0, 48.0), vec2(110.0, 62.0));
    for (phone, color) in [(upright, colors.quiet), (turned, colors.accent)] {
        ui.painter().rect(phone, 12.0, colors.card, Stroke::new(3.0, color), StrokeKind::Inside);
    }
}
