//! A gate of two leaves, which its switches open for good. With none, it opens and shuts by itself.

use glam::Vec2;

use super::{Figure, Part, Scene, ThingKind, ThingSpec, ThingState};
use crate::Shape;
use crate::game::steps;

pub(super) const SPEC: ThingSpec = ThingSpec {
    parts,
    advance,
    ..ThingSpec::new(
        "Gate",
        "Bars its area until its switches are hit. With none, it opens and shuts",
    )
};

const THICKNESS: f32 = 14.0;
/// What still shows of each leaf when it is open.
const STUB: f32 = 5.0;
/// At a pace of 1, it stays open or shut this long.
const TURN: u32 = steps(12);

/// The way that it runs, and half its length.
fn extent(scene: &Scene) -> (Vec2, f32) {
    let half = scene.area().half;
    if half.x >= half.y { (Vec2::X, half.x) } else { (Vec2::Y, half.y) }
}

/// Its state's `aim` is how far each leaf has drawn back.
fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let (axis, reach) = extent(scene);
    let length = (reach - f32::from(scene.state.aim)).max(STUB);
    for side in [-axis, axis] {
        let centre = scene.area().centre + side * (reach - length / 2.0);
        let leaf = Shape { axis: side, ..Shape::upright(centre, Vec2::new(length, THICKNESS)) };
        parts.push(Part::new(leaf, Figure::Gate));
    }
}

fn advance(scene: &Scene) -> ThingState {
    let state = scene.moved_at(scene.thing.pace);
    let mut switches = (scene.things.iter().zip(scene.states))
        .filter(|(thing, _)| thing.kind == ThingKind::Switch && scene.thing.covers(thing.to))
        .peekable();
    let opens = match switches.peek() {
        Some(_) => switches.all(|(_, switch)| switch.hits > 0),
        None => state.travel.div_euclid(TURN as i32) % 2 != 0,
    };
    let aim = if opens { state.aim.saturating_add(2) } else { state.aim.saturating_sub(2) };
    ThingState { aim: aim.min(extent(scene).1 as u16), ..state }
}
