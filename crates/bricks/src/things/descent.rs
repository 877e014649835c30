//! A wall that comes down, and costs a life if it gets too low.

use glam::Vec2;

use super::{Figure, Part, Scene, ThingSpec, ThingState};
use crate::{Cell, Game, Shape, field};

pub(super) const SPEC: ThingSpec = ThingSpec {
    carry: Some(carry),
    parts,
    advance,
    act,
    ..ThingSpec::new("Descent", "The bricks in its area come down, and cost a life at the line")
};

const DEADLINE: f32 = 560.0;
/// It is this much slower than other things of the same pace.
const SLOWNESS: f64 = 20.0;
/// The warning grows over this last stretch.
const NEAR: f32 = 110.0;

fn carry(scene: &Scene, cell: Cell) -> Shape {
    let fallen = (scene.distance().abs() / SLOWNESS) as f32;
    scene.brick_at(scene.layout.centre(cell) + Vec2::Y * fallen)
}

/// How far the lowest brick has still to go, if one stands.
fn room_left(scene: &Scene) -> Option<f32> {
    let lowest = carry(scene, scene.standing().last()?);
    Some(DEADLINE - lowest.centre.y - lowest.half.y)
}

fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let line =
        Shape::upright(Vec2::new(field::WIDTH / 2.0, DEADLINE), Vec2::new(field::WIDTH, 2.0));
    let nearness = room_left(scene).map(|room| (1.0 - room / NEAR).clamp(0.0, 1.0));
    parts.extend(nearness.map(|nearness| Part::new(line, Figure::Deadline(nearness))));
}

/// Each new ball finds it back at the top.
fn advance(scene: &Scene) -> ThingState {
    match room_left(scene) {
        _ if scene.is_serving => ThingState::default(),
        Some(room) if room > 0.0 => scene.moved_at(scene.thing.pace),
        _ => scene.state,
    }
}

fn act(game: &mut Game, index: usize) {
    if room_left(&game.scene(index)).is_some_and(|room| room <= 0.0) {
        game.overrun();
    }
}
