//! Keeping the session and the store in step, even when another copy of the program writes there.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tilery_crossword::{Game, Setup};
use tilery_store::crossword::SavedGame;
use tilery_store::{Error, Store};

use super::{Search, Session, Stopwatch, Supplies, Uncovered, words};
use crate::crossword::command::Failure;
use crate::crossword::score_sheet::ScoreSheet;
use crate::vocabulary::Vocabulary;

impl Session {
    /// A new game, beside any others in progress. `family` is a choice of family words for it alone.
    pub(in crate::crossword) fn start(
        setup: Setup,
        family: Option<bool>,
        store: Rc<Store>,
        supplies: &Supplies,
    ) -> Result<Self> {
        let words = words::open(&supplies.word_lists, &setup, family)?;
        let saved = store.start_crossword_game(Game::new(setup)?, supplies.clock.timestamp())?;
        if let Some(is_on) = family {
            store.set_crossword_family_words(saved.id(), is_on)?;
        }
        Self::new(saved, words, store, supplies)
    }

    pub(in crate::crossword) fn load(
        saved: SavedGame,
        store: Rc<Store>,
        supplies: &Supplies,
    ) -> Result<Self> {
        let family = store.crossword_family_words(saved.id())?;
        let words = words::open(&supplies.word_lists, saved.game().setup(), family)
            .context("this game needs its word list; import it again to play on")?;
        Self::new(saved, words, store, supplies)
    }

    fn new(
        saved: SavedGame,
        words: Vocabulary,
        store: Rc<Store>,
        supplies: &Supplies,
    ) -> Result<Self> {
        Ok(Self {
            supplies: supplies.clone(),
            sheet: Arc::new(ScoreSheet::of_game(saved.game())),
            stopwatch: Stopwatch::stopped_at(saved.turn_time()),
            turn_time_saved: saved.turn_time(),
            search: Search::NotBegun,
            least_thinking_time: Duration::ZERO,
            uncovered: Uncovered::Nothing,
            sharing: None,
            is_helped: store.is_crossword_game_assisted(saved.id())?,
            hint_steps: 0,
            is_undo_harmless: false,
            is_gone: false,
            store,
            saved,
            words,
        })
    }

    /// Saves `next`, and only then makes it the game. A new turn begins, with its clock stopped.
    pub(super) fn commit(&mut self, next: Game) -> Result<(), Failure> {
        let now = self.supplies.clock.timestamp();
        let written = self.store.save_crossword_game(&mut self.saved, next, now);
        written.map_err(|error| self.recover_from(error))?;
        self.sheet = Arc::new(ScoreSheet::of_game(self.game()));
        self.stopwatch = Stopwatch::stopped_at(Duration::ZERO);
        self.turn_time_saved = Duration::ZERO;
        self.search = Search::NotBegun;
        self.hint_steps = 0;
        self.is_undo_harmless = false;
        self.await_sight_of_turn();
        Ok(())
    }

    /// Fails, and catches up, if the store no longer has the game as it is here.
    pub(super) fn check_unchanged(&mut self) -> Result<(), Failure> {
        match self.store.crossword_game(self.id()) {
            Ok(stored) if stored.game() == self.game() => Ok(()),
            Ok(_) | Err(Error::NotFound(_)) => Err(self.reload()),
            Err(error) => Err(error.into()),
        }
    }

    /// Catches up if a write failed because of a conflict, and says what `error` means for the player.
    pub(super) fn recover_from(&mut self, error: Error) -> Failure {
        match error {
            Error::Conflict => self.reload(),
            other => other.into(),
        }
    }

    fn reload(&mut self) -> Failure {
        let load = || -> Result<Self> {
            Self::load(self.store.crossword_game(self.id())?, self.store.clone(), &self.supplies)
        };
        match load() {
            Ok(stored) => {
                let (uncovered, least_thinking_time) = (self.uncovered, self.least_thinking_time);
                let sharing = self.sharing.take();
                *self = Self { uncovered, least_thinking_time, sharing, ..stored };
                self.await_sight_of_turn();
                self.cover_racks();
                Failure::Changed
            }
            Err(cause) => {
                self.is_gone = true;
                Failure::Gone(cause)
            }
        }
    }
}
