//! Two holes: a ball that enters one flies on from the other.

use glam::Vec2;

use super::{Figure, Part, Scene, ThingKind, ThingSpec};
use crate::{Game, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    has_area: false,
    parts,
    act,
    ..ThingSpec::new("Portal", "A ball that enters one end of its line flies on from the other")
};

/// More than the fastest ball flies in a step, so none jumps over.
const RADIUS: f32 = 22.0;

fn ends(scene: &Scene) -> [Shape; 2] {
    let highest = Vec2::Y * (scene.layout.ceiling + RADIUS);
    let hole = |cell| Shape::circle(scene.layout.centre(cell).max(highest), RADIUS);
    [scene.thing.from, scene.thing.to].map(hole)
}

fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let earlier = scene.things[..scene.index].iter().filter(|it| it.kind == ThingKind::Portal);
    let figure = Figure::Portal(earlier.count());
    parts.extend(ends(scene).map(|end| Part::new(end, figure)));
}

fn act(game: &mut Game, index: usize) {
    let [one, other] = ends(&game.scene(index));
    game.warp_balls(one, other.centre);
    game.warp_balls(other, one.centre);
}
