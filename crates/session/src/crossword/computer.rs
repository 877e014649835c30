//! When a computer takes its turn, and what it is asked.

use std::time::{Duration, Instant};

use tilery_crossword::{Action, Level};
use tilery_engine::Limits;
use tilery_tiles::Rng;

use super::{Failure, Table, Turn};
use crate::old_job::Job;

/// What bounds a search under `--seed`, where a limit on time would not repeat.
const REPEATABLE_SAMPLES: u64 = 2000;

/// How far the computer on turn has come.
pub(super) enum Search {
    NotBegun,
    Running {
        job: Job<Action>,
        /// The answer is held back until then.
        not_before: Instant,
    },
    /// It gave no move, and waits for the player to ask again.
    Failed,
}

impl Table {
    /// The level of the computer that must move next, if one must.
    pub fn computer_on_turn(&self) -> Option<Level> {
        let game = self.game();
        game.seats()[game.on_turn()].level.filter(|_| !game.is_over())
    }

    pub(super) fn is_computer_thinking(&self) -> bool {
        matches!(self.search, Search::Running { .. })
    }

    pub fn has_search_failed(&self) -> bool {
        matches!(self.search, Search::Failed)
    }

    /// Lets the computer on turn begin again.
    pub fn retry_search(&mut self) {
        self.search = Search::NotBegun;
    }

    /// Waits for the computer on turn, if one is, and makes its move.
    pub fn wait_for_computer(&mut self) -> Result<Option<Turn>, Failure> {
        self.begin_search(Duration::ZERO, || {});
        self.start_clock();
        let Search::Running { job, .. } = &mut self.search else { return Ok(None) };
        let answer = job.wait();
        self.make_answer(answer).map(Some)
    }

    /// Sets the computer on turn thinking, if one is and has not begun. It seems to think for
    /// `pause` at least, and calls `wake` from its own thread when it is done.
    pub(super) fn begin_search(&mut self, pause: Duration, wake: impl Fn() + Send + 'static) {
        let (Search::NotBegun, Some(level)) = (&self.search, self.computer_on_turn()) else {
            return;
        };
        let (game, engine) = (self.game(), self.engine());
        let view = game.view();
        // A seed of its own, which tells nothing about the draws.
        let seed = Rng::stream(!game.setup().seed(), game.events().len() as u64).bits();
        let mut limits = Limits::seeded(seed);
        limits.samples = self.env.seeds.fixed().map(|_| REPEATABLE_SAMPLES);
        let forced = if game.challengeable_words(&self.words).is_empty() {
            game.awaits_acceptance().then_some(Action::Accept)
        } else {
            Some(Action::Challenge)
        };
        let job = Job::start(wake, move |stop, send| {
            let search = || engine.choose(&view, level, &limits.with_stop(stop)).into();
            send(forced.unwrap_or_else(search));
        });
        self.search = Search::Running { job, not_before: Instant::now() + pause };
    }

    /// How much longer the computer's answer is held back.
    pub(super) fn pause_left(&self) -> Option<Duration> {
        let Search::Running { not_before, .. } = &self.search else { return None };
        not_before.checked_duration_since(Instant::now())
    }

    /// Makes the computer's move, if it has one by now.
    pub(super) fn poll_search(&mut self) -> Result<Option<Turn>, Failure> {
        let is_held_back = self.pause_left().is_some();
        match &mut self.search {
            Search::Running { job, .. } if !is_held_back => match job.poll() {
                None if !job.is_done() => Ok(None),
                answer => self.make_answer(answer).map(Some),
            },
            _ => Ok(None),
        }
    }

    /// A search that died, or that broke a rule, gets no move made up for it.
    fn make_answer(&mut self, answer: Option<Action>) -> Result<Turn, Failure> {
        self.search = Search::NotBegun;
        match answer.map(|action| self.act(action)) {
            None | Some(Err(Failure::Refused(_))) => {
                self.search = Search::Failed;
                self.stop_clock();
                let game = self.game();
                Err(Failure::SearchFailed(game.seats()[game.on_turn()].name.clone()))
            }
            Some(outcome) => outcome,
        }
    }

    /// Puts a search that dies in the place of the computer's own.
    pub fn doom_search(&mut self) {
        let job = Job::start(|| {}, |_, _| panic!("this search is meant to die"));
        self.search = Search::Running { job, not_before: Instant::now() };
    }
}
