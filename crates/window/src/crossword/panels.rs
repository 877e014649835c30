//! What the column beside the board is made of: cards and rows of buttons.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Rect, Response, Ui, Vec2, vec2};
use tilery_crossword::Position;
use tilery_session::wording::short_names;
use tilery_tiles::{Rack, Tile, TileSet};

use super::board::ROW_GAP;
use crate::Shell;
use crate::theme::{self, CARD_RADIUS, TEXT_SIZE};
use crate::widgets::tile::{self, Look};
use crate::widgets::{Button, input, label, layout};

/// Between two cards of the column.
pub const GAP: f32 = 10.0;
pub const PADDING: f32 = 16.0;
/// Between the edge of a [`card`] and what is in it.
pub const INSET: Vec2 = vec2(PADDING + 2.0, PADDING - 4.0);

/// A card with less padding than most, since the column holds several.
pub fn card<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, CARD_RADIUS, theme::colors(ui.ctx()).card);
    layout::within(ui, rect.shrink2(INSET), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui)
    })
}

/// A sentence or two in the middle of `rect`. Unlike fitted text, it takes more lines before it is
/// set smaller.
pub fn passage(ui: &mut Ui, rect: Rect, text: &str, font: FontId, color: Color32) {
    let mut job = LayoutJob::simple(text.to_owned(), font.clone(), color, rect.width());
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    if galley.size().y > rect.height() {
        label::fitted(ui, rect, Align2::CENTER_CENTER, text, font, color);
        return;
    }
    let placed = Rect::from_center_size(rect.center(), galley.size());
    ui.painter().galley(placed.center_top(), galley, color);
    label::announce(ui, placed, text);
}

/// The line under the board.
pub fn line(ui: &mut Ui, rect: Rect, text: &str, font: FontId, color: Color32) {
    if layout::is_narrow(ui.ctx()) {
        passage(ui, rect, text, font, color);
    } else {
        label::fitted(ui, rect, Align2::LEFT_CENTER, text, font, color);
    }
}

/// The players' names: in full if each fits in `room`, and else shortened.
pub fn names_within<'a>(
    ui: &Ui,
    names: impl Iterator<Item = &'a str> + Clone,
    font: &FontId,
    room: f32,
) -> Vec<String> {
    if names.clone().all(|name| label::width(ui, name, font.clone()) <= room) {
        return names.map(str::to_owned).collect();
    }
    short_names(names)
}

/// A field for a move. Its `name` is its hint too, where there is room for that.
pub fn move_field(ui: &mut Ui, place: Rect, name: &str, text: &mut String) -> Response {
    let has_room = label::width(ui, name, theme::regular(TEXT_SIZE)) + 28.0 <= place.width();
    let hint = if has_room { name } else { "8H WORD" };
    layout::within(ui, place, |ui| input::text(ui, hint, text, 60)).accessible_name(name)
}

/// A row of buttons at the bottom of `side`, each with whether it is enabled. It takes that room off
/// `side`, and returns which were clicked.
pub fn buttons<const N: usize>(
    ui: &mut Ui,
    side: &mut Rect,
    buttons: [(&str, bool); N],
) -> [bool; N] {
    button_row(ui, layout::cut_bottom(side, 38.0, 8.0), buttons)
}

/// The same in a `row` of their own.
pub fn button_row<const N: usize>(ui: &mut Ui, row: Rect, buttons: [(&str, bool); N]) -> [bool; N] {
    let mut places = button_places(ui, row, &buttons.map(|(text, _)| text)).into_iter();
    buttons.map(|(text, enabled)| {
        let response = places.next().map(|place| Button::new(text).enabled(enabled).at(ui, place));
        // Enter and the arrow keys go back to the board.
        response.filter(Response::clicked).inspect(Response::surrender_focus).is_some()
    })
}

/// Places for buttons with those `texts` across `row`. They are equal, but in a narrow window a longer
/// text has more room.
pub fn button_places(ui: &Ui, mut row: Rect, texts: &[&str]) -> Vec<Rect> {
    if !layout::is_narrow(ui.ctx()) {
        return layout::columns(row, texts.len(), 8.0).collect();
    }
    let equal = (row.width() + ROW_GAP) / texts.len() as f32 - ROW_GAP;
    let needs =
        |text: &&str| (label::width(ui, text, theme::semibold(15.0)) + 16.0).max(equal * 0.9);
    let scale = equal * texts.len() as f32 / texts.iter().map(needs).sum::<f32>();
    texts.iter().map(|text| layout::cut_left(&mut row, needs(text) * scale, ROW_GAP)).collect()
}

/// A rack that is only looked at.
pub fn paint_rack(ui: &Ui, room: Rect, rack: &[Tile], set: &TileSet) {
    let side = tile::side_within(room, Rack::SIZE);
    for (index, slot) in tile::row(room.center(), side, Rack::SIZE).enumerate() {
        match rack.get(index) {
            Some(&held) => tile::paint(ui.painter(), slot, Look::of(set, held)),
            None => tile::paint_gap(ui.painter(), slot),
        }
    }
}

/// The primary button of a page that covers the board. It takes its room off the bottom of `body`.
pub fn way_to_board(ui: &mut Ui, body: &mut Rect) -> bool {
    Button::primary("Show the board").at(ui, layout::cut_bottom(body, 48.0, GAP)).clicked()
}

pub fn copy_position(position: &Position, shell: &mut Shell) {
    copy_cgp(position.to_string(), shell);
}

pub fn copy_cgp(cgp: String, shell: &mut Shell) {
    shell.ctx.copy_text(cgp);
    shell.tell("Copied the position as CGP");
}
