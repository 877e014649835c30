//! What a review has found so far. Once it is whole, it is what is stored.

use serde::{Deserialize, Serialize};

use super::report::Report;
use super::task::Judged;
use crate::jobs::Job;
use crate::portable::PuzzleData;

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    /// Once the first pass is in.
    pub report: Option<Report>,
    /// How many turns have had their second pass.
    pub deepened_turns: usize,
    /// For each turn, the puzzle that it makes.
    pub(super) puzzles: Vec<Option<PuzzleData>>,
}

impl Findings {
    /// Takes in what `job` has judged.
    pub(in crate::coach) fn take_in(&mut self, job: &mut Job<Judged>) {
        while let Some(judged) = job.poll() {
            match judged {
                Judged::FirstPass(report) => {
                    self.puzzles = vec![None; report.turns.len()];
                    self.report = Some(report);
                }
                Judged::Deepened { turn, puzzle, overview } => {
                    let Some(report) = &mut self.report else { continue };
                    let at = turn.index();
                    (report.turns[at], report.overview) = (*turn, overview);
                    self.puzzles[at] = puzzle.map(|puzzle| *puzzle);
                    self.deepened_turns += 1;
                }
            }
        }
    }

    pub(in crate::coach) fn is_whole(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.turns.len() == self.deepened_turns)
    }
}
