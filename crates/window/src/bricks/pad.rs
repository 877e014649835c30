//! The space below the field where a finger steers without hiding the paddle.

use egui::{Align2, Color32, Rect, Stroke, Ui, pos2, vec2};
use tilery_bricks::{Game, Vec2};

use super::projection::Projection;
use crate::theme::{self, CARD_RADIUS, DARK};
use crate::widgets::{label, layout};

const GRIP: egui::Vec2 = vec2(64.0, 40.0);

/// Paints the pad, with a grip that stays under the paddle. A waiting ball adds how to use it.
pub fn show(ui: &mut Ui, pad: Rect, view: Projection, game: &Game) {
    let faint = Color32::from_white_alpha(34);
    ui.painter().rect_stroke(pad, CARD_RADIUS, (1.5, faint), egui::StrokeKind::Inside);
    label::announce(ui, pad, "Steering pad");

    let mut rest = layout::centered(pad.shrink(8.0), vec2(pad.width(), 100.0));
    let caption = layout::cut_bottom(&mut rest, 28.0, 0.0);
    if game.is_waiting() {
        let how = "Slide here to steer. Tap to launch";
        label::fitted(ui, caption, Align2::CENTER_CENTER, how, theme::regular(17.0), DARK.text);
    }
    let track = rest.x_range().shrink(GRIP.x / 2.0);
    ui.painter().hline(track, rest.center().y, (2.0, faint));
    let middle = pos2(track.clamp(view.at(Vec2::X * game.paddle().x).x), rest.center().y);
    ui.painter().rect_filled(Rect::from_center_size(middle, GRIP), GRIP.y / 2.0, DARK.line);
    for side in [-1.0, 1.0] {
        let arrow = [(9.0, -7.0), (16.0, 0.0), (9.0, 7.0)].map(|(x, y)| middle + vec2(side * x, y));
        ui.painter().line(arrow.to_vec(), Stroke::new(2.2, DARK.accent));
    }
}
