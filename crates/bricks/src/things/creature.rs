//! A creature that wanders, deflects the ball, and hides for a while when it is hit.

use glam::Vec2;

use super::{Figure, Part, Scene, ThingSpec};
use crate::game::{Strike, steps};
use crate::{Game, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    parts,
    hit,
    ..ThingSpec::new("Creature", "Wanders over its area, and sends the ball off at any angle")
};

const RADIUS: f32 = 17.0;
const HIDES_FOR: u16 = steps(7) as u16;
const POINTS: u64 = 250;

/// Two swings each way, whose periods never fit, make a path that doesn't repeat.
fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let area = scene.area();
    let room = (area.half - RADIUS).max(Vec2::ZERO);
    let scale = room.max_element().max(60.0);
    let wave =
        |period: f32| libm::sinf(scene.angle(scale * period) + 2.4 * period * scene.index as f32);
    let offset =
        Vec2::new(0.8 * wave(1.31) + 0.2 * wave(0.53), 0.7 * wave(0.83) + 0.3 * wave(0.29));
    if scene.state.rest == 0 {
        parts.push(Part::new(Shape::circle(area.centre + room * offset, RADIUS), Figure::Creature));
    }
}

/// Only the first hit scores, so there is nothing to gain by drawing a level out.
fn hit(game: &mut Game, index: usize) -> Strike {
    let is_first = game.scene(index).state.hits == 0;
    game.count_hit(index, HIDES_FOR, if is_first { POINTS } else { 0 });
    Strike { scatter: 0.8, ..Strike::default() }
}
