//! The line under the board: what the tiles would score, why they were refused, or what to do next.

use egui::{FontId, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::show::Frame;
use super::{Scene, preview};
use crate::crossword::panels;
use crate::theme::{self, BUTTON_HEIGHT};
use crate::widgets::{Button, keys, layout};

/// What the player wants to see.
#[derive(Clone, Copy)]
pub enum Wish {
    WholeBoard,
    Sum,
}

impl Frame<'_> {
    pub(super) fn show_line(&self, ui: &mut Ui) -> Option<Wish> {
        let mut rect = self.places.line;
        let zooms_out = self.surface.zoom.is_in() && show_zoom_button(ui, &mut rect);
        self.write_line(ui, rect);

        let has_sum = self.preview.is_some_and(|preview| preview.total().is_some());
        let sense = if has_sum { Sense::CLICK } else { Sense::hover() };
        let response = ui.interact(rect, ui.unique_id().with("line"), sense);
        if has_sum {
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Show the sum"));
        }
        let explains = response.clicked();
        self.explain(response, None);
        zooms_out.then_some(Wish::WholeBoard).or(explains.then_some(Wish::Sum))
    }

    fn write_line(&self, ui: &mut Ui, rect: Rect) {
        let colors = theme::colors(ui.ctx());
        let (size, strong) = if layout::is_narrow(ui.ctx()) { (15.0, 17.0) } else { (14.0, 14.0) };
        let (text, font, color) = match (&self.surface.problem, self.preview) {
            (Some(problem), _) => (problem.clone(), theme::semibold(size), colors.invalid),
            (None, Some(preview)) if preview.total().is_some() => {
                (preview.line(), theme::semibold(strong), preview::color(preview, colors))
            }
            (None, Some(preview)) => (preview.line(), theme::regular(size), colors.quiet),
            (None, None) => return self.write_advice(ui, rect, theme::regular(size)),
        };
        panels::line(ui, rect, &text, font, color);
    }

    /// In a narrow window, whose turn it is stands out on a line of its own.
    fn write_advice(&self, ui: &mut Ui, rect: Rect, font: FontId) {
        let (advice, colors) = (self.advice(ui), theme::colors(ui.ctx()));
        match &self.scene.turn {
            Some(turn) if layout::is_narrow(ui.ctx()) => {
                let mut lower = layout::centered(rect, vec2(rect.width(), 42.0));
                let upper = layout::cut_top(&mut lower, 22.0, 0.0);
                panels::line(ui, upper, turn, theme::semibold(17.0), colors.accent);
                panels::line(ui, lower, advice, theme::regular(14.0), colors.quiet);
            }
            Some(turn) => panels::line(ui, rect, &format!("{turn}. {advice}"), font, colors.quiet),
            None => panels::line(ui, rect, advice, font, colors.quiet),
        }
    }

    fn advice(&self, ui: &Ui) -> &str {
        let (laying, Scene { view, advice, .. }) = (&self.surface.laying, self.scene);
        let either = |by_touch, with_keys| keys::or_touch(ui.ctx(), with_keys, by_touch);
        match advice {
            Some(advice) => advice,
            None if laying.picked.is_some() => {
                either("Tap a square for this tile.", "Click a square for this tile.")
            }
            None if laying.arrow.is_some() => either(
                "Tap your tiles, or the arrow to turn it.",
                "Type, or click tiles. Click again or press Space to turn.",
            ),
            None if view.is_last_chance() => "One more scoreless turn ends the game.",
            None if view.board.is_empty() => either(
                "Make a word across the star.",
                "Make a word across the star: drag tiles, or type.",
            ),
            None => either("Drag or tap a tile.", "Drag tiles, or click a square and type."),
        }
    }
}

/// A magnifying glass with a minus, which takes its room off the left of `line`.
fn show_zoom_button(ui: &mut Ui, line: &mut Rect) -> bool {
    let place = layout::cut_left(line, BUTTON_HEIGHT, 4.0);
    let clicked = Button::link("").named("Show the whole board").at(ui, place).clicked();
    let stroke = Stroke::new(2.0, theme::colors(ui.ctx()).quiet);
    let lens = place.center() - vec2(2.0, 2.0);
    ui.painter().circle_stroke(lens, 8.0, stroke);
    ui.painter().hline(lens.x - 4.0..=lens.x + 4.0, lens.y, stroke);
    ui.painter().line_segment([lens + vec2(6.0, 6.0), lens + vec2(12.0, 12.0)], stroke);
    clicked
}
