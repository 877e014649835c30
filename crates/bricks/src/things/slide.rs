//! Bricks that slide from side to side.

use glam::Vec2;

use super::{Scene, ThingSpec};
use crate::{Cell, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    ..ThingSpec::new("Slide", "The bricks in its area slide from side to side of it")
};

fn carry(scene: &Scene, cell: Cell) -> Shape {
    scene.brick_at(scene.layout.centre(cell) + scene.shuttle(Vec2::X))
}
