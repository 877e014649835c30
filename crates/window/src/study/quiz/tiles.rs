//! Laying out the tiles of a question.

use egui::{Rect, Ui, pos2};
use tilery_session::study::quiz::Question;

use crate::theme::TOUCH_TARGET;
use crate::widgets::label;
use crate::widgets::tile::{self, Look};

const LARGEST: f32 = 68.0;
/// From one tile to the next, in tiles.
const PITCH: f32 = 1.11;

/// Places for `count` tiles in the middle of `room`, in as few rows as leave them large enough to tap.
pub fn places(room: Rect, count: usize) -> Vec<Rect> {
    let fitting = ((room.width() / TOUCH_TARGET + PITCH - 1.0) / PITCH).max(1.0) as usize;
    let rows = count.div_ceil(fitting).max(1);
    let across = count.div_ceil(rows).max(1);
    let side = tile::side_within(room, across)
        .min(room.height() / (PITCH * rows as f32 - 0.11))
        .min(LARGEST)
        .floor();
    let row = |row: usize| {
        let y = room.center().y + (row as f32 - (rows as f32 - 1.0) / 2.0) * side * PITCH;
        tile::row(pos2(room.center().x, y), side, across.min(count.saturating_sub(row * across)))
    };
    (0..rows).flat_map(row).collect()
}

/// Places for `count` tiles that are only looked at, in one row.
pub fn row(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    tile::row(room.center(), tile::side_within(room, count).min(LARGEST), count)
}

pub fn paint_word(ui: &mut Ui, room: Rect, question: &Question) {
    for (place, &letter) in row(room, question.letters.len()).zip(&question.letters) {
        tile::paint(ui.painter(), place, Look::of(&question.tiles, letter));
    }
    label::announce(ui, room, &format!("The letters {}", question.text));
}
