//! Asking a computer player for its turn.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use tilery_crossword::{Action, Level, Move, SeatView};
use tilery_engine::{Engine, Limits, Stop};
use tilery_tiles::Rng;

use super::Table;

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
}

/// A computer at work on a thread of its own. Dropping this stops it.
pub struct Thinking {
    stop: Stop,
    answer: Receiver<Action>,
}

impl Thinking {
    /// Starts on `question`, and calls `wake` once there is an answer.
    pub fn start(question: Question, wake: impl FnOnce() + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        let stop = question.limits.stop.clone();
        std::thread::spawn(move || {
            if sender.send(question.answer()).is_ok() {
                wake();
            }
        });
        Self { stop, answer }
    }

    /// The answer, once there is one. A search that died passes, so that the game can go on.
    pub fn poll(&self) -> Option<Action> {
        match self.answer.try_recv() {
            Ok(action) => Some(action),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Move::Pass.into()),
        }
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
