//! Judging the turns of a record, in two passes: all at once by equity, then each by a search.

use anyhow::{Result, ensure};
use tilery_crossword::{Puzzle, Record};
use tilery_engine::{Engine, Limits, Review, Stop};

use super::report::{COSTLIEST, Overview, Report};
use super::turn::ReviewedTurn;
use crate::coach::Coach;
use crate::seeds::Seeds;

/// The most lines in a record that is reviewed. A long game has about fifty.
const MOST_ENTRIES: usize = 500;
/// For each of a turn's two searches. No clock bounds them, so a game gets the same review every time and
/// on every machine.
const TURN_SAMPLES: u64 = 6000;

/// The seed of a review's searches: that of `--seed`, or else always the same one.
pub(in crate::coach) fn seed(seeds: &Seeds) -> u64 {
    seeds.fixed().unwrap_or_default()
}

pub(in crate::coach) fn check_length(record: &Record) -> Result<()> {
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
    /// For each turn, whether it has had its second pass.
    is_final: Vec<bool>,
}

impl<'a> Reviewer<'a> {
    /// Makes the first pass, with the word list that the record or `--words` names.
    pub fn new(coach: &Coach, record: &'a Record) -> Result<Self> {
        check_length(record)?;
        let list = coach.word_lists.choose_for(&record.start)?;
        let engine = coach.engine(&list.name, &record.start)?.engine;
        Ok(Self::with_engine(engine, record, seed(&coach.seeds), Stop::default()))
    }

    pub(in crate::coach) fn with_engine(
        engine: Engine,
        record: &'a Record,
        seed: u64,
        stop: Stop,
    ) -> Self {
        let limits = Limits::seeded(seed).with_samples(TURN_SAMPLES).with_stop(stop);
        let review = engine.review(record);
        Self { is_final: vec![false; review.turns.len()], review, engine, record, limits }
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
        self.is_final[turn] = !self.limits.stop.is_raised();
    }

    pub fn turn(&self, turn: usize) -> ReviewedTurn {
        ReviewedTurn::of(&self.review.turns[turn], self.record, &self.engine)
    }

    pub fn report(&self) -> Report {
        let turns = (0..self.turn_count()).map(|turn| self.turn(turn)).collect();
        Report { turns, overview: self.overview() }
    }

    pub(super) fn overview(&self) -> Overview {
        let has_missed_plays =
            |player| self.review.lessons(player).any(|(turn, _)| self.is_final[turn.number - 1]);
        Overview::of(&self.review, self.record, has_missed_plays)
    }

    /// The costliest of the plays that `player` missed, after a second pass over the turns that may have one.
    pub(in crate::coach) fn missed_plays(&mut self, player: usize) -> Vec<Puzzle> {
        let suspects: Vec<usize> =
            self.review.may_teach(player).map(|turn| turn.number - 1).collect();
        for turn in suspects {
            self.deepen(turn);
        }
        let mut puzzles = self.puzzles();
        let lessons =
            self.review.lessons(player).filter_map(|(turn, _)| puzzles[turn.number - 1].take());
        lessons.take(COSTLIEST).collect()
    }

    /// For each turn, the play that was missed there as a puzzle, if its final verdict says that it is worth
    /// practising.
    pub(super) fn puzzles(&self) -> Vec<Option<Puzzle>> {
        let mut puzzles = vec![None; self.turn_count()];
        for player in 0..self.record.players.len() {
            let lessons = self.review.lessons(player);
            for ((turn, _), mut puzzle) in lessons.zip(self.review.puzzles(self.record, player)) {
                // It is to be judged by the list that found it.
                puzzle.position.words = Some(self.engine.words().name().to_owned());
                puzzles[turn.number - 1] = Some(puzzle).filter(|_| self.is_final[turn.number - 1]);
            }
        }
        puzzles
    }
}
