//! Moves the things, and never into a ball.
//!
//! Things and balls take turns. A ball is swept against things that stand still for that moment, so
//! it can't pass through one. A thing then moves, and shoves aside any ball that it meets. If a ball
//! has nowhere to go, the thing waits, so none is ever crushed.

use glam::Vec2;

use super::Game;
use crate::field;
use crate::things::{Scene, ThingState};
use crate::{Cell, Figure, Part, Shape};

/// Rounding can leave a ball this far inside something.
const TOLERANCE: f32 = 0.004;
/// A ball in a corner between two parts is shoved by each in turn.
const MOST_SHOVES: usize = 3;

impl Game {
    /// The standing bricks that things carry, and all their other parts.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().flatten()
    }

    /// Whether a thing carries the brick of `cell`, so that it is among the [parts](Self::parts).
    #[doc(hidden)]
    pub fn is_carried(&self, cell: Cell) -> bool {
        self.state.bricks.get(cell).is_some() && self.carriers.of_cell(cell).is_some()
    }

    /// Where the brick of `cell` is, or would be if it stood.
    #[doc(hidden)]
    pub fn place_of(&self, cell: Cell) -> Shape {
        let carried = self.state.bricks.get(cell).and_then(|_| {
            let scene = self.scene(self.carriers.of_cell(cell)?);
            Some(scene.thing.kind.spec().carry?(&scene, cell))
        });
        carried.unwrap_or_else(|| Shape::upright(self.layout.centre(cell), self.layout.cell))
    }

    pub(crate) fn scene(&self, index: usize) -> Scene<'_> {
        let (things, states) = (self.level().things(), &self.state.things);
        Scene {
            index,
            thing: &things[index],
            state: states[index],
            load: self.carriers.load_of(index),
            things,
            states,
            bricks: &self.state.bricks,
            layout: self.layout,
            is_serving: self.state.rally == 0,
        }
    }

    /// Brings a thing's parts up to date with its state and its bricks.
    pub(super) fn list_parts(&mut self, index: usize) {
        let mut parts = std::mem::take(&mut self.parts[index]);
        self.scene(index).list_parts(&mut parts);
        self.parts[index] = parts;
    }

    pub(super) fn move_things(&mut self) {
        for index in 0..self.parts.len() {
            let scene = self.scene(index);
            let (old, old_parts) = (scene.state, self.parts[index].clone());
            self.set_thing(index, (scene.thing.kind.spec().advance)(&scene));
            if !self.shove_balls(index) {
                self.set_thing(index, old);
            } else if old_parts.len() == self.parts[index].len() {
                for (part, old) in self.parts[index].iter_mut().zip(old_parts) {
                    part.drift = part.shape.centre - old.shape.centre;
                }
            }
        }
    }

    fn set_thing(&mut self, index: usize, state: ThingState) {
        self.state.things[index] = state;
        self.list_parts(index);
    }

    /// Moves every ball out of a thing, or none if one can't be. Says which.
    fn shove_balls(&mut self, index: usize) -> bool {
        let shoved = |ball: &super::Ball| self.shoved(ball.position, &self.parts[index]);
        let Some(places) = self.state.balls.iter().map(shoved).collect::<Option<Vec<_>>>() else {
            return false;
        };
        for (ball, place) in self.state.balls.iter_mut().zip(places) {
            ball.position = place;
        }
        true
    }

    /// A shove is shorter than the ball's radius, so it can't put the ball through anything.
    fn shoved(&self, from: Vec2, parts: &[Part]) -> Option<Vec2> {
        let (mut at, radius) = (from, self.layout.radius);
        for _ in 0..MOST_SHOVES {
            let Some(Part { shape, .. }) = parts.iter().find(|part| self.overlaps(part, at)) else {
                break;
            };
            let depth = radius - shape.distance(at) + TOLERANCE;
            at += shape.offset_of(at).try_normalize()? * depth;
        }
        (at == from || at.distance(from) < radius && self.has_room_at(at)).then_some(at)
    }

    fn overlaps(&self, part: &Part, ball: Vec2) -> bool {
        let radius = self.layout.radius - TOLERANCE;
        part.figure.is_solid()
            && part.shape.may_be_near(ball, radius)
            && part.shape.distance(ball) < radius
    }

    /// Whether a ball there would be inside the walls, above the paddle and clear of every solid.
    pub(super) fn has_room_at(&self, at: Vec2) -> bool {
        let (layout, radius) = (&self.layout, self.layout.radius - TOLERANCE);
        let (first, last) = (layout.cell_at(at - radius), layout.cell_at(at + radius));
        let near = (first.row..=last.row)
            .flat_map(|row| (first.column..=last.column).map(move |column| Cell::new(column, row)));
        let mut still_bricks = near.filter(|&cell| self.is_still_brick(cell));
        (radius..field::WIDTH - radius).contains(&at.x)
            && (layout.ceiling + radius..field::PADDLE_TOP - layout.radius).contains(&at.y)
            && still_bricks.all(|cell| layout.distance(cell, at) >= radius)
            && !self.parts().any(|part| self.overlaps(part, at))
    }

    pub(super) fn is_still_brick(&self, cell: Cell) -> bool {
        self.state.bricks.get(cell).is_some_and(Option::is_some) && !self.is_carried(cell)
    }

    /// Whether a ball's hit on that would bring the level's end nearer.
    pub(super) fn is_target(&self, figure: Figure) -> bool {
        match figure {
            Figure::Brick(cell) => {
                self.state.bricks[cell].is_some_and(|brick| !brick.kind.is_wall())
            }
            Figure::Boss { .. } | Figure::Switch { is_on: false, .. } => true,
            _ => false,
        }
    }
}
