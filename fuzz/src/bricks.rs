//! Using a run of Bricks as the window and the store do.

use std::sync::Arc;

use tilery_bricks::{Autopilot, Game};

/// Lets the autopilot play, and requires that the run can then be saved and carried on.
pub fn play(game: &mut Game, steps: u32) {
    let mut pilot = Autopilot::default();
    for _ in 0..steps {
        game.step(pilot.input(game));
        game.take_events().for_each(drop);
    }
    for ball in game.balls() {
        game.forecast(ball, 900.0).for_each(drop);
    }
    Game::restore(Arc::clone(game.set()), &game.snapshot()).expect("its own snapshot is sound");
}
