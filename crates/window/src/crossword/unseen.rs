//! The tiles that a player can't see: each kind once, with how many there are.

use egui::{Align2, Rect, ScrollArea, Ui, Vec2, vec2};
use tilery_tiles::{Bag, Tile, TileSet};

use super::panels::{self, GAP};
use crate::theme;
use crate::widgets::{label, layout};

/// Shows them at the bottom of `side`, and takes that room off it.
pub fn show(ui: &mut Ui, side: &mut Rect, tiles: &Bag, set: &TileSet) {
    let kinds: Vec<Tile> = set.tiles().filter(|&kind| tiles.count(kind) > 0).collect();
    let tile_side = (17.0 + 4.0 * layout::fraction(side.width(), 340.0, 540.0)).round();
    let width = side.width() - 2.0 * panels::INSET.x;
    let across = ((width / (tile_side * 1.95)) as usize).max(1);
    let cell = vec2(width / across as f32, tile_side + 4.0);
    let grid = vec2(width, cell.y * kinds.len().div_ceil(across) as f32);
    let height = (grid.y + 2.0 * panels::INSET.y + 23.0).min(side.height() * 0.5);
    panels::card(ui, layout::cut_bottom(side, height, GAP), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        label::caption(ui, &format!("Unseen tiles · {}", tiles.len()));
        ScrollArea::vertical().id_salt("unseen").min_scrolled_height(0.0).show(ui, |ui| {
            let (_, grid) = ui.allocate_space(vec2(ui.available_width(), grid.y - 2.0));
            let cell = vec2(grid.width() / across as f32, cell.y);
            for (at, &kind) in kinds.iter().enumerate() {
                let corner = grid.min + cell * vec2((at % across) as f32, (at / across) as f32);
                let place = Rect::from_min_size(corner.round(), Vec2::splat(tile_side));
                let spelling = kind.letter().map_or("?", |letter| set.alphabet().spelling(letter));
                show_kind(ui, place, spelling, tiles.count(kind));
            }
        });
    });
}

fn show_kind(ui: &mut Ui, tile: Rect, spelling: &str, count: usize) {
    let (painter, side) = (ui.painter(), tile.width());
    painter.rect_filled(tile, side * 0.18, theme::TILE_FACE);
    let size = side * if spelling.chars().count() > 1 { 0.52 } else { 0.72 };
    let font = theme::bold(size.round());
    painter.text(tile.center(), Align2::CENTER_CENTER, spelling, font, theme::INK);
    let (beside, font) = (tile.right_center() + vec2(2.0, 0.0), (side * 0.68).round());
    let ink = theme::colors(ui.ctx()).text;
    let number = painter.text(beside, Align2::LEFT_CENTER, count, theme::regular(font), ink);
    label::announce(ui, tile.union(number), &format!("{count} of {spelling}"));
}
