//! Which part of the board is in view, where its squares are too small for a finger.

use egui::emath::easing::cubic_out;
use egui::{Context, Pos2, Rect, Sense, Ui, Vec2, pos2};
use tilery_crossword::Square;

use super::grid::{Grid, SQUARES};
use crate::widgets::{keys, motion};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(SQUARES, SQUARES));
/// How many squares across are in view after zooming in, and the fewest that a pinch leaves.
const CLOSE: f32 = 8.0;
const CLOSEST: f32 = 5.0;
/// A board with larger squares than this, in points, doesn't zoom.
const SMALL_SQUARE: f32 = 34.0;
const GLIDE_SECONDS: f32 = 0.25;
/// Two taps this near in time and place are a double tap. egui's own limit is too tight for fingers.
const DOUBLE_TAP_SECONDS: f64 = 0.3;
const DOUBLE_TAP_POINTS: f32 = 24.0;

/// The view glides from one part of the board to another. Parts are measured in squares.
pub struct Zoom {
    from: Rect,
    to: Rect,
    since: f64,
    is_small: bool,
    /// The player has zoomed out, so a tile that is laid doesn't zoom in again.
    stays_out: bool,
    /// From the second finger's touch until the last has lifted.
    is_pinched: bool,
    last_tap: Option<(f64, Pos2)>,
}

impl Default for Zoom {
    fn default() -> Self {
        Self {
            from: WHOLE,
            to: WHOLE,
            since: f64::MIN,
            is_small: false,
            stays_out: false,
            is_pinched: false,
            last_tap: None,
        }
    }
}

impl Zoom {
    /// Follows pinches and drags on the `whole` board, and gives it as it shows now. It comes before
    /// the squares and tiles, which then lie on top and take their own taps and drags.
    pub fn follow_fingers(&mut self, ui: &Ui, whole: Grid) -> Grid {
        self.is_small = whole.pitch() < SMALL_SQUARE && !keys::are_at_hand(ui.ctx());
        if !self.is_small {
            *self = Self::default();
            return whole;
        }
        let grid = whole.showing(self.part(ui.ctx()));
        self.follow_pinch(ui, grid);
        if self.is_in() {
            let drag = ui.interact(grid.frame(), ui.unique_id().with("pan"), Sense::DRAG);
            if drag.dragged() && ui.input(|input| input.pointer.is_decidedly_dragging()) {
                self.jump_to(self.part(ui.ctx()).translate(-drag.drag_delta() / grid.pitch()));
            }
        }
        whole.showing(self.part(ui.ctx()))
    }

    pub fn is_in(&self) -> bool {
        self.to != WHOLE
    }

    /// While it is, what the fingers do to squares and tiles means nothing.
    pub fn is_pinched(&self) -> bool {
        self.is_pinched
    }

    /// Takes a tap on `square`. If it is the second of a double tap, it zooms in or out, and returns
    /// true.
    pub fn take_tap(&mut self, ctx: &Context, square: Square) -> bool {
        let Some(pos) = ctx.pointer_interact_pos().filter(|_| self.is_small) else { return false };
        let is_double = self.last_tap.is_some_and(|(time, first)| {
            ctx.time() - time < DOUBLE_TAP_SECONDS && first.distance(pos) < DOUBLE_TAP_POINTS
        });
        self.last_tap = (!is_double).then_some((ctx.time(), pos));
        if is_double && self.is_in() {
            self.leave(ctx);
        } else if is_double {
            self.glide_to(ctx, around(square));
        }
        is_double
    }

    /// Zooms in on a tile that was laid, unless the player would rather not.
    pub fn approach(&mut self, ctx: &Context, square: Square) {
        self.last_tap = None;
        if self.is_small && !self.is_in() && !self.stays_out {
            self.glide_to(ctx, around(square));
        }
    }

    /// Moves the view as little as will show `square` and its neighbours.
    pub fn reveal(&mut self, ctx: &Context, square: Square) {
        let wanted = Rect::from_min_size(corner(square), Vec2::splat(1.0)).expand(1.0);
        let min = self.to.min.min(wanted.min).max(wanted.max - self.to.size());
        self.glide_to(ctx, Rect::from_min_size(min, self.to.size()));
    }

    /// Zooms out at the player's wish, which holds until the next [`reset`](Self::reset).
    pub fn leave(&mut self, ctx: &Context) {
        self.glide_to(ctx, WHOLE);
        self.stays_out = true;
    }

    /// Zooms out, ready for another play.
    pub fn reset(&mut self, ctx: &Context) {
        self.glide_to(ctx, WHOLE);
        self.stays_out = false;
    }

    /// Two fingers, or a touchpad's pinch, keep the same spot of the board between them.
    fn follow_pinch(&mut self, ui: &Ui, grid: Grid) {
        let (fingers, factor, pointer) =
            ui.input(|input| (input.multi_touch(), input.zoom_delta(), input.pointer.hover_pos()));
        let is_touched = ui.input(|input| input.any_touches() || input.pointer.any_released());
        self.is_pinched &= is_touched;
        let is_free = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        let (middle, moved) = match (fingers, pointer) {
            (Some(fingers), _) => (fingers.center_pos, fingers.translation_delta),
            (None, Some(pointer)) if factor != 1.0 => (pointer, Vec2::ZERO),
            _ => return,
        };
        if !is_free || !factor.is_finite() || !self.is_pinched && !grid.frame().contains(middle) {
            return;
        }
        self.is_pinched = fingers.is_some();
        ui.ctx().stop_dragging();
        let across = (self.part(ui.ctx()).width() / factor).clamp(CLOSEST, SQUARES);
        let share = (middle - grid.frame().min) / grid.frame().width();
        let min = grid.in_squares(middle - moved) - share * across;
        self.jump_to(Rect::from_min_size(min, Vec2::splat(across)));
        self.stays_out = !self.is_in();
    }

    fn part(&self, ctx: &Context) -> Rect {
        let done = motion::progress(ctx, self.since, GLIDE_SECONDS);
        self.from.lerp_towards(&self.to, cubic_out(done))
    }

    fn glide_to(&mut self, ctx: &Context, part: Rect) {
        let to = on_board(part);
        if to != self.to {
            (self.from, self.to, self.since) = (self.part(ctx), to, ctx.time());
            ctx.request_repaint();
        }
    }

    fn jump_to(&mut self, part: Rect) {
        (self.to, self.since) = (on_board(part), f64::MIN);
    }
}

fn corner(square: Square) -> Pos2 {
    pos2(square.column() as f32, square.row() as f32)
}

/// Words run right and down, so there is more room that way.
fn around(square: Square) -> Rect {
    Rect::from_min_size(corner(square) - Vec2::splat(3.0), Vec2::splat(CLOSE))
}

/// Moves `part` back within the board's edges.
fn on_board(part: Rect) -> Rect {
    let size = part.size().min(WHOLE.size());
    Rect::from_min_size(part.min.clamp(Pos2::ZERO, WHOLE.max - size), size)
}
