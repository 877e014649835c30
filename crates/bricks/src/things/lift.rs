//! Bricks that rise and fall.

use glam::Vec2;

use super::{Scene, ThingSpec};
use crate::{Cell, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    ..ThingSpec::new("Lift", "The bricks in its area rise and fall in it")
};

fn carry(scene: &Scene, cell: Cell) -> Shape {
    scene.brick_at(scene.layout.centre(cell) + scene.shuttle(Vec2::Y))
}
