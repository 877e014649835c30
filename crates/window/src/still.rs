//! Shapes that fill a part of the window, and are the same for many frames.

use std::sync::Arc;

use egui::{Context, Id, Painter, Rect, Shape};

/// A platform's way to show such shapes for less than it costs to paint them again.
pub trait StillCache: Send + Sync {
    /// What to paint for `shapes`, which hide all that is under `area`.
    fn stand_in(&self, shapes: Vec<Shape>, area: Rect, pixels_per_point: f32) -> Vec<Shape>;
}

fn id() -> Id {
    Id::unique("still cache")
}

pub fn install(ctx: &Context, cache: Arc<dyn StillCache>) {
    ctx.data_mut(|data| data.insert_temp(id(), cache));
}

pub(crate) fn paint(painter: &Painter, area: Rect, shapes: Vec<Shape>) {
    painter.extend(match painter.ctx().data(|data| data.get_temp::<Arc<dyn StillCache>>(id())) {
        Some(cache) => cache.stand_in(shapes, area, painter.pixels_per_point()),
        None => shapes,
    });
}
