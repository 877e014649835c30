//! Text, in the few styles that the screens use.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Label, Pos2, Rect, Response, RichText, Role, Sense, Ui,
    Vec2, WidgetInfo, vec2,
};

use super::layout;
use crate::theme::{self, TEXT_SIZE};

/// The smallest that [`fitted`] text is set.
const SMALLEST_SIZE: f32 = 11.0;
/// How far it shrinks before it takes a second line.
const SHRINK: f32 = 0.75;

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

/// Text inside `rect`, on one line if that can be. What is too long is set smaller, and then on as
/// many lines as there is room for. Only then is it cut short, with the whole of it in a tooltip.
pub fn fitted(
    ui: &mut Ui,
    rect: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    let galley = fit_aligned(ui, rect.size(), text, font, anchor.x());
    let placed = anchor.align_size_within_rect(galley.size(), rect);
    if galley.elided {
        ui.interact(placed, ui.next_auto_id().with("whole"), Sense::hover()).on_hover_text(text);
    }
    ui.painter().galley(placed.min - galley.rect.min.to_vec2(), galley, color);
    announce(ui, placed, text);
    placed
}

/// Lays `text` out as [`fitted`] does, for a control that paints it itself.
pub(super) fn fit(ui: &Ui, room: Vec2, text: &str, font: FontId) -> Arc<Galley> {
    fit_aligned(ui, room, text, font, Align::Min)
}

fn fit_aligned(ui: &Ui, room: Vec2, text: &str, font: FontId, align: Align) -> Arc<Galley> {
    let FontId { size: usual, family } = font;
    let lay_out = |size: f32, max_rows: usize| {
        let font = FontId::new(size, family.clone());
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        job.wrap = TextWrapping { max_width: room.x, max_rows, ..TextWrapping::default() };
        job.wrap.break_anywhere = max_rows == 1;
        job.halign = if max_rows == 1 { Align::Min } else { align };
        ui.painter().layout_job(job)
    };
    let whole = lay_out(usual, 1);
    if !whole.elided {
        return whole;
    }
    let row_height = whole.size().y / usual;
    let rows_at = |size: f32| ((room.y / (size * row_height)) as usize).max(1);
    let sizes = |least: f32| (least.ceil() as u8..usual as u8).rev().map(f32::from);
    let on_one_line = sizes(SMALLEST_SIZE.max(usual * SHRINK)).map(|size| lay_out(size, 1));
    let on_several = sizes(SMALLEST_SIZE).map(|size| lay_out(size, rows_at(size)));
    let mut best = whole;
    for galley in on_one_line.chain(on_several) {
        best = galley;
        if !best.elided {
            break;
        }
    }
    best
}

/// A word in `rect` that can be clicked, for lists too dense for buttons. Tab passes it by.
pub fn clickable(ui: &mut Ui, rect: Rect, text: &str) -> Response {
    let (response, colors) =
        (ui.interact(rect, ui.unique_id().with(text), Sense::CLICK), theme::colors(ui.ctx()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text));
    let color = if response.hovered() { colors.accent } else { colors.text };
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, theme::semibold(14.0), color);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// How wide `text` is on one line.
pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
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
    let widest = rows.iter().map(|(term, _)| width(ui, term, font.clone())).fold(0.0, f32::max);
    if widest > 0.36 * ui.available_width() {
        // Beside its term, a meaning would have only a word or two on each line.
        for &(term, meaning) in rows {
            styled(ui, term, font.clone(), colors.text);
            ui.add_space(2.0 - ui.spacing().item_spacing.y);
            quiet(ui, meaning);
        }
        return;
    }
    for &(term, meaning) in rows {
        ui.horizontal_top(|ui| {
            let used = styled(ui, term, font.clone(), colors.text).rect.width();
            ui.add_space(widest - used + 12.0);
            ui.vertical(|ui| quiet(ui, meaning));
        });
    }
}
