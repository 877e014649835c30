//! Shows what the tiles that are down would score.

use egui::{Align2, Color32, Grid as Rows, Rect, Response, Sense, Ui, vec2};
use tilery_crossword::SeatView;
use tilery_session::crossword::Preview;

use crate::crossword::board::Grid;
use crate::theme::{self, Colors};
use crate::widgets::{dialog, label};

/// The outline of the tiles.
pub fn color(preview: &Preview, colors: &Colors) -> Color32 {
    match preview.is_valid() {
        Some(true) => colors.valid,
        Some(false) => colors.invalid,
        None => colors.accent,
    }
}

/// The score in a bubble after the word, or wherever there is room beside its end.
pub fn show_bubble(
    preview: &Preview,
    ui: &mut Ui,
    grid: Grid,
    view: &SeatView,
) -> Option<Response> {
    let score = preview.score.as_ref().ok()?;
    let word = &score.words.first()?.word;
    let (end, _) = word.placed().last()?;
    let across = word.direction.other();
    let beside = [(word.direction, 1), (across, -1), (across, 1)];
    let free = beside.into_iter().filter_map(|(way, steps)| end.step(way, steps));
    let in_view = free.filter(|&square| grid.shows(square));
    let square = in_view.min_by_key(|&square| view.board.get(square).is_some())?;

    let (place, colors) = (grid.place(square), theme::colors(ui.ctx()));
    let (text, font) =
        (score.total().to_string(), theme::bold((place.height() * 0.38).max(12.0).round()));
    let size = vec2(font.size * (0.65 * text.len() as f32 + 1.1), font.size * 1.65);
    let rect = Rect::from_center_size(place.center(), size);
    ui.painter().rect_filled(rect.expand(1.5), size.y, colors.card);
    ui.painter().rect_filled(rect, size.y, color(preview, colors));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colors.card);
    Some(ui.interact(rect, ui.unique_id().with("bubble"), Sense::hover()))
}

/// The whole sum, for a tooltip.
pub fn explain(preview: &Preview, ui: &mut Ui) {
    let colors = theme::colors(ui.ctx());
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    Rows::new("sum").spacing(vec2(16.0, 4.0)).min_col_width(0.0).show(ui, |ui| {
        for (name, working, points) in preview.parts() {
            label::styled(ui, name, theme::semibold(15.0), colors.text);
            label::styled(ui, working, theme::regular(14.0), colors.quiet);
            label::styled(ui, points.to_string(), theme::semibold(15.0), colors.text);
            ui.end_row();
        }
    });
}

/// The same for a finger, which can't hover. Returns true once it is closed.
pub fn show_dialog(preview: &Preview, ui: &Ui) -> bool {
    dialog::note(ui, "How it adds up", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, working, points) in preview.parts() {
            label::strong(ui, format!("{name} {points}"));
            if !working.is_empty() {
                label::quiet(ui, working);
                ui.add_space(8.0);
            }
        }
    })
}
