//! A switch, which one hit turns on.

use super::{Figure, Part, Scene, ThingSpec};
use crate::game::Strike;
use crate::{Game, Shape};

pub(super) const SPEC: ThingSpec = ThingSpec {
    has_area: false,
    parts,
    hit,
    ..ThingSpec::new("Switch", "Stands at the start of its line, and opens the gate at the end")
};

const RADIUS: f32 = 16.0;
const POINTS: u64 = 300;

fn parts(scene: &Scene, parts: &mut Vec<Part>) {
    let (at, wired_to) =
        (scene.layout.centre(scene.thing.from), scene.layout.centre(scene.thing.to));
    let figure = Figure::Switch { is_on: scene.state.hits > 0, wired_to };
    parts.push(Part::new(Shape::circle(at, RADIUS), figure));
}

fn hit(game: &mut Game, index: usize) -> Strike {
    if game.scene(index).state.hits > 0 {
        return game.bounce_harmlessly();
    }
    game.count_hit(index, 0, POINTS);
    game.lasting_hit()
}
