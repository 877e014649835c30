//! The autopilot playing in the worlds, as a backdrop for the title screen.

use std::time::Duration;

use tilery_bricks::{Autopilot, Event, Game, LevelSet, Options, Pace};

/// It shows the first levels of each world, and gives no boss away.
const DEMO_LEVELS: [usize; 12] = [0, 1, 2, 4, 8, 9, 11, 16, 17, 19, 24, 26];

pub struct Demo {
    game: Game,
    pilot: Autopilot,
    pace: Pace,
}

impl Demo {
    /// The seed also picks the level.
    pub(super) fn new(options: Options, seed: u64) -> Self {
        Self::at(DEMO_LEVELS[(seed % DEMO_LEVELS.len() as u64) as usize], options, seed)
    }

    fn at(level: usize, options: Options, seed: u64) -> Self {
        let game = Game::new(LevelSet::worlds(), level, options, seed);
        Self { game, pilot: Autopilot::default(), pace: Pace::default() }
    }

    /// The same level afresh, with another difficulty or paddle.
    pub fn with_options(&self, options: Options) -> Self {
        Self::at(self.game.level_index(), options, 0)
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
        let has_run_out = self.game.is_over() || !DEMO_LEVELS.contains(&self.game.level_index());
        has_run_out.then(|| Self::new(self.game.options(), self.game.destroyed()))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// See [`Snapshot::blend`](super::Snapshot::blend).
    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }
}
