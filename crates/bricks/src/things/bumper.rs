//! A round bumper that kicks the ball away.

use super::{Figure, Part, Scene, ThingSpec};
use crate::game::Strike;
use crate::{Game, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    has_area: false,
    parts,
    hit,
    ..ThingSpec::new("Bumper", "Kicks the ball away. It moves along its line, if that has a length")
};

const RADIUS: f32 = 20.0;
const GLOWS_FOR: u16 = 40;
const POINTS: u64 = 25;
const HITS_THAT_SCORE: u16 = 10;

fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let (from, to) = (scene.layout.centre(scene.thing.from), scene.layout.centre(scene.thing.to));
    let reach = from.distance(to) / 2.0;
    let centre = from.midpoint(to) + (to - from).normalize_or_zero() * scene.swing(reach, -reach);
    let glow = f32::from(scene.state.rest.min(GLOWS_FOR)) / f32::from(GLOWS_FOR);
    parts.push(Part::new(Shape::circle(centre, RADIUS), Figure::Bumper(glow)));
}

fn hit(game: &mut Game, index: usize) -> Strike {
    let scores = game.scene(index).state.hits < HITS_THAT_SCORE;
    game.count_hit(index, GLOWS_FOR, if scores { POINTS } else { 0 });
    Strike { scatter: 0.15, kicks: true, ..Strike::default() }
}
