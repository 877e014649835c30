//! Continuous collision detection: where a moving ball first touches something.
//!
//! A test of only the ball's new place would let a fast one tunnel through a thin brick. So the
//! ball is swept along its whole path, as a ray against each face moved out by the radius, and
//! against a circle around each corner.

use glam::{Vec2, Vec2Swizzles};

use crate::field::{self, Layout};
use crate::{Cell, Figure, Part, Shape};

/// The sine of the least angle that a ball keeps from level (15°) and from upright (5°).
pub(crate) const LEAST_RISE: f32 = 0.2588;
pub(crate) const LEAST_DRIFT: f32 = 0.0872;

/// The direction at `angle` radians from the x axis. Each platform's own sine and cosine differ in
/// the last bit, which a few bounces turn into another game.
pub(crate) fn unit_vector(angle: f32) -> Vec2 {
    Vec2::new(libm::cosf(angle), libm::sinf(angle))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surface {
    /// A side wall, the ceiling or the safety floor.
    Edge,
    /// A brick, or another part of the thing with that index.
    Solid(Figure, Option<usize>),
    Paddle,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// How far the ball travels first.
    pub distance: f32,
    /// Points out of the surface.
    pub normal: Vec2,
    pub surface: Surface,
}

/// A ball's path, and the first contact found on it so far.
pub(crate) struct Sweep {
    from: Vec2,
    direction: Vec2,
    radius: f32,
    length: f32,
    pub contact: Option<Contact>,
}

impl Sweep {
    pub fn new(from: Vec2, direction: Vec2, length: f32, radius: f32) -> Self {
        Self { from, direction, radius, length, contact: None }
    }

    /// Tests the side walls and the ceiling.
    pub fn edges(&mut self, ceiling: f32) {
        let anywhere = |_| true;
        self.face(Vec2::ZERO, Vec2::X, Surface::Edge, anywhere);
        self.face(Vec2::Y * ceiling, Vec2::Y, Surface::Edge, anywhere);
        self.face(Vec2::X * field::WIDTH, Vec2::NEG_X, Surface::Edge, anywhere);
    }

    /// Tests the flat face through `point`, where it `spans` the ball's centre at the contact.
    pub fn face(
        &mut self,
        point: Vec2,
        normal: Vec2,
        surface: Surface,
        spans: impl Fn(Vec2) -> bool,
    ) {
        let closing = -self.direction.dot(normal);
        let height = (self.from - point).dot(normal);
        if closing > 0.0 && height > 0.0 {
            // Rounding can leave a ball a hair inside; it then bounces at once.
            let distance = ((height - self.radius) / closing).max(0.0);
            if distance <= self.length && spans(self.from + self.direction * distance) {
                self.offer(Contact { distance, normal, surface });
            }
        }
    }

    /// Tests a corner: the intersection of a ray with the circle around it.
    fn corner(&mut self, corner: Vec2, rounding: f32, surface: Surface) {
        let towards = corner - self.from;
        let along = towards.dot(self.direction);
        let miss = towards.perp_dot(self.direction);
        let radius = self.radius + rounding;
        let depth_squared = radius * radius - miss * miss;
        if along > 0.0 && depth_squared > 0.0 {
            let distance = (along - depth_squared.sqrt()).max(0.0);
            let normal = (self.direction * distance - towards).normalize_or(-self.direction);
            self.offer(Contact { distance, normal, surface });
        }
    }

    /// Keeps `contact` if it is the nearest so far, and shortens the path to it.
    fn offer(&mut self, contact: Contact) {
        if contact.distance < self.length
            || (contact.distance == self.length && self.contact.is_none())
        {
            self.length = contact.distance;
            self.contact = Some(contact);
        }
    }

    /// Tests the bricks near the path. Faces and corners that a neighbour covers are left out, so
    /// a row of bricks is as smooth as one long brick.
    pub fn bricks(&mut self, is_brick: impl Fn(Cell) -> bool + Copy, layout: &Layout) {
        let to = self.from + self.direction * self.length;
        let first = layout.cell_at(self.from.min(to) - self.radius);
        let last = layout.cell_at(self.from.max(to) + self.radius);
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                if is_brick(Cell::new(column, row)) {
                    self.brick(Cell::new(column, row), is_brick, layout);
                }
            }
        }
    }

    /// Tests a part of the thing with that index.
    pub fn part(&mut self, &Part { shape, figure, .. }: &Part, thing: usize) {
        if !figure.is_solid() || !shape.may_be_near(self.from, self.length + self.radius) {
            return;
        }
        let (Shape { centre, axis, half, rounding }, surface) =
            (shape, Surface::Solid(figure, Some(thing)));
        for (normal, Vec2 { x: depth, y: reach }) in [(axis, half), (axis.perp(), half.yx())] {
            let spans = |at: Vec2| normal.perp_dot(at - centre).abs() <= reach;
            for normal in [normal, -normal] {
                self.face(centre + normal * (depth + rounding), normal, surface, spans);
                self.corner(centre + normal.rotate(Vec2::new(depth, reach)), rounding, surface);
            }
        }
    }

    fn brick(&mut self, cell: Cell, is_brick: impl Fn(Cell) -> bool, layout: &Layout) {
        let is_open = |right: isize, down: isize| {
            let column = cell.column.wrapping_add_signed(right);
            !is_brick(Cell::new(column, cell.row.wrapping_add_signed(down)))
        };
        let min = layout.corner(cell);
        let max = layout.corner(Cell::new(cell.column + 1, cell.row + 1));
        let surface = Surface::Solid(Figure::Brick(cell), None);
        let sides = [(-1, min), (1, max)];
        for (sign, point) in sides {
            if is_open(sign, 0) {
                let spans = |at: Vec2| (min.y..=max.y).contains(&at.y);
                self.face(point, Vec2::X * sign as f32, surface, spans);
            }
            if is_open(0, sign) {
                let spans = |at: Vec2| (min.x..=max.x).contains(&at.x);
                self.face(point, Vec2::Y * sign as f32, surface, spans);
            }
            for (down, other) in sides {
                if is_open(sign, 0) && is_open(0, down) {
                    self.corner(Vec2::new(point.x, other.y), 0.0, surface);
                }
            }
        }
    }
}

/// The way that a ball going in `direction` leaves a surface.
pub(crate) fn bounced(direction: Vec2, normal: Vec2) -> Vec2 {
    off_axis(direction.reflect(normal), normal)
}

/// `direction`, turned just enough to keep the least angle from both axes while still leaving
/// the surface that has `normal`.
pub(crate) fn off_axis(direction: Vec2, normal: Vec2) -> Vec2 {
    let direction = direction.normalize_or(normal);
    let other = |sine: f32| (1.0 - sine * sine).sqrt();
    let (size, flip) = if direction.y.abs() < LEAST_RISE {
        (Vec2::new(other(LEAST_RISE), LEAST_RISE), Vec2::new(1.0, -1.0))
    } else if direction.x.abs() < LEAST_DRIFT {
        (Vec2::new(LEAST_DRIFT, other(LEAST_DRIFT)), Vec2::new(-1.0, 1.0))
    } else {
        return direction;
    };
    let nearest = size.copysign(direction);
    if nearest.dot(normal) > 0.0 { nearest } else { nearest * flip }
}
