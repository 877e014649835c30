//! Text, in the few styles that the screens use.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align2, Color32, FontId, Label, Pos2, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo,
    vec2,
};

use super::layout;
use crate::window::theme::{self, TEXT_SIZE};

/// Text that wraps, in any font and colour.
pub fn styled(ui: &mut Ui, text: impl Into<String>, font: FontId, color: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(font).color(color)))
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    styled(ui, text, theme::bold(22.0), theme::colors(ui.ctx()).text)
}

/// The small capitals above a group.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    styled(ui, text.to_uppercase(), theme::semibold(13.0), theme::colors(ui.ctx()).quiet)
}

pub fn strong(ui: &mut Ui, text: impl Into<String>) -> Response {
    styled(ui, text, theme::semibold(TEXT_SIZE), theme::colors(ui.ctx()).text)
}

pub fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    styled(ui, text, theme::regular(TEXT_SIZE), theme::colors(ui.ctx()).text)
}

pub fn quiet(ui: &mut Ui, text: impl Into<String>) -> Response {
    styled(ui, text, theme::regular(15.0), theme::colors(ui.ctx()).quiet)
}

pub fn error(ui: &mut Ui, text: impl Into<String>) -> Response {
    styled(ui, text, theme::semibold(15.0), theme::colors(ui.ctx()).invalid)
}

/// One line at an exact place. Unlike painted text, a screen reader finds it.
pub fn at(
    ui: &mut Ui,
    pos: Pos2,
    anchor: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    let rect = ui.painter().text(pos, anchor, text, font, color);
    announce(ui, rect, text);
    rect
}

/// One line inside `rect`, cut short with an ellipsis if it doesn't fit.
pub fn fitted(
    ui: &mut Ui,
    rect: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = eframe::egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let placed = anchor.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, color);
    announce(ui, placed, text);
    placed
}

/// Gives a screen reader `text` for what is painted in `rect`.
pub fn announce(ui: &mut Ui, rect: Rect, text: &str) {
    if !text.is_empty() {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(rect, id, Sense::empty());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }
}

/// Fills what is left of `ui` with what will appear there, and how to get it.
pub fn empty(ui: &mut Ui, title: &str, how: &str) {
    let middle = layout::centered(ui.available_rect_before_wrap(), vec2(440.0, 76.0));
    layout::within(ui, middle, |ui| {
        ui.vertical_centered(|ui| {
            strong(ui, title);
            quiet(ui, how);
        });
    });
}

/// Rows of a key or a term, and what it means.
pub fn glossary(ui: &mut Ui, rows: &[(&str, &str)]) {
    let colors = theme::colors(ui.ctx());
    let font = theme::semibold(15.0);
    let width =
        |term: &str| ui.painter().layout_no_wrap(term.into(), font.clone(), colors.text).size().x;
    let widest = rows.iter().map(|(term, _)| width(term)).fold(0.0, f32::max);
    for &(term, meaning) in rows {
        ui.horizontal_top(|ui| {
            let used = styled(ui, term, font.clone(), colors.text).rect.width();
            ui.add_space(widest - used + 12.0);
            ui.vertical(|ui| quiet(ui, meaning));
        });
    }
}
