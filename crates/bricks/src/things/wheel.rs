//! Rings of bricks that turn.

use std::f32::consts::TAU;

use super::scene::clear_of_paddle;
use super::{Scene, ThingSpec};
use crate::sweep::unit_vector;
use crate::{Cell, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    ..ThingSpec::new(
        "Wheel",
        "Each row of its area is rolled into a ring that turns about the middle",
    )
};

/// A ring has a place for each cell from its row's first brick to its last.
fn carry(scene: &Scene, cell: Cell) -> Shape {
    let mut row = scene.load.iter().filter(|other| other.row == cell.row);
    let first = row.next().unwrap_or(&cell).column;
    let places = row.next_back().unwrap_or(&cell).column + 1 - first;
    let (ring, widest) = (radius(scene, places), radius(scene, columns(scene)));
    let way = if cell.row.is_multiple_of(2) { 1.0 } else { -1.0 };
    let angle =
        way * scene.angle(ring.max(40.0)) + TAU * (cell.column - first) as f32 / places as f32;
    let axis = unit_vector(angle);
    let centre = clear_of_paddle(scene.area().centre, widest + scene.layout.cell.y);
    Shape { axis, ..scene.brick_at(centre - axis.perp() * ring) }
}

fn columns(scene: &Scene) -> usize {
    scene.thing.from.column.abs_diff(scene.thing.to.column) + 1
}

/// The bricks' inner corners just meet. A lone brick is the hub.
fn radius(scene: &Scene, places: usize) -> f32 {
    let half = scene.layout.cell / 2.0;
    if places == 1 { 0.0 } else { half.x / libm::tanf(TAU / 2.0 / places as f32) + half.y }
}
