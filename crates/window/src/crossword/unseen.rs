//! The tiles that a player can't see: each kind once, with how many there are.

use egui::{Align2, Rect, ScrollArea, Ui, Vec2, vec2};
use tilery_tiles::{Bag, Tile, TileSet};

use super::panels::{self, GAP};
use crate::theme;
use crate::widgets::{label, layout};

/// Shows them in a card at the bottom of `side`, and takes that room off it.
pub fn show(ui: &mut Ui, side: &mut Rect, tiles: &Bag, set: &TileSet) {
    let tile_side = (17.0 + 4.0 * layout::fraction(side.width(), 340.0, 540.0)).round();
    let rows = Rows::new(tiles, set, tile_side, side.width() - 2.0 * panels::INSET.x);
    let height = (rows.height() + 2.0 * panels::INSET.y + 23.0).min(side.height() * 0.5);
    panels::card(ui, layout::cut_bottom(side, height, GAP), |ui| rows.show(ui));
}

/// Shows them larger, in all of `ui`.
pub fn fill(ui: &mut Ui, tiles: &Bag, set: &TileSet) {
    Rows::new(tiles, set, 30.0, ui.available_width()).show(ui);
}

struct Rows<'a> {
    tiles: &'a Bag,
    set: &'a TileSet,
    kinds: Vec<Tile>,
    tile_side: f32,
    across: usize,
}

impl<'a> Rows<'a> {
    fn new(tiles: &'a Bag, set: &'a TileSet, tile_side: f32, width: f32) -> Self {
        let kinds = set.tiles().filter(|&kind| tiles.count(kind) > 0).collect();
        let across = ((width / (tile_side * 1.95)) as usize).max(1);
        Self { tiles, set, kinds, tile_side, across }
    }

    fn row_height(&self) -> f32 {
        self.tile_side + (self.tile_side * 0.6 - 8.0).max(4.0).round()
    }

    fn height(&self) -> f32 {
        self.row_height() * self.kinds.len().div_ceil(self.across) as f32
    }

    fn show(&self, ui: &mut Ui) {
        let Self { tiles, set, across, .. } = *self;
        label::caption(ui, &format!("Unseen tiles · {}", tiles.len()));
        ScrollArea::vertical().id_salt("unseen").min_scrolled_height(0.0).show(ui, |ui| {
            let (_, grid) = ui.allocate_space(vec2(ui.available_width(), self.height() - 2.0));
            let cell = vec2(grid.width() / across as f32, self.row_height());
            for (at, &kind) in self.kinds.iter().enumerate() {
                let corner = grid.min + cell * vec2((at % across) as f32, (at / across) as f32);
                let place = Rect::from_min_size(corner.round(), Vec2::splat(self.tile_side));
                let spelling = kind.letter().map_or("?", |letter| set.alphabet().spelling(letter));
                show_kind(ui, place, spelling, tiles.count(kind));
            }
        });
    }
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
