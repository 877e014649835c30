//! The place of each square on the screen.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};
use tilery_crossword::Square;

/// The side of the board, in squares.
pub const SQUARES: f32 = Square::SIDE as f32;

#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    /// Where the board shows. Zoomed in, it goes on beyond this.
    frame: Rect,
    /// The top left corner of A1.
    origin: Pos2,
    pitch: f32,
    pub has_labels: bool,
}

impl Grid {
    /// The whole board, as large as fits in the middle of `room`.
    pub fn within(room: Rect) -> Self {
        let pitch = (room.size().min_elem() / SQUARES).floor().max(8.0);
        let size = Vec2::splat(pitch * SQUARES);
        let origin = (room.center() - size / 2.0).round();
        Self { frame: Rect::from_min_size(origin, size), origin, pitch, has_labels: false }
    }

    /// A little smaller, to make room for small letters and numbers along two edges.
    pub fn with_labels(self) -> Self {
        let room = Rect::from_min_max(self.frame.min + Vec2::splat(14.0), self.frame.max);
        Self { has_labels: true, ..Self::within(room) }
    }

    /// The same frame, filled by `part` of the board. That is measured in squares.
    pub fn showing(self, part: Rect) -> Self {
        let pitch = self.frame.width() / part.width();
        Self { origin: self.frame.min - part.min.to_vec2() * pitch, pitch, ..self }
    }

    pub fn frame(self) -> Rect {
        self.frame
    }

    /// From one square to the next.
    pub fn pitch(self) -> f32 {
        self.pitch
    }

    pub fn is_zoomed(self) -> bool {
        self.pitch * SQUARES > self.frame.width() + 0.5
    }

    /// Where a square, or a tile on it, is painted.
    pub fn place(self, square: Square) -> Rect {
        let corner = self.origin + self.pitch * vec2(square.column() as f32, square.row() as f32);
        Rect::from_min_size(corner, Vec2::splat(self.pitch)).shrink(1.0)
    }

    /// As much of a square as is in view. Of one that isn't, an empty rectangle on the frame's edge.
    pub fn visible_part(self, square: Square) -> Rect {
        let whole = self.place(square).expand(1.0).round_ui();
        Rect::from_min_max(self.frame.clamp(whole.min), self.frame.clamp(whole.max))
    }

    /// Whether the middle of a square is in view.
    pub fn shows(self, square: Square) -> bool {
        self.frame.contains(self.place(square).center())
    }

    /// How many squares `pos` is from the board's left and top edges.
    pub fn in_squares(self, pos: Pos2) -> Pos2 {
        ((pos - self.origin) / self.pitch).to_pos2()
    }

    pub fn square_at(self, pos: Pos2) -> Option<Square> {
        let cell = self.in_squares(pos);
        Square::new(cell.y as usize, cell.x as usize).filter(|_| self.frame.contains(pos))
    }

    /// For what lies on the board: it shows nothing that zooming has put out of view.
    pub fn clipped(self, ui: &mut Ui) -> Ui {
        let mut inner = ui.new_child(UiBuilder::new().max_rect(self.frame));
        if self.is_zoomed() {
            inner.shrink_clip_rect(self.frame);
        }
        inner
    }
}
