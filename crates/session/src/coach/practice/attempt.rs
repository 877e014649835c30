//! One puzzle, from its question to its answer.

use serde::Serialize;
use tilery_crossword::{Move, Play, Puzzle, SeatView};
use tilery_lexicon::Lexicon;

use super::phrases;
use super::tasks::{MarkPlay, Marked, ProveLine};
use crate::coach::figures::BestLine;
use crate::coach::search::KeyedEngine;
use crate::jobs::{Job, Jobs};

/// A puzzle as the player sees it. Nothing here gives the answer away before they ask.
#[derive(Serialize)]
pub struct PuzzleSnapshot {
    /// Tells this puzzle from the one before.
    pub serial: u64,
    /// Once the puzzle is over, the answer is on its board.
    #[serde(with = "crate::portable::view")]
    pub view: SeatView,
    /// The solver's score comes first.
    pub scores: Vec<i32>,
    pub title: &'static str,
    pub question: String,
    /// Those that have been asked for.
    pub hints: Vec<String>,
    pub has_more_hints: bool,
    pub end: Option<PuzzleEnd>,
}

/// How a puzzle ended.
#[derive(Serialize)]
pub struct PuzzleEnd {
    /// The play that solved the puzzle, or else the one that would have.
    pub play: Play,
    /// The word along it.
    pub word: Option<String>,
    pub is_solved: bool,
    pub explanation: String,
}

/// Why a play does not solve the puzzle, which stays open.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongPlay(String);

pub(super) struct Attempt {
    pub puzzle: Puzzle,
    pub snapshot: PuzzleSnapshot,
    pub keyed: KeyedEngine,
    jobs: Jobs,
    all_hints: Vec<String>,
    marking: Option<(Play, Job<Marked>)>,
    /// Adds to the explanation, if the puzzle is an endgame.
    proving: Option<Job<BestLine>>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, serial: u64, keyed: KeyedEngine, jobs: Jobs) -> Self {
        let view = puzzle.position.view();
        let all_hints = puzzle.answer.play().map(|play| phrases::hints(play, &view));
        let all_hints = all_hints.unwrap_or_default();
        let snapshot = PuzzleSnapshot {
            serial,
            scores: puzzle.position.hands.iter().map(|hand| hand.score).collect(),
            title: phrases::title(&puzzle.goal),
            question: phrases::question(&puzzle.goal, &view),
            hints: Vec::new(),
            has_more_hints: !all_hints.is_empty(),
            end: None,
            view,
        };
        Self { puzzle, snapshot, keyed, jobs, all_hints, marking: None, proving: None }
    }

    pub fn words(&self) -> &Lexicon {
        self.keyed.engine.words()
    }

    pub fn is_open(&self) -> bool {
        self.snapshot.end.is_none()
    }

    pub fn give_hint(&mut self) {
        let given = &mut self.snapshot.hints;
        if let Some(hint) = self.all_hints.get(given.len()) {
            given.push(hint.clone());
        }
        self.snapshot.has_more_hints = given.len() < self.all_hints.len();
    }

    /// Refuses a play that is illegal at once. Any other is marked when the attempt is polled.
    pub fn submit(&mut self, play: Play) -> Result<(), WrongPlay> {
        let checked = self.snapshot.view.check(&Move::Play(play.clone()), Some(self.words()));
        checked.map_err(|illegal| WrongPlay(illegal.to_string()))?;
        let task = MarkPlay { engine: self.keyed.key.clone(), puzzle: (&self.puzzle).into(), play };
        let job = self.jobs.start(&task);
        self.marking = Some((task.play, job));
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.end(None);
    }

    /// Takes in the mark of the play that was submitted, which may end the puzzle.
    pub fn poll(&mut self) -> Result<(), WrongPlay> {
        if let Some(line) = self.proving.as_mut().and_then(Job::poll)
            && let Some(end) = &mut self.snapshot.end
        {
            end.explanation += &format!(" The best line {}: {}.", line.result, line.moves);
        }
        let Some((play, mut job)) = self.marking.take() else { return Ok(()) };
        match job.poll() {
            Some(Marked::Solves) => self.end(Some(play)),
            Some(Marked::FallsShort { points }) => {
                let (goal, view) = (&self.puzzle.goal, &self.snapshot.view);
                return Err(WrongPlay(phrases::shortfall(goal, &play, points, view)));
            }
            None if job.is_done() => {
                return Err(WrongPlay("the search that judges the play failed".to_owned()));
            }
            None => self.marking = Some((play, job)),
        }
        Ok(())
    }

    /// Ends with the play that the player found, or else with the answer.
    fn end(&mut self, found: Option<Play>) {
        let (is_solved, view) = (found.is_some(), &mut self.snapshot.view);
        let play = found.or(self.puzzle.answer.play().cloned()).unwrap_or_default();
        let explanation = phrases::explanation(&self.puzzle, &play, view);
        let proof = ProveLine { engine: self.keyed.key.clone(), view: view.clone() };
        (self.marking, self.proving) = (None, Some(self.jobs.start(&proof)));
        let word = crate::crossword::main_word(&Move::Play(play.clone()), view);
        view.board.put(&play);
        self.snapshot.end = Some(PuzzleEnd { play, word, is_solved, explanation });
    }
}
