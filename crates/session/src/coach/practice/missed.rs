//! Turning the missed plays of finished games into puzzles. That takes a search, since only a review's
//! final verdict says that a play was better.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_crossword::{Game, Puzzle, Record};
use tilery_engine::Stop;
use tilery_store::crossword::GameId;

use crate::coach::Coach;
use crate::coach::review::{self, Reviewer};
use crate::crossword::people_in_record;
use crate::engine_cache::EngineKey;
use crate::jobs::{Job, Task, Tools};
use crate::portable::PuzzleData;

/// How many games are looked through each time that Practice is opened.
const GAMES_AT_ONCE: usize = 4;

/// Finds the costliest missed plays of each of `people`.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindMissedPlays {
    engine: EngineKey,
    #[serde(with = "crate::portable::record")]
    record: Record,
    people: Vec<usize>,
    seed: u64,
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

/// Goes through the latest games that have given no puzzles yet, one at a time.
pub(super) struct Collector {
    coach: Coach,
    /// The latest is last.
    waiting: Vec<GameId>,
    search: Option<(GameId, Job<Vec<PuzzleData>>)>,
}

impl Collector {
    pub fn start(coach: &Coach) -> Result<Self> {
        let games = coach.database.store()?.unpractised_crossword_games()?;
        let waiting = games.into_iter().take(GAMES_AT_ONCE).rev().collect();
        let mut collector = Self { coach: coach.clone(), waiting, search: None };
        collector.search_next()?;
        Ok(collector)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Saves the puzzles of a game, if its search has just ended. Returns whether it has.
    pub fn poll(&mut self) -> Result<bool> {
        let Some((id, job)) = &mut self.search else { return Ok(false) };
        let (id, found) = (*id, job.poll());
        if found.is_none() && !job.is_done() {
            return Ok(false);
        }
        self.search = None;
        // A search that broke off is made again the next time.
        if let Some(found) = found {
            let puzzles: Vec<Puzzle> = found.into_iter().map(Into::into).collect();
            self.coach.database.store()?.add_crossword_puzzles_of(id, &puzzles)?;
        }
        self.search_next().map(|()| true)
    }

    fn search_next(&mut self) -> Result<()> {
        let store = self.coach.database.store()?;
        while let Some(id) = self.waiting.pop() {
            // A game that is damaged, or whose word list is gone, must not hold up the others.
            let saved = store.crossword_game(id).ok();
            match saved.and_then(|saved| self.task_for(saved.game()).ok()) {
                Some(task) if !task.people.is_empty() => {
                    self.search = Some((id, self.coach.jobs.start(&task)));
                    break;
                }
                _ => store.add_crossword_puzzles_of(id, &[])?,
            }
        }
        Ok(())
    }

    fn task_for(&self, game: &Game) -> Result<FindMissedPlays> {
        let record = game.record();
        let engine = self.coach.engine(game.setup().words(), &record.start)?.key;
        Ok(FindMissedPlays {
            engine,
            record,
            people: people_in_record(game),
            seed: review::seed(&self.coach.seeds),
        })
    }
}
