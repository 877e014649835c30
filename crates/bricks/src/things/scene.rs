//! What a thing may look at to place its parts, and the sums that several kinds share.

use std::f64::consts::TAU;

use glam::Vec2;

use super::{Figure, Part, Thing, ThingState};
use crate::field::{self, Layout, STEPS_PER_SECOND};
use crate::{Brick, Cell, Grid, Level, Shape};

/// The field units a second of each step of pace.
const PACE_SPEED: f64 = 25.0;
/// Nothing that turns reaches below this, so the paddle keeps its room.
const LOWEST: f32 = 540.0;

/// Which thing carries which bricks. Where areas overlap, the first has them.
#[derive(Clone, Debug)]
pub(crate) struct Carriers {
    by_cell: Grid<Option<usize>>,
    /// The cells of each thing, row by row.
    loads: Vec<Vec<Cell>>,
}

impl Carriers {
    pub fn of(level: &Level) -> Self {
        let mut loads = vec![Vec::new(); level.things().len()];
        let by_cell = Grid::from_fn(level.grid.columns(), level.grid.rows(), |cell| {
            level.grid[cell].brick?;
            let carries = |thing: &Thing| thing.kind.spec().carry.is_some() && thing.covers(cell);
            let index = level.things().iter().position(carries)?;
            loads[index].push(cell);
            Some(index)
        });
        Self { by_cell, loads }
    }

    pub fn of_cell(&self, cell: Cell) -> Option<usize> {
        self.by_cell[cell]
    }

    pub fn load_of(&self, thing: usize) -> &[Cell] {
        &self.loads[thing]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub index: usize,
    pub thing: &'a Thing,
    pub state: ThingState,
    /// The cells whose bricks it carries, broken ones too.
    pub load: &'a [Cell],
    pub things: &'a [Thing],
    pub states: &'a [ThingState],
    pub bricks: &'a Grid<Option<Brick>>,
    pub layout: Layout,
    /// No ball has flown since the level began or a life was lost.
    pub is_serving: bool,
}

impl Scene<'_> {
    /// Puts its standing bricks and its own parts in `parts`.
    pub fn list_parts(&self, parts: &mut Vec<Part>) {
        parts.clear();
        let spec = self.thing.kind.spec();
        if let Some(carry) = spec.carry {
            let brick = |cell| Part::new(carry(self, cell), Figure::Brick(cell));
            parts.extend(self.standing().map(brick));
        }
        (spec.parts)(self, parts);
    }

    pub fn standing(&self) -> impl Iterator<Item = Cell> {
        self.load.iter().copied().filter(|&cell| self.bricks[cell].is_some())
    }

    pub fn moved_at(&self, pace: i8) -> ThingState {
        let ThingState { travel, rest, .. } = self.state;
        ThingState {
            travel: travel.wrapping_add(pace.into()),
            rest: rest.saturating_sub(1),
            ..self.state
        }
    }

    pub fn area(&self) -> Shape {
        let (first, last) = self.thing.corners();
        self.span(first, last)
    }

    /// The box around the cells that it carries.
    pub fn load_area(&self) -> Shape {
        let outer = |pick: fn(usize, usize) -> usize| {
            let further =
                |a: Cell, b: Cell| Cell::new(pick(a.column, b.column), pick(a.row, b.row));
            self.load.iter().copied().reduce(further).unwrap_or(self.thing.from)
        };
        self.span(outer(usize::min), outer(usize::max))
    }

    fn span(&self, first: Cell, last: Cell) -> Shape {
        let (min, max) = (self.layout.corner(first), self.layout.corner(last) + self.layout.cell);
        Shape::upright(min.midpoint(max), max - min)
    }

    pub fn brick_at(&self, centre: Vec2) -> Shape {
        Shape::upright(centre, self.layout.cell)
    }

    /// How far it has moved, in field units.
    pub fn distance(&self) -> f64 {
        f64::from(self.state.travel) * PACE_SPEED / f64::from(STEPS_PER_SECOND)
    }

    /// How far round a circle of that radius it has moved.
    pub fn angle(&self, radius: f32) -> f32 {
        (self.distance() / f64::from(radius.max(1.0)) % TAU) as f32
    }

    /// A pendulum's place, up to `reach` either side of 0. It sets off from `start`.
    pub fn swing(&self, reach: f32, start: f32) -> f32 {
        let head_start = libm::asinf((start / reach.max(1.0)).clamp(-1.0, 1.0));
        reach.max(0.0) * libm::sinf(head_start + self.angle(reach))
    }

    /// How far its load has swung along `way`, between the ends of its area.
    pub fn shuttle(&self, way: Vec2) -> Vec2 {
        let (area, load) = (self.area(), self.load_area());
        let start = (load.centre - area.centre).dot(way);
        way * (self.swing((area.half - load.half).dot(way), start) - start)
    }
}

/// `centre`, raised so that a circle of that radius about it stays clear of the paddle.
pub(super) fn clear_of_paddle(centre: Vec2, radius: f32) -> Vec2 {
    centre.min(Vec2::new(field::WIDTH, LOWEST - radius))
}
