//! From the field's own units to the screen.

use egui::{Pos2, Rect, pos2, vec2};
use tilery_bricks::Vec2;
use tilery_bricks::field::{HEIGHT, LOW_CEILING, WIDTH};

/// Where the field is on the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    pub rect: Rect,
    /// Points for each field unit.
    pub scale: f32,
    /// The height in the field that is at the top of `rect`.
    pub ceiling: f32,
}

impl Projection {
    /// The largest field under `ceiling` that fits at the top of `room`.
    pub fn within(room: Rect, ceiling: f32) -> Self {
        let size = vec2(WIDTH, HEIGHT - ceiling);
        let scale = (room.size() / size).min_elem().max(0.1);
        let corner = pos2(room.center().x - size.x * scale / 2.0, room.top());
        Self { rect: Rect::from_min_size(corner, size * scale), scale, ceiling }
    }

    /// A world's field as high as `area` and in its middle, whether or not its sides fit.
    pub fn covering(area: Rect) -> Self {
        Self::within(area.expand2(vec2(2.0 * area.height(), 0.0)), LOW_CEILING)
    }

    pub fn translate(self, by: egui::Vec2) -> Self {
        Self { rect: self.rect.translate(by), ..self }
    }

    pub fn at(&self, point: Vec2) -> Pos2 {
        self.rect.min + self.size(point - Vec2::Y * self.ceiling)
    }

    pub fn size(&self, size: Vec2) -> egui::Vec2 {
        vec2(size.x, size.y) * self.scale
    }

    pub fn centred(&self, centre: Vec2, size: Vec2) -> Rect {
        Rect::from_center_size(self.at(centre), self.size(size))
    }

    /// The distance from the left wall of what is at `x` on the screen.
    pub fn field_x(&self, x: f32) -> f32 {
        (x - self.rect.left()) / self.scale
    }
}
