//! The saved games: listing them, starting one, and going on with one.

use std::rc::Rc;

use anyhow::Result;
use tilery_crossword::{Record, Seat, Setup};
use tilery_store::crossword::{GameId, GameSummary, PlayerRecord, SavedGame};

use super::finished::FinishedGame;
use super::session::{Session, Supplies};
use crate::database::Database;
use crate::engines::Engines;
use crate::jobs::Jobs;
use crate::platform::Clock;
use crate::seeds::Seeds;
use crate::word_lists::WordLists;

#[derive(Clone)]
pub struct Crossword {
    pub(super) database: Database,
    pub(super) supplies: Supplies,
}

pub enum Opened {
    InProgress(Box<Session>),
    Finished(Box<FinishedGame>),
}

impl Crossword {
    pub(crate) fn new(
        database: Database,
        word_lists: WordLists,
        engines: Engines,
        jobs: Jobs,
        clock: Rc<dyn Clock>,
        seeds: Seeds,
    ) -> Self {
        Self { database, supplies: Supplies { word_lists, engines, jobs, clock, seeds } }
    }

    /// Those in progress and then the finished ones, each with the latest first.
    pub fn games(&self) -> Result<Vec<GameSummary>> {
        Ok(self.database.store()?.crossword_games()?)
    }

    /// Only the former, which is quick however many there are of the latter.
    pub fn games_in_progress(&self) -> Result<Vec<GameSummary>> {
        Ok(self.database.store()?.crossword_games_in_progress()?)
    }

    /// How many games are finished, and the latest of them.
    pub fn finished_games(&self) -> Result<(u32, Option<GameId>)> {
        Ok(self.database.store()?.finished_crossword_games()?)
    }

    /// The game in progress that was played last.
    pub fn latest_in_progress(&self) -> Result<Option<GameId>> {
        Ok(self.database.store()?.latest_crossword_game()?)
    }

    /// The game that was played last, whether or not it is over.
    pub fn latest(&self) -> Result<Option<GameId>> {
        Ok(self.database.store()?.last_played_crossword_game()?.map(|(id, _)| id))
    }

    pub fn player_records(&self) -> Result<Vec<PlayerRecord>> {
        Ok(self.database.store()?.crossword_records()?)
    }

    pub fn delete(&self, id: GameId) -> Result<()> {
        Ok(self.database.store()?.delete_crossword_game(id)?)
    }

    /// A new game, beside any others in progress.
    pub fn start(&self, setup: Setup) -> Result<Session> {
        Session::start(setup, None, self.database.store()?, &self.supplies)
    }

    /// A new game that carries `record` on, after that many of its entries.
    pub fn play_on(&self, record: &Record, entries: usize, seats: Vec<Seat>) -> Result<Session> {
        self.start(Setup::from_record(seats, record, entries, self.supplies.seeds.draw())?)
    }

    /// A saved game as a session, even if it is over.
    pub fn resume(&self, id: GameId) -> Result<Session> {
        self.load(self.database.store()?.crossword_game(id)?)
    }

    /// A saved game. One that is over opens even without its word list.
    pub fn open(&self, id: GameId) -> Result<Opened> {
        let saved = self.database.store()?.crossword_game(id)?;
        Ok(match FinishedGame::of(saved.game()) {
            Some(finished) => Opened::Finished(finished.into()),
            None => Opened::InProgress(self.load(saved)?.into()),
        })
    }

    pub(super) fn load(&self, saved: SavedGame) -> Result<Session> {
        Session::load(saved, self.database.store()?, &self.supplies)
    }
}
