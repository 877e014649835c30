//! The review of a game: each turn beside the best move, and what the difference cost.

mod page;
mod report;
mod reviewer;
mod task;
mod turn;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use tilery_crossword::Record;
use tilery_engine::Stop;

pub use page::{ReviewPage, Served};
pub use report::{Report, Summary};
pub use reviewer::Reviewer;
pub(super) use reviewer::seed;
pub(crate) use task::ReviewGame;
pub use turn::{Comparison, Reason, ReviewedTurn, Verdict, WeighedMove};

use super::Coach;
use super::search::{KeyedEngine, SearchState};
use crate::jobs::Job;
use crate::portable::PuzzleData;
use task::Judged;

/// A review that goes on in the background. Dropping it stops that.
pub struct Session {
    coach: Coach,
    keyed: KeyedEngine,
    record: Record,
    job: Job<Judged>,
    /// For each turn, the puzzle that it makes.
    puzzles: Vec<Option<PuzzleData>>,
    snapshot: Snapshot,
}

#[derive(Serialize)]
pub struct Snapshot {
    /// Once the first pass is in.
    pub report: Option<Report>,
    /// How many turns have had their second pass.
    pub deepened_turns: usize,
    pub search: SearchState,
}

impl Session {
    /// With `player`, their costliest turns are searched first.
    pub(crate) fn start(
        coach: &Coach,
        record: &Record,
        list: &str,
        player: Option<usize>,
    ) -> Result<Self> {
        reviewer::check_length(record)?;
        let keyed = coach.engine(list, &record.start)?;
        Ok(Self::with_engine(coach, record, keyed, player))
    }

    /// Hides `word` from now on, and starts over without it.
    pub fn hide(&mut self, word: &str, player: Option<usize>) -> Result<()> {
        let keyed = self.coach.hide(word, &self.keyed)?;
        *self = Self::with_engine(&self.coach, &self.record, keyed, player);
        Ok(())
    }

    fn with_engine(
        coach: &Coach,
        record: &Record,
        keyed: KeyedEngine,
        player: Option<usize>,
    ) -> Self {
        let task = ReviewGame {
            engine: keyed.key.clone(),
            record: record.clone(),
            seed: seed(&coach.seeds),
            player,
        };
        Self {
            job: coach.jobs.start(&task),
            coach: coach.clone(),
            keyed,
            record: task.record,
            puzzles: Vec::new(),
            snapshot: Snapshot { report: None, deepened_turns: 0, search: SearchState::Running },
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Takes in what has been judged.
    pub fn poll(&mut self) {
        while let Some(judged) = self.job.poll() {
            match judged {
                Judged::FirstPass(report) => {
                    self.puzzles = vec![None; report.turns.len()];
                    self.snapshot.report = Some(report);
                }
                Judged::Deepened { turn, puzzle, overview } => {
                    let Some(report) = &mut self.snapshot.report else { continue };
                    let at = turn.index();
                    (report.turns[at], report.overview) = (*turn, overview);
                    self.puzzles[at] = puzzle.map(|puzzle| *puzzle);
                    self.snapshot.deepened_turns += 1;
                }
            }
        }
        self.snapshot.search = SearchState::of(&self.job);
    }

    /// Makes the missed plays the next puzzles in Practice, each player's costliest first. With
    /// `player`, only theirs.
    pub fn practise_missed_plays(&self, player: Option<usize>) -> Result<()> {
        let Some(report) = &self.snapshot.report else { return Ok(()) };
        let mut slips: Vec<&ReviewedTurn> = report.slips(player).collect();
        slips.sort_by_key(|turn| turn.player);
        let store = self.coach.database.store()?;
        // The puzzle that is added last is set first.
        for turn in slips.iter().rev() {
            if let Some(puzzle) = &self.puzzles[turn.index()] {
                store.add_crossword_puzzle(&puzzle.clone().into())?;
            }
        }
        Ok(())
    }

    /// The page that the host serves, once the first pass is in.
    pub(crate) fn served_page(
        &self,
        served: &Served,
        player: Option<usize>,
    ) -> Option<Result<String>> {
        let (report, word_list) =
            (self.snapshot.report.as_ref()?, self.keyed.engine.words().name());
        Some(ReviewPage { record: &self.record, report, word_list, player }.html(Some(served)))
    }

    /// Writes the review as far as it has come. With `player`, the page puts their turns forward.
    pub fn write_page(&self, path: &Path, player: Option<usize>) -> Result<()> {
        let (engine, record) = (&self.keyed.engine, &self.record);
        let report = match &self.snapshot.report {
            Some(report) => report,
            None => &Reviewer::with_engine(engine.clone(), record, 0, Stop::default()).report(),
        };
        let page = ReviewPage { record, report, word_list: engine.words().name(), player };
        page.write(&self.coach.files, path)
    }
}
