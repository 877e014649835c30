//! Where a ball would go if nothing changed: for the guide line and the autopilot's aim.

use glam::Vec2;

use super::{Ball, Game};
use crate::field::PADDLE_TOP;
use crate::sweep::{Surface, bounced};

/// A long path is tested in pieces, each of which passes few cells.
const STRIDE: f32 = 40.0;

/// A point where a ball turns, or where its path ends.
#[derive(Clone, Copy)]
pub(crate) struct Waypoint {
    pub at: Vec2,
    /// Whether a brick that it can damage is there.
    pub on_target: bool,
}

impl Game {
    /// The points where `ball` would turn in the next `length` units, up to the first brick that
    /// it would damage or the paddle's height. The last point is the path's end.
    pub fn forecast(&self, ball: &Ball, length: f32) -> impl Iterator<Item = Vec2> {
        self.waypoints(ball.position, ball.direction, length).map(|waypoint| waypoint.at)
    }

    pub(crate) fn waypoints(
        &self,
        mut at: Vec2,
        mut direction: Vec2,
        mut length: f32,
    ) -> impl Iterator<Item = Waypoint> {
        std::iter::from_fn(move || {
            while length > 0.0 {
                let stride = length.min(STRIDE);
                let mut sweep = self.sweep(at, direction, stride);
                sweep.face(Vec2::Y * PADDLE_TOP, Vec2::NEG_Y, Surface::Paddle, |_| true);
                let Some(contact) = sweep.contact else {
                    at += direction * stride;
                    length -= stride;
                    if length <= 0.0 {
                        return Some(Waypoint { at, on_target: false });
                    }
                    continue;
                };
                at += direction * contact.distance;
                direction = bounced(direction, contact.normal);
                let on_target =
                    matches!(contact.surface, Surface::Solid(figure, _) if self.is_target(figure));
                let ends = on_target || contact.surface == Surface::Paddle;
                // Every turn costs something, so that a wedged ball's path ends too.
                length = if ends { 0.0 } else { length - contact.distance.max(1.0) };
                return Some(Waypoint { at, on_target });
            }
            None
        })
    }
}
