//! Bricks that turn together, as they are drawn.

use super::scene::clear_of_paddle;
use super::{Scene, ThingSpec};
use crate::sweep::unit_vector;
use crate::{Cell, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    ..ThingSpec::new("Windmill", "The bricks in its area turn about its middle")
};

fn carry(scene: &Scene, cell: Cell) -> Shape {
    let area = scene.area();
    let radius = area.half.length();
    let axis = unit_vector(scene.angle(radius));
    let arm = axis.rotate(scene.layout.centre(cell) - area.centre);
    Shape { axis, ..scene.brick_at(clear_of_paddle(area.centre, radius) + arm) }
}
