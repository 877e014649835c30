//! Turning the missed plays of finished games into puzzles. That takes a search, since only a review's
//! final verdict says that a play was better.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::Record;
use tilery_engine::Stop;

use crate::coach::review::Reviewer;
use crate::engine_cache::EngineKey;
use crate::jobs::{Task, Tools};
use crate::portable::PuzzleData;

/// Finds the costliest missed plays of each of `people`.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindMissedPlays {
    pub(super) engine: EngineKey,
    #[serde(with = "crate::portable::record")]
    pub(super) record: Record,
    pub(super) people: Vec<usize>,
    pub(super) seed: u64,
}

impl Task for FindMissedPlays {
    const NAME: &str = "find missed plays";
    type Reply = Vec<PuzzleData>;

    fn run(self, tools: &Tools, stop: Stop, reply: &dyn Fn(Vec<PuzzleData>)) -> Result<()> {
        let mut reviewer =
            Reviewer::with_engine(tools.engine(&self.engine)?, &self.record, self.seed, stop);
        let missed = self.people.iter().flat_map(|&player| reviewer.missed_plays(player));
        reply(missed.map(|puzzle| (&puzzle).into()).collect());
        Ok(())
    }
}
