//! Judging the turns of a record, in two passes: all at once by equity, then each by a search.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use tilery_crossword::{Puzzle, Record};
use tilery_engine::{Engine, Limits, Review, Stop};

use super::report::{Overview, Report};
use super::turn::ReviewedTurn;
use crate::coach::Coach;
use crate::seeds::Seeds;

/// The most lines in a record that is reviewed. A long game has about fifty.
const MOST_ENTRIES: usize = 500;
/// For each of a turn's two searches.
const TURN_TIME: Duration = Duration::from_millis(300);
/// A faster machine finishes sooner, and under `--seed` this is the only bound.
const TURN_SAMPLES: u64 = 5000;

/// What the second pass spends on each turn.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Effort {
    seed: u64,
    time: Option<Duration>,
}

impl Effort {
    pub fn new(seeds: &Seeds) -> Self {
        Self { seed: seeds.draw(), time: seeds.fixed().is_none().then_some(TURN_TIME) }
    }
}

pub(super) fn check_length(record: &Record) -> Result<()> {
    let lines = record.entries.len();
    ensure!(lines <= MOST_ENTRIES, "a review takes at most {MOST_ENTRIES} events, not {lines}");
    Ok(())
}

/// Searches on the caller's thread, so it is for a command or a task. Turns are counted from 0.
pub struct Reviewer<'a> {
    engine: Engine,
    record: &'a Record,
    limits: Limits,
    review: Review,
}

impl<'a> Reviewer<'a> {
    /// Makes the first pass, with the word list that the record or `--words` names.
    pub fn new(coach: &Coach, record: &'a Record) -> Result<Self> {
        check_length(record)?;
        let list = coach.word_lists.choose_for(&record.start)?;
        let engine = coach.engine(&list.name, &record.start)?.engine;
        Ok(Self::with_engine(engine, record, Effort::new(&coach.seeds), Stop::default()))
    }

    pub(super) fn with_engine(
        engine: Engine,
        record: &'a Record,
        effort: Effort,
        stop: Stop,
    ) -> Self {
        let mut limits = Limits::seeded(effort.seed).with_samples(TURN_SAMPLES).with_stop(stop);
        limits.time = effort.time;
        Self { review: engine.review(record), engine, record, limits }
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub fn turn_count(&self) -> usize {
        self.review.turns.len()
    }

    /// The second pass over one turn: by simulation, or as an endgame.
    pub fn deepen(&mut self, turn: usize) {
        self.engine.deepen(&mut self.review.turns[turn], &self.limits);
    }

    pub fn turn(&self, turn: usize) -> ReviewedTurn {
        ReviewedTurn::of(&self.review.turns[turn], self.record, &self.engine)
    }

    pub fn report(&self) -> Report {
        let turns = (0..self.turn_count()).map(|turn| self.turn(turn)).collect();
        Report { turns, overview: self.overview() }
    }

    pub(super) fn overview(&self) -> Overview {
        Overview::of(&self.review, self.record)
    }

    /// For each turn, the play that was missed there as a puzzle, if it is worth practising.
    pub(super) fn puzzles(&self) -> Vec<Option<Puzzle>> {
        let mut puzzles = vec![None; self.turn_count()];
        for player in 0..self.record.players.len() {
            let lessons = self.review.lessons(player);
            for ((turn, _), mut puzzle) in lessons.zip(self.review.puzzles(self.record, player)) {
                // It is to be judged by the list that found it.
                puzzle.position.words = Some(self.engine.words().name().to_owned());
                puzzles[turn.number - 1] = Some(puzzle);
            }
        }
        puzzles
    }
}
