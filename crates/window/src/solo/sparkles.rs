//! A burst of small stars, for a perfect word and the end of a daily game.

use std::f32::consts::TAU;

use egui::emath::easing::cubic_out;
use egui::{Painter, Rect, Shape, Stroke, Vec2};

use crate::theme;
use crate::widgets::motion;

const SECONDS: f32 = 1.3;
const STARS: u8 = 28;
/// The golden angle, in turns, which spreads any number of stars evenly.
const SPREAD: f32 = 0.381_966;

/// Paints the stars that began to fly out of the middle of `area` at the time `start`.
pub fn paint(painter: &Painter, area: Rect, start: f64) {
    let progress = motion::progress(painter.ctx(), start, SECONDS);
    if progress == 1.0 {
        return;
    }
    let colors = [theme::ACCENT_FILL, theme::TILE_GOLD, theme::colors(painter.ctx()).valid];
    for (star, color) in (0..STARS).map(f32::from).zip(colors.into_iter().cycle()) {
        let reach = 0.45 + 0.55 * (star * 0.37).fract();
        let way = Vec2::angled(star * SPREAD * TAU) * area.size() / 2.0;
        let middle = area.center() + way * reach * cubic_out(progress);
        let size = (13.0 - 6.0 * reach) * (1.0 - progress * progress);
        // Two thin diamonds make a star of four points.
        for turn in [0.0, TAU / 4.0] {
            let long = Vec2::angled(turn + progress + star) * size;
            let short = long.rot90() * 0.3;
            let corners = vec![middle + long, middle + short, middle - long, middle - short];
            painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
        }
    }
}
