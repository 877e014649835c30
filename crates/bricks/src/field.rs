//! The size of things. The field is the same for every window: x runs right from the
//! left wall and y runs down from the highest ceiling.

use glam::Vec2;

use crate::{Cell, Grid, Level};

/// From wall to wall.
pub const WIDTH: f32 = 840.0;
/// From the highest ceiling to where a ball is lost.
pub const HEIGHT: f32 = 660.0;
/// The ceiling of a level in a world, whose field has the shape of a wide screen.
pub const LOW_CEILING: f32 = 140.0;
/// The paddle's top face.
pub const PADDLE_TOP: f32 = 620.0;
/// The paddle's thickness.
pub const PADDLE_HEIGHT: f32 = 14.0;
/// The safety floor. It is level with the paddle's underside, so no ball can rattle between them.
pub const FLOOR: f32 = PADDLE_TOP + PADDLE_HEIGHT;
/// The size of a falling power-up.
pub const CAPSULE: Vec2 = Vec2::new(50.0, 22.0);
/// The game advances this many times a second, whatever the display does.
pub const STEPS_PER_SECOND: u32 = 120;

pub(crate) const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
/// No brick lies below this.
pub(crate) const BRICKS_BOTTOM: f32 = 504.0;

/// The size of a level's bricks and ball, which follows from its grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The width and height of a cell.
    pub cell: Vec2,
    /// The ball's radius, small enough for a passage one cell wide.
    pub radius: f32,
    /// Where the field and the grid begin.
    pub ceiling: f32,
}

impl Layout {
    /// The layout that fits `grid` from wall to wall, under the highest ceiling.
    pub fn of<T>(grid: &Grid<T>) -> Self {
        Self::under(0.0, grid, 28.0, 7.5)
    }

    /// The layout that `level` is played in.
    pub fn of_level(level: &Level) -> Self {
        match level.world {
            Some(_) => Self::under(LOW_CEILING, &level.grid, 24.0, 6.5),
            None => Self::of(&level.grid),
        }
    }

    fn under<T>(ceiling: f32, grid: &Grid<T>, tallest: f32, largest_radius: f32) -> Self {
        let width = WIDTH / grid.columns() as f32;
        let height = ((BRICKS_BOTTOM - ceiling) / grid.rows() as f32).min(width * 0.6).min(tallest);
        Self { cell: Vec2::new(width, height), radius: (height * 0.4).min(largest_radius), ceiling }
    }

    /// The top left corner of `cell`.
    pub fn corner(&self, cell: Cell) -> Vec2 {
        Vec2::new(cell.column as f32, cell.row as f32) * self.cell + Vec2::Y * self.ceiling
    }

    /// The middle of `cell`.
    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.corner(cell) + self.cell / 2.0
    }

    /// The cell that holds `point`, which may lie beyond the grid's last row or column.
    pub(crate) fn cell_at(&self, point: Vec2) -> Cell {
        let place = (point - Vec2::Y * self.ceiling) / self.cell;
        Cell::new(place.x as usize, place.y as usize)
    }

    /// How far `point` is from the nearest part of `cell`.
    pub(crate) fn distance(&self, cell: Cell, point: Vec2) -> f32 {
        let corner = self.corner(cell);
        point.distance(point.clamp(corner, corner + self.cell))
    }
}
