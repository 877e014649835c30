//! Asking a computer player for its turn.

use tilery_crossword::{Action, Level, SeatView};
use tilery_engine::{Engine, Limits};
use tilery_tiles::Rng;

use super::{Job, Table};

/// What bounds a search under `--seed`, where a limit on time would not repeat.
const REPEATABLE_SAMPLES: u64 = 2000;

/// All that a computer needs to take its turn, on any thread.
pub struct Question {
    engine: Engine,
    view: SeatView,
    level: Level,
    limits: Limits,
    /// The answer, where the last play leaves nothing to search for.
    forced: Option<Action>,
}

impl Table {
    /// What to ask the computer on turn, if one is.
    pub fn question(&self) -> Option<Question> {
        let (level, game) = (self.computer_on_turn()?, self.game());
        let view = game.view();
        // A seed of its own, which tells nothing about the draws.
        let seed = Rng::stream(!game.setup().seed(), game.events().len() as u64).bits();
        let mut limits = Limits::seeded(seed);
        limits.samples = self.env.seed.map(|_| REPEATABLE_SAMPLES);
        let forced = if game.challengeable_words(&self.words).is_empty() {
            game.awaits_acceptance().then_some(Action::Accept)
        } else {
            Some(Action::Challenge)
        };
        Some(Question { engine: self.engine(), view, level, limits, forced })
    }
}

impl Question {
    pub fn answer(self) -> Action {
        let search = || self.engine.choose(&self.view, self.level, &self.limits).into();
        self.forced.unwrap_or_else(search)
    }

    /// Answers on a thread of its own, and then calls `wake`.
    pub fn think(mut self, wake: impl Fn() + Send + 'static) -> Job<Action> {
        Job::start(wake, move |stop, send| {
            self.limits.stop = stop;
            send(self.answer());
        })
    }
}
