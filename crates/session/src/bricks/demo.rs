//! The autopilot playing the campaign, as a backdrop for the title screen.

use std::time::Duration;

use tilery_bricks::{Autopilot, Event, Game, LevelSet, Options, Pace};

/// The early levels are short enough to stay clear of the title.
const DEMO_LEVELS: u64 = 12;

pub struct Demo {
    game: Game,
    pilot: Autopilot,
    pace: Pace,
}

impl Demo {
    /// The seed also picks the level.
    pub(super) fn new(options: Options, seed: u64) -> Self {
        let game = Game::new(LevelSet::campaign(), (seed % DEMO_LEVELS) as usize, options, seed);
        Self { game, pilot: Autopilot::default(), pace: Pace::default() }
    }

    /// The same level afresh, with another difficulty or paddle.
    pub fn with_options(&self, options: Options) -> Self {
        Self::new(options, self.game.level_index() as u64)
    }

    /// Plays for `elapsed`. `watch` sees the field after each step, with what happened in it.
    pub fn tick(&mut self, elapsed: Duration, mut watch: impl FnMut(&Game, &[Event])) {
        for _ in 0..self.pace.advance(elapsed) {
            self.game.step(self.pilot.input(&self.game));
            let events: Vec<Event> = self.game.take_events().collect();
            watch(&self.game, &events);
        }
    }

    /// The demo to show in this one's place, once it has run out.
    pub fn successor(&self) -> Option<Self> {
        let has_run_out = self.game.is_over() || self.game.level_index() as u64 >= DEMO_LEVELS;
        has_run_out.then(|| Self::new(self.game.options(), self.game.score()))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// See [`Snapshot::blend`](super::Snapshot::blend).
    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }
}
