//! The review of a game: each turn beside the best move, and what the difference cost.

mod findings;
mod page;
mod report;
mod reviewer;
mod task;
mod turn;

use std::path::Path;

use anyhow::Result;
use tilery_crossword::Record;
use tilery_engine::Stop;

pub use findings::Findings;
pub use page::{ReviewPage, Served};
pub use report::{Report, Summary};
pub use reviewer::Reviewer;
pub(super) use reviewer::{check_length, seed};
pub(crate) use task::{Judged, ReviewGame};
pub use turn::{Comparison, Reason, ReviewedTurn, Verdict, WeighedMove};

use super::search::{KeyedEngine, SearchState};
use super::{Coach, digest};
use crate::jobs::Job;

/// A review that was stored, or that goes on in the background. Dropping it stops that.
pub struct Session {
    coach: Coach,
    keyed: KeyedEngine,
    record: Record,
    /// See [`digest::basis_of_review`].
    basis: i64,
    /// There is none once the review is whole.
    job: Option<Job<Judged>>,
    findings: Findings,
}

pub struct Snapshot<'a> {
    /// Once the first pass is in.
    pub report: Option<&'a Report>,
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
        check_length(record)?;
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
        let basis = digest::basis_of_review(record, &task.engine, task.seed);
        let stored =
            coach.database.store().ok().and_then(|store| store.crossword_report(basis).ok()?);
        Self {
            job: stored.is_none().then(|| coach.jobs.start(&task)),
            findings: stored.unwrap_or_default(),
            coach: coach.clone(),
            keyed,
            record: task.record,
            basis,
        }
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let Findings { report, deepened_turns, .. } = &self.findings;
        let search = self.job.as_ref().map_or(SearchState::Idle, SearchState::of);
        Snapshot { report: report.as_ref(), deepened_turns: *deepened_turns, search }
    }

    /// Takes in what has been judged. The whole review of a saved game is stored with it.
    pub fn poll(&mut self) {
        let Some(job) = &mut self.job else { return };
        self.findings.take_in(job);
        if self.findings.is_whole() {
            self.job = None;
            // A failure costs only the time to make it again.
            if let Ok(store) = self.coach.database.strict_store() {
                store.save_crossword_report(None, self.basis, &self.findings).ok();
            }
        }
    }

    /// Takes the notes of `record`, which is the same game, for its page.
    pub fn take_notes_of(&mut self, record: &Record) {
        self.record.clone_from(record);
    }

    /// Makes the missed plays the next puzzles in Practice, each player's costliest first. With
    /// `player`, only theirs.
    pub fn practise_missed_plays(&self, player: Option<usize>) -> Result<()> {
        let Some(report) = &self.findings.report else { return Ok(()) };
        let mut slips: Vec<&ReviewedTurn> = report.slips(player).collect();
        slips.sort_by_key(|turn| turn.player);
        let store = self.coach.database.store()?;
        // The puzzle that is added last is set first.
        for turn in slips.iter().rev() {
            if let Some(puzzle) = &self.findings.puzzles[turn.index()] {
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
            (self.findings.report.as_ref()?, self.keyed.engine.words().name());
        Some(ReviewPage { record: &self.record, report, word_list, player }.html(Some(served)))
    }

    /// Writes the review as far as it has come. With `player`, the page puts their turns forward.
    pub fn write_page(&self, path: &Path, player: Option<usize>) -> Result<()> {
        let (engine, record) = (&self.keyed.engine, &self.record);
        let report = match &self.findings.report {
            Some(report) => report,
            None => &Reviewer::with_engine(engine.clone(), record, 0, Stop::default()).report(),
        };
        let page = ReviewPage { record, report, word_list: engine.words().name(), player };
        page.write(&self.coach.files, path)
    }
}
