//! When a computer takes its turn, and what it is asked.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{Action, Move, SeatView, Strength};
use tilery_engine::{Limits, Stop};
use tilery_tiles::Rng;

use super::Session;
use crate::crossword::command::{Failure, Turn};
use crate::engine_cache::EngineKey;
use crate::jobs::{Job, Task, Tools};
use crate::platform::Moment;
use crate::portable;

/// What bounds a search under `--seed`, where a limit on time would not repeat.
const REPEATABLE_SAMPLES: u64 = 2000;

/// How far the computer on turn has come.
pub(super) enum Search {
    NotBegun,
    Begun {
        answer: Answer,
        /// The answer is held back until then.
        not_before: Moment,
    },
    /// It gave no move, and waits for the player to ask again.
    Failed,
}

pub(super) enum Answer {
    /// The search's move, or a challenge or an acceptance, which takes no thought.
    Known(Action),
    Sought(Job<Move>),
}

/// The computer's move. It is given only what a person in its seat could see.
#[derive(Serialize, Deserialize)]
pub(crate) struct ChooseMove {
    engine: EngineKey,
    #[serde(with = "portable::view")]
    view: SeatView,
    level: Strength,
    seed: u64,
    samples: Option<u64>,
}

impl Task for ChooseMove {
    const NAME: &str = "choose a move";
    type Reply = Move;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Move)) -> Result<()> {
        let mut limits = Limits::seeded(self.seed).with_stop(stop);
        limits.samples = self.samples;
        reply(tools.engine(&self.engine)?.choose_at(&self.view, self.level, &limits));
        Ok(())
    }
}

impl Session {
    /// Makes computers seem to think for `time` at least, so that the play before can be seen.
    pub fn slow_computers_to(&mut self, time: Duration) {
        self.least_thinking_time = time;
    }

    /// Waits for the computer on turn, if one is, and makes its move. This is [`tick`](Self::tick)
    /// for a front end that has nothing else to do meanwhile.
    pub fn wait_for_computer(&mut self) -> Result<Option<Turn>, Failure> {
        self.begin_search();
        let Search::Begun { answer, .. } = &mut self.search else { return Ok(None) };
        self.stopwatch.start(self.supplies.clock.now());
        let action = match answer {
            Answer::Known(action) => Some(action.clone()),
            Answer::Sought(job) => job.wait().map(Action::from),
        };
        self.take_computers_turn(action).map(Some)
    }

    /// The level of the computer that must move next, if one must.
    pub(in crate::crossword) fn computer_on_turn(&self) -> Option<Strength> {
        let game = self.game();
        game.seats()[game.on_turn()].strength().filter(|_| !game.is_over())
    }

    pub(in crate::crossword) fn is_computer_thinking(&self) -> bool {
        matches!(self.search, Search::Begun { .. })
    }

    /// Whether a computer's search is using the processor.
    pub(in crate::crossword) fn is_searching(&self) -> bool {
        matches!(self.search, Search::Begun { answer: Answer::Sought(_), .. })
    }

    pub(super) fn retry_search(&mut self) {
        if let Search::Failed = self.search {
            self.search = Search::NotBegun;
        }
    }

    /// Sets the computer on turn thinking, if one is and has not begun.
    pub(super) fn begin_search(&mut self) {
        let (Search::NotBegun, Some(level)) = (&self.search, self.computer_on_turn()) else {
            return;
        };
        let answer = if !self.game().challengeable_words(self.words.accepted()).is_empty() {
            Answer::Known(Action::Challenge)
        } else if self.game().awaits_acceptance() {
            Answer::Known(Action::Accept)
        } else {
            Answer::Sought(self.supplies.jobs.start(&self.request(level)))
        };
        let not_before = self.supplies.clock.now() + self.least_thinking_time;
        self.search = Search::Begun { answer, not_before };
    }

    fn request(&self, level: Strength) -> ChooseMove {
        let game = self.game();
        ChooseMove {
            engine: self.supplies.engines.key(&self.words, game.setup().tiles()),
            view: game.view(),
            level,
            // A seed of its own, which tells nothing about the draws.
            seed: Rng::stream(!game.setup().seed(), game.events().len() as u64).bits(),
            samples: self.supplies.seeds.fixed().map(|_| REPEATABLE_SAMPLES),
        }
    }

    /// How much longer the computer's answer is held back, if it is.
    pub(super) fn thinking_time_left(&self) -> Option<Duration> {
        let Search::Begun { not_before, .. } = self.search else { return None };
        Some(not_before.since(self.supplies.clock.now())).filter(|left| !left.is_zero())
    }

    /// Makes the computer's move, if it has one by now.
    pub(super) fn poll_search(&mut self) -> Result<Option<Turn>, Failure> {
        let is_held_back = self.thinking_time_left().is_some();
        let Search::Begun { answer, .. } = &mut self.search else { return Ok(None) };
        if let Answer::Sought(job) = answer
            && let Some(found) = job.poll()
        {
            *answer = Answer::Known(found.into());
        }
        let action = match answer {
            _ if is_held_back => return Ok(None),
            Answer::Known(action) => Some(action.clone()),
            Answer::Sought(job) if job.is_done() => None,
            Answer::Sought(_) => return Ok(None),
        };
        self.take_computers_turn(action).map(Some)
    }

    /// A search that gave nothing, or that broke a rule, gets no move made up for it.
    fn take_computers_turn(&mut self, action: Option<Action>) -> Result<Turn, Failure> {
        self.search = Search::NotBegun;
        match action.map(|action| self.take_turn(action)) {
            None | Some(Err(Failure::Refused(_))) => {
                self.search = Search::Failed;
                self.stopwatch.stop(self.supplies.clock.now());
                let game = self.game();
                Err(Failure::SearchFailed(game.seats()[game.on_turn()].name.clone()))
            }
            Some(taken) => taken,
        }
    }
}
