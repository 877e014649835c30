//! The searches that set a puzzle, mark an answer and explain an endgame.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{Goal, Move, Play, SeatView};
use tilery_engine::{Limits, Mark, Stop};

use crate::coach::figures::BestLine;
use crate::engine_cache::EngineKey;
use crate::jobs::{Task, Tools};
use crate::portable::PuzzleData;

/// The work that may go into the line that explains an endgame.
const LINE_SAMPLES: u64 = 50_000;

/// Has the computer play itself until a position suits the goal. With a small word list, none may.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindPuzzle {
    pub engine: EngineKey,
    pub goal: Goal,
    pub seed: u64,
}

impl Task for FindPuzzle {
    const NAME: &str = "find puzzle";
    type Reply = PuzzleData;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(PuzzleData)) -> Result<()> {
        let limits = Limits::seeded(self.seed).with_stop(stop);
        if let Some(puzzle) = tools.engine(&self.engine)?.puzzle(&self.goal, &limits) {
            reply((&puzzle).into());
        }
        Ok(())
    }
}

/// Compares a legal play with a puzzle's answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct MarkPlay {
    pub engine: EngineKey,
    pub puzzle: PuzzleData,
    pub play: Play,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Marked {
    /// It is the answer, or as good.
    Solves,
    FallsShort {
        points: f32,
    },
}

impl Task for MarkPlay {
    const NAME: &str = "mark play";
    type Reply = Marked;

    fn run(self, tools: &Tools, _: Stop, reply: &dyn Fn(Marked)) -> Result<()> {
        let engine = tools.engine(&self.engine)?;
        reply(match engine.mark(&self.puzzle.into(), &Move::Play(self.play)) {
            Mark::Solved => Marked::Solves,
            Mark::Short(points) => Marked::FallsShort { points },
        });
        Ok(())
    }
}

/// Replies only if the position is an endgame, and a short search proves its best line.
#[derive(Serialize, Deserialize)]
pub(crate) struct ProveLine {
    pub engine: EngineKey,
    #[serde(with = "crate::portable::view")]
    pub view: SeatView,
}

impl Task for ProveLine {
    const NAME: &str = "prove line";
    type Reply = BestLine;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(BestLine)) -> Result<()> {
        let limits = Limits::default().with_samples(LINE_SAMPLES).with_stop(stop);
        if let Ok(solution) = tools.engine(&self.engine)?.solve(&self.view, &limits)
            && solution.proven
        {
            reply(BestLine::of(&solution, &self.view));
        }
        Ok(())
    }
}
