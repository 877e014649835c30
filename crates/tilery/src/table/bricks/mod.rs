//! A run of Bricks being played, and the sets of levels that there are to play.

pub mod library;

use std::rc::Rc;
use std::sync::Arc;

use jiff::Timestamp;
use tilery_bricks::field::STEPS_PER_SECOND;
use tilery_bricks::{Event, Game, Input, LevelSet};
use tilery_store::bricks::{Save, ScoreId};
use tilery_store::{Result, Store};

/// The most play that a crash can cost.
const SAVE_INTERVAL: u32 = 2 * STEPS_PER_SECOND;

pub struct Table {
    store: Rc<Store>,
    /// `None` for a play-test, and once the run's end is recorded.
    save: Option<Save>,
    game: Game,
    unsaved_steps: u32,
}

impl Table {
    /// A new run with the remembered options, in place of any other through `set`.
    pub fn start(store: &Rc<Store>, set: Arc<LevelSet>, level: usize, seed: u64) -> Result<Self> {
        let game = Game::new(set, level, store.bricks_options()?, seed);
        Ok(Self::seat(store, Some(store.start_bricks_run(&game)?), game))
    }

    /// The run in progress through the set called `set`, or with `None` the one played last.
    pub fn resume(store: &Rc<Store>, set: Option<&str>) -> Result<Option<Self>> {
        Ok(store.bricks_run(set)?.map(|(save, game)| Self::seat(store, Some(save), game)))
    }

    /// A run that is neither saved nor ranked.
    pub fn trial(store: &Rc<Store>, game: Game) -> Self {
        Self::seat(store, None, game)
    }

    fn seat(store: &Rc<Store>, save: Option<Save>, game: Game) -> Self {
        Self { store: store.clone(), save, game, unsaved_steps: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Advances one step, and returns what has happened since the last.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        self.game.step(input);
        let events: Vec<Event> = self.game.take_events().collect();
        let is_milestone = |event: &Event| matches!(event, Event::LevelStarted | Event::LifeLost);
        self.unsaved_steps += if events.iter().any(is_milestone) { SAVE_INTERVAL } else { 1 };
        events
    }

    /// Changes the run between steps, as a cheat does.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Game) -> T) -> T {
        self.unsaved_steps += SAVE_INTERVAL;
        action(&mut self.game)
    }

    pub fn is_save_due(&self) -> bool {
        self.unsaved_steps >= SAVE_INTERVAL
    }

    /// Saves the run, if it has changed.
    pub fn save(&mut self) -> Result<()> {
        if let Some(save) = self.save.filter(|_| self.unsaved_steps > 0) {
            self.save = Some(self.store.save_bricks_run(save, &self.game)?);
        }
        self.unsaved_steps = 0;
        Ok(())
    }

    /// Records the end of a run that is over, and returns its high score if it made one.
    pub fn end(&mut self) -> Result<Option<ScoreId>> {
        let Some(save) = self.save else { return Ok(None) };
        let score = self.store.end_bricks_run(save, &self.game, Timestamp::now())?;
        self.save = None;
        Ok(score)
    }
}
