//! Keeps a run in the database as it is played.

use std::rc::Rc;

use tilery_bricks::Game;
use tilery_bricks::field::STEPS_PER_SECOND;
use tilery_store::bricks::{Best, HighScore, Save, ScoreId};
use tilery_store::{Result, Store};

use crate::platform::Clock;

/// The most play that a crash can cost, in steps.
const SAVE_INTERVAL: u32 = 2 * STEPS_PER_SECOND;

/// Each write fails with [`Conflict`](tilery_store::Error::Conflict) if another copy of the program
/// or an import has changed the run since the last.
pub(super) struct Autosave {
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    /// `None` once the run has ended, or has been given up after a conflict.
    save: Option<Save>,
    unsaved_steps: u32,
}

impl Autosave {
    pub fn new(store: Rc<Store>, clock: Rc<dyn Clock>, save: Save) -> Self {
        Self { store, clock, save: Some(save), unsaved_steps: 0 }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn count_step(&mut self) {
        self.unsaved_steps += 1;
    }

    /// For a change that should not wait, such as a lost life.
    pub fn make_due(&mut self) {
        self.unsaved_steps += SAVE_INTERVAL;
    }

    pub fn save_if_due(&mut self, game: &Game) -> Result<()> {
        if self.unsaved_steps >= SAVE_INTERVAL { self.save_changes(game) } else { Ok(()) }
    }

    /// Fails unless the run is then on the disk.
    pub fn save_now(&mut self, game: &Game) -> Result<()> {
        self.save_changes(game)?;
        if self.save.is_some() { self.store.save_now() } else { Ok(()) }
    }

    fn save_changes(&mut self, game: &Game) -> Result<()> {
        if let Some(save) = self.save
            && self.unsaved_steps > 0
        {
            self.save = Some(self.store.save_bricks_run(save, game)?);
        }
        self.unsaved_steps = 0;
        Ok(())
    }

    /// Whether the run as it stands is on the disk.
    pub fn is_saved(&self) -> bool {
        self.save.is_some() && self.unsaved_steps == 0 && self.store.unsaved_because().is_none()
    }

    /// After a conflict, gives `game` up for the run that is now saved for its set, if any.
    pub fn take_replacement(&mut self, game: &Game) -> Result<Option<(Self, Game)>> {
        self.save = None;
        let found = self.store.bricks_run(Some(game.set().name()))?;
        Ok(found
            .map(|(save, game)| (Self::new(self.store.clone(), self.clock.clone(), save), game)))
    }

    /// Records the end of a run that is over, and returns its high score if it made one.
    pub fn end(&mut self, game: &Game) -> Result<Option<ScoreId>> {
        let Some(save) = self.save else { return Ok(None) };
        let score = self.store.end_bricks_run(save, game, self.clock.timestamp())?;
        self.save = None;
        Ok(score)
    }

    /// The best so far at the level that `game` is at.
    pub fn best(&self, game: &Game) -> Result<Option<Best>> {
        let bests = self.store.bricks_bests(game.set().name(), game.options().difficulty)?;
        Ok(bests.get(&game.level_index()).copied())
    }

    /// The high scores that `game` competes with, best first.
    pub fn ranking(&self, game: &Game) -> Result<Vec<HighScore>> {
        self.store.bricks_ranking(game.set().name(), game.options().difficulty)
    }
}
