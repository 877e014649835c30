//! Practice: the plays that were missed, and new puzzles from the computer's own games.

mod attempt;
mod phrases;
mod suitable;
mod tasks;

use anyhow::Result;
use serde::Serialize;
use tilery_crossword::{Goal, Play, Position, Puzzle};
use tilery_lexicon::Lexicon;

pub use attempt::{PuzzleEnd, PuzzleSnapshot, WrongPlay};
pub(crate) use tasks::{FindPuzzle, MarkPlay, ProveLine};

use super::Coach;
use super::backlog::{self, Aim, Status};
use super::list_choice::{ListChoice, empty_position, fresh_position};
use super::search::SearchState;
use crate::jobs::Job;
use crate::portable::PuzzleData;
use attempt::Attempt;

/// How many saved puzzles in a row may turn out not to suit the player's words.
const MOST_PASSED_OVER: u32 = 50;

pub struct Session {
    coach: Coach,
    source: PuzzleSource,
    /// An empty board with the words and tiles for new puzzles.
    fresh: Position,
    list: ListChoice,
    tally: PracticeScore,
    attempt: Option<Attempt>,
    attempts_begun: u64,
    finding: Option<Job<PuzzleData>>,
    /// The search of finished games for missed plays, as it was last seen.
    backlog: Status,
    /// Whether the player has had a puzzle or chosen where they come from. Until then, a search for missed
    /// plays that finds none gives way to new puzzles.
    is_source_settled: bool,
}

#[derive(Serialize)]
pub struct Snapshot<'a> {
    pub source: PuzzleSource,
    /// The list of the puzzle that is set, or else the one for new puzzles.
    pub list: &'a ListChoice,
    pub tally: PracticeScore,
    pub puzzle: Option<&'a PuzzleSnapshot>,
    /// The search for a new puzzle, or for missed plays.
    pub search: SearchState,
}

/// Where the puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum PuzzleSource {
    /// Those that are saved and not yet solved.
    Missed,
    Bingos,
    Leaves,
    Spots,
    Endgames,
}

/// How many puzzles are saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct PracticeScore {
    pub waiting: u32,
    pub solved: u32,
}

pub enum Command {
    /// Sets a puzzle: the first, or one in the place of the last.
    Next,
    ChooseSource(PuzzleSource),
    /// New puzzles come from that list from now on. A missed play stays, and is judged by it.
    PickList(String),
    /// Looks again, after lists may have been imported or deleted.
    RefreshList,
    Hint,
    Submit(Play),
    ShowAnswer,
    /// Hides this word from now on, and sets another puzzle.
    Hide(String),
}

#[derive(Debug, thiserror::Error)]
pub enum PracticeError {
    #[error(transparent)]
    WrongPlay(#[from] WrongPlay),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

pub fn tally(coach: &Coach) -> Result<PracticeScore> {
    let counts = coach.database.store()?.crossword_puzzle_counts()?;
    Ok(PracticeScore { waiting: counts.waiting, solved: counts.solved })
}

impl Session {
    /// It sets no puzzle until the first [`Command::Next`]: a missed play, if one is waiting or a game
    /// may have one.
    pub fn new(coach: &Coach) -> Result<Self> {
        backlog::wake(coach, Aim::Puzzles)?;
        let (backlog, tally) = (backlog::status(coach), tally(coach)?);
        let has_missed = tally.waiting > 0 || backlog.is_seeking_puzzles;
        Ok(Self {
            coach: coach.clone(),
            source: if has_missed { PuzzleSource::Missed } else { PuzzleSource::Bingos },
            fresh: fresh_position(coach)?,
            list: ListChoice::default(),
            tally,
            attempt: None,
            attempts_begun: 0,
            finding: None,
            backlog,
            is_source_settled: false,
        })
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            source: self.source,
            list: &self.list,
            tally: self.tally,
            puzzle: self.attempt.as_ref().map(|attempt| &attempt.snapshot),
            search: match self.source {
                PuzzleSource::Missed if self.backlog.is_seeking_puzzles => SearchState::Running,
                _ => self.finding.as_ref().map_or(SearchState::Idle, SearchState::of),
            },
        }
    }

    /// The words of the puzzle that is set, to check a play while it is laid.
    pub fn words(&self) -> Option<&Lexicon> {
        self.attempt.as_ref().map(Attempt::words)
    }

    /// A command about the puzzle does nothing unless one is open.
    pub fn act(&mut self, command: Command) -> Result<(), PracticeError> {
        let open = self.attempt.as_mut().filter(|attempt| attempt.is_open());
        match (command, open) {
            (Command::Next, _) => self.set_next()?,
            (Command::ChooseSource(source), _) => {
                (self.source, self.is_source_settled) = (source, true);
                self.set_next()?;
            }
            (Command::PickList(list), _) => self.pick_list(&list)?,
            (Command::RefreshList, _) => self.refresh_list()?,
            (Command::Hide(word), _) => {
                if let Some(attempt) = &self.attempt {
                    self.coach.hide(&word, &attempt.keyed)?;
                    self.set_next()?;
                }
            }
            (Command::Hint, Some(attempt)) => attempt.give_hint(),
            (Command::Submit(play), Some(attempt)) => attempt.submit(play)?,
            (Command::ShowAnswer, Some(attempt)) => {
                attempt.give_up();
                self.save_try()?;
            }
            (Command::Hint | Command::Submit(_) | Command::ShowAnswer, None) => {}
        }
        Ok(())
    }

    /// Takes in a new puzzle, or the mark of a play.
    pub fn poll(&mut self) -> Result<(), PracticeError> {
        backlog::poll(&self.coach)?;
        let now = backlog::status(&self.coach);
        if std::mem::replace(&mut self.backlog, now) != now {
            self.take_collected()?;
        }
        if let Some(puzzle) = self.finding.as_mut().and_then(Job::poll) {
            self.begin(puzzle.into())?;
        }
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        let was_open = attempt.is_open();
        attempt.poll()?;
        if was_open && !attempt.is_open() {
            self.save_try()?;
        }
        Ok(())
    }

    fn take_collected(&mut self) -> Result<()> {
        self.tally = tally(&self.coach)?;
        if self.source != PuzzleSource::Missed || self.attempt.is_some() {
            return Ok(());
        }
        if self.tally.waiting == 0 && !self.backlog.is_seeking_puzzles && !self.is_source_settled {
            self.source = PuzzleSource::Bingos;
        }
        self.set_next()
    }

    fn set_next(&mut self) -> Result<()> {
        (self.attempt, self.finding) = (None, None);
        self.list = ListChoice::for_position(&self.coach, &self.fresh)?;
        match self.source {
            PuzzleSource::Missed => self.take_waiting(),
            PuzzleSource::Bingos => self.find(Goal::Bingo),
            PuzzleSource::Leaves => self.find(Goal::Leave),
            PuzzleSource::Spots => self.find(Goal::Spot),
            PuzzleSource::Endgames => self.find(Goal::Endgame),
        }
    }

    fn take_waiting(&mut self) -> Result<()> {
        let store = self.coach.database.store()?;
        for (id, puzzle) in store.waiting_crossword_puzzles(MOST_PASSED_OVER)? {
            // To the back of the queue, so that one that is skipped or can't be opened holds up no other.
            store.try_crossword_puzzle(id, false, self.coach.clock.timestamp())?;
            self.list = ListChoice::for_position(&self.coach, &puzzle.position)?;
            self.begin(puzzle)?;
            if self.attempt.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn find(&mut self, goal: Goal) -> Result<()> {
        let engine = self.coach.engine(self.list.required_name()?, &self.fresh)?.key;
        let task = FindPuzzle { engine, goal, seed: self.coach.seeds.draw() };
        self.finding = Some(self.coach.jobs.start(&task));
        Ok(())
    }

    /// Sets `puzzle`, unless it can't be set without a word that is withheld.
    fn begin(&mut self, puzzle: Puzzle) -> Result<()> {
        let keyed = self.coach.engine(self.list.required_name()?, &puzzle.position)?;
        let Some(puzzle) = suitable::adapted(puzzle, &keyed) else { return Ok(()) };
        (self.attempts_begun, self.is_source_settled) = (self.attempts_begun + 1, true);
        let jobs = self.coach.jobs.clone();
        self.attempt = Some(Attempt::new(puzzle, self.attempts_begun, keyed, jobs));
        Ok(())
    }

    fn pick_list(&mut self, list: &str) -> Result<()> {
        self.fresh = empty_position(&self.coach, list)?;
        let remembered = self.list.pick(&self.coach, list);
        match self.attempt.take() {
            Some(attempt) if self.source == PuzzleSource::Missed => self.begin(attempt.puzzle)?,
            _ => self.set_next()?,
        }
        remembered
    }

    fn refresh_list(&mut self) -> Result<()> {
        let position = self.attempt.as_ref().map_or(&self.fresh, |it| &it.puzzle.position);
        let before = self.list.name().map(str::to_owned);
        self.list.refresh(&self.coach, position)?;
        if self.list.name() != before.as_deref() {
            self.set_next()?;
        }
        Ok(())
    }

    /// Saves how the puzzle ended. A new one that was not solved thus joins those that come back.
    fn save_try(&mut self) -> Result<()> {
        let Some(Attempt { puzzle, snapshot, .. }) = &self.attempt else { return Ok(()) };
        let is_solved = snapshot.end.as_ref().is_some_and(|end| end.is_solved);
        let store = self.coach.database.store()?;
        let id = store.add_crossword_puzzle(puzzle)?;
        let saved = store.try_crossword_puzzle(id, is_solved, self.coach.clock.timestamp());
        self.tally = tally(&self.coach)?;
        Ok(saved?)
    }
}
