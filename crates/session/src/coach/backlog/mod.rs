//! Reviewing finished games in the background, each once.
//!
//! Every game gets a tally, which progress and the cards of missed words come from. The latest also get
//! their puzzles and their whole review. The backlog sleeps until a screen wakes it, and again once nothing
//! is left.

mod assess;
mod batch;
mod missed_plays;

use std::collections::VecDeque;

use anyhow::{Context, Result, bail};
use tilery_crossword::{Puzzle, Record};
use tilery_store::Store;
use tilery_store::crossword::SavedGame;
use tilery_store::crossword::reviews::{Source, Unreviewed, Version};

pub(crate) use assess::AssessGames;
pub(crate) use missed_plays::FindMissedPlays;

use super::progress::Tally;
use super::review::{self, Findings, Judged, ReviewGame};
use super::{Coach, ListChoice, digest};
use crate::household::Household;
use crate::jobs::Job;
use crate::portable::PuzzleData;
use assess::Assessment;
use batch::Batch;

/// A whole review takes some ten seconds of a processor, so an older game gets one when it is opened.
const REVIEWED_GAMES: u32 = 20;

#[derive(Default)]
pub(super) struct Backlog {
    /// What it is awake for.
    aim: Option<Aim>,
    /// The latest is last.
    untallied: Vec<Version>,
    /// How many have been tallied since it woke.
    tallied: usize,
    work: Option<Work>,
    /// The games whose search failed in this run.
    given_up: Vec<Source>,
    revision: u64,
}

/// What is wanted first.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Tallies,
    Puzzles,
}

enum Work {
    Tallies(Box<Batch>, Job<Vec<Assessment>>),
    Puzzles(Source, Job<Vec<PuzzleData>>),
    Report { source: Source, basis: i64, job: Job<Judged>, findings: Findings },
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    /// How many games wait for their tally.
    pub untallied: usize,
    /// Whether more missed plays may soon become puzzles.
    pub is_seeking_puzzles: bool,
    /// Whether anything is left to do.
    pub is_awake: bool,
    /// Changes whenever something has been saved.
    pub revision: u64,
}

/// Looks for what is to be done, and begins.
pub fn wake(coach: &Coach, aim: Aim) -> Result<()> {
    let store = coach.database.store()?;
    let backlog = &mut *coach.backlog.borrow_mut();
    // What can be worked out again must not add to the changes that wait in memory.
    if store.unsaved_because().is_some() {
        return Ok(());
    }
    if !matches!(backlog.work, Some(Work::Tallies(..))) {
        (backlog.untallied, backlog.tallied) = (store.untallied_crossword_games()?, 0);
    }
    let is_put_off =
        (aim == Aim::Puzzles && backlog.aim != Some(aim)) || !backlog.untallied.is_empty();
    backlog.work.take_if(|work| is_put_off && matches!(work, Work::Report { .. }));
    backlog.aim = Some(aim);
    backlog.advance(coach)
}

/// Saves what has been found, and starts on the next thing. After a failure it sleeps.
pub fn poll(coach: &Coach) -> Result<()> {
    coach.backlog.borrow_mut().advance(coach)
}

/// Leaves the processor to something else, until it is woken again.
pub fn pause(coach: &Coach) {
    coach.backlog.borrow_mut().sleep();
}

pub fn status(coach: &Coach) -> Status {
    let backlog = coach.backlog.borrow();
    let is_tallying = matches!(backlog.work, Some(Work::Tallies(..)));
    Status {
        untallied: backlog.untallied.len()
            + match &backlog.work {
                Some(Work::Tallies(batch, _)) => batch.len(),
                _ => 0,
            },
        is_seeking_puzzles: (is_tallying && backlog.tallied < REVIEWED_GAMES as usize)
            || matches!(backlog.work, Some(Work::Puzzles(..))),
        is_awake: backlog.aim.is_some(),
        revision: backlog.revision,
    }
}

/// Tallies every game now, for a command that may wait. `report` gets how many are done, and of how many.
pub fn tally_all(coach: &Coach, mut report: impl FnMut(usize, usize)) -> Result<()> {
    let store = coach.database.store()?;
    let mut waiting = store.untallied_crossword_games()?;
    let (all, mut running) = (waiting.len(), VecDeque::new());
    let mut done = 0;
    while done < all {
        while running.len() < coach.jobs.threads() && !waiting.is_empty() {
            let batch = Batch::take(coach, &mut waiting)?;
            running.push_back((coach.jobs.start(&batch.task), batch));
        }
        let Some((mut job, batch)) = running.pop_front() else { break };
        let found = job.wait().with_context(|| failure(&job))?;
        done += batch.len();
        batch.save(found, coach, &store)?;
        report(done, all);
    }
    Ok(())
}

/// The record of a game or a sheet, and its tally without the losses.
pub(super) fn load(store: &Store, source: Source) -> Result<(Record, Tally)> {
    let (record, saved) = match source {
        Source::Game(id) => {
            store.crossword_game(id).map(|saved| (saved.game().record(), Some(saved)))?
        }
        Source::Sheet(id) => {
            (store.crossword_sheet(id)?.context("the sheet is gone")?.record().clone(), None)
        }
    };
    let tally = Tally::of(&record, saved.as_ref().map(SavedGame::game));
    Ok((record, tally))
}

fn failure(job: &Job<Vec<Assessment>>) -> String {
    format!("the review of your games failed: {}", job.failure().unwrap_or("it was stopped"))
}

impl Backlog {
    fn sleep(&mut self) {
        (self.aim, self.work, self.untallied) = Default::default();
    }

    fn advance(&mut self, coach: &Coach) -> Result<()> {
        let result = self.save_finished_work(coach).and_then(|()| self.start_next(coach));
        if result.is_err() {
            self.sleep();
        }
        result
    }

    /// Saves the result of the work under way, if that has ended.
    fn save_finished_work(&mut self, coach: &Coach) -> Result<()> {
        let store = || coach.database.strict_store();
        match self.work.take() {
            None => return Ok(()),
            Some(Work::Tallies(batch, mut job)) => match job.poll() {
                Some(found) => {
                    self.tallied += batch.len();
                    batch.save(found, coach, &*store()?)?;
                }
                None if job.is_done() => bail!(failure(&job)),
                None => self.work = Some(Work::Tallies(batch, job)),
            },
            Some(Work::Puzzles(source, mut job)) => match job.poll() {
                Some(found) => {
                    let puzzles: Vec<Puzzle> = found.into_iter().map(Into::into).collect();
                    store()?.add_crossword_puzzles_from(source, &puzzles)?;
                }
                None if job.is_done() => self.given_up.push(source),
                None => self.work = Some(Work::Puzzles(source, job)),
            },
            Some(Work::Report { source, basis, mut job, mut findings }) => {
                findings.take_in(&mut job);
                if findings.is_whole() {
                    store()?.save_crossword_report(Some(source), basis, &findings)?;
                } else if job.is_done() {
                    self.given_up.push(source);
                } else {
                    self.work = Some(Work::Report { source, basis, job, findings });
                }
            }
        }
        self.revision += u64::from(self.work.is_none());
        Ok(())
    }

    fn start_next(&mut self, coach: &Coach) -> Result<()> {
        while self.work.is_none()
            && let Some(aim) = self.aim
        {
            let store = coach.database.store()?;
            let has_latest = self.untallied.is_empty()
                || (aim == Aim::Puzzles && self.tallied >= REVIEWED_GAMES as usize);
            let mut unreviewed = if has_latest {
                store.unreviewed_crossword_games(REVIEWED_GAMES)?
            } else {
                Vec::new()
            };
            unreviewed.retain(|game| !self.given_up.contains(&game.version.source));
            if let Some(game) = unreviewed.iter().rfind(|game| !game.has_puzzles) {
                self.start_search(coach, game)?;
            } else if !self.untallied.is_empty() {
                let batch = Batch::take(coach, &mut self.untallied)?;
                let job = coach.jobs.start(&batch.task);
                self.work = Some(Work::Tallies(batch.into(), job));
            } else if let Some(game) = unreviewed.last() {
                self.start_search(coach, game)?;
            } else {
                self.aim = None;
            }
        }
        Ok(())
    }

    /// For the puzzles of `game`, or for its report if it has those.
    fn start_search(&mut self, coach: &Coach, game: &Unreviewed) -> Result<()> {
        let (store, source) = (coach.database.store()?, game.version.source);
        let with_engine = |(record, tally): (Record, Tally)| {
            let list = ListChoice::for_position(coach, &record.start).ok()?;
            Some((batch::engine_for(coach, &list, &record)?, record, tally))
        };
        let Some((engine, record, tally)) = load(&store, source).ok().and_then(with_engine) else {
            self.given_up.push(source);
            return Ok(());
        };
        let seed = review::seed(&coach.seeds);
        self.work = Some(if game.has_puzzles {
            let basis = digest::basis_of_review(&record, &engine, seed);
            let job = coach.jobs.start(&ReviewGame { engine, record, seed, player: None });
            Work::Report { source, basis, job, findings: Findings::default() }
        } else {
            // A sheet may be of two strangers, whose slips are nobody's to practise.
            let (household, is_sheet) =
                (Household::load(&store)?, matches!(source, Source::Sheet(_)));
            let practises = |&at: &usize| {
                let seat = &tally.seats[at];
                seat.level.is_none() && (!is_sheet || household.owner(&seat.names).is_some())
            };
            let people = (0..tally.seats.len()).filter(practises).collect();
            Work::Puzzles(
                source,
                coach.jobs.start(&FindMissedPlays { engine, record, people, seed }),
            )
        });
        Ok(())
    }
}
