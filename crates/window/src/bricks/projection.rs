//! From the field's own units to the screen.

use egui::{Pos2, Rect, vec2};
use tilery_bricks::Vec2;
use tilery_bricks::field::{HEIGHT, WIDTH};

use crate::theme::GAP;
use crate::widgets::layout;

/// Between the frame's line and the walls that the ball meets.
const INSET: f32 = 5.0;
const SIDE_WIDTH: f32 = 266.0;

/// Where the field is on the screen.
#[derive(Clone, Copy)]
pub struct Projection {
    pub rect: Rect,
    /// Points for each field unit.
    pub scale: f32,
}

impl Projection {
    /// The largest field whose frame fits in the middle of `room`.
    pub fn within(room: Rect) -> Self {
        let scale = (room.shrink(INSET).size() / vec2(WIDTH, HEIGHT)).min_elem().max(0.1);
        Self { rect: Rect::from_center_size(room.center(), vec2(WIDTH, HEIGHT) * scale), scale }
    }

    /// The largest field that fits `body` beside a column of cards, and that column.
    pub fn with_side(body: Rect) -> (Self, Rect) {
        let side_width = SIDE_WIDTH.min(body.width() * 0.28);
        let framed = Self::within(body.with_max_x(body.right() - side_width - GAP)).frame().size();
        let mut both = layout::centered(body, framed + vec2(GAP + side_width, 0.0));
        (Self::within(layout::cut_left(&mut both, framed.x, GAP)), both)
    }

    pub fn frame(&self) -> Rect {
        self.rect.expand(INSET)
    }

    pub fn at(&self, point: Vec2) -> Pos2 {
        self.rect.min + self.size(point)
    }

    pub fn size(&self, size: Vec2) -> egui::Vec2 {
        vec2(size.x, size.y) * self.scale
    }

    /// The distance from the left wall of what is at `x` on the screen.
    pub fn field_x(&self, x: f32) -> f32 {
        (x - self.rect.left()) / self.scale
    }
}
