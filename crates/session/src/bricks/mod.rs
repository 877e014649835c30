//! A run of Bricks being played, and the sets of levels that there are to play.

mod kept_draft;
pub mod library;
mod open_levels;

use std::rc::Rc;
use std::sync::Arc;

use jiff::Timestamp;
use tilery_bricks::field::STEPS_PER_SECOND;
use tilery_bricks::{Event, Game, Input, LevelSet, Options, Phase};
use tilery_store::bricks::{Save, ScoreId};
use tilery_store::{Result, Store};

pub use self::kept_draft::KeptDraft;
pub use self::open_levels::OpenLevels;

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
        Self::start_with(store, set, level, store.bricks_options()?, seed)
    }

    /// A new run like this one, which is over: from the start after a win, else at the same level.
    pub fn again(&self, seed: u64) -> Result<Self> {
        let game = &self.game;
        let level = if game.phase() == Phase::Won { 0 } else { game.level_index() };
        Self::start_with(&self.store, Arc::clone(game.set()), level, game.options(), seed)
    }

    /// A run from a level that only a cheat has led to counts as cheating too.
    fn start_with(
        store: &Rc<Store>,
        set: Arc<LevelSet>,
        level: usize,
        options: Options,
        seed: u64,
    ) -> Result<Self> {
        let is_open = OpenLevels::of(store, set.name())?.contains(level);
        let mut game = Game::new(set, level, options, seed);
        if !is_open {
            game.mark_cheated();
        }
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

    /// The same, and fails unless the run is then on the disk.
    pub fn save_now(&mut self) -> Result<()> {
        self.save()?;
        if self.save.is_some() { self.store.save_now() } else { Ok(()) }
    }

    /// Whether the run as it stands is on the disk.
    pub fn is_saved(&self) -> bool {
        self.save.is_some() && self.unsaved_steps == 0 && self.store.unsaved_because().is_none()
    }

    /// After a conflict, gives this run up for the one that is now saved for its set, if any.
    pub fn take_replacement(&mut self) -> Result<Option<Self>> {
        self.save = None;
        Self::resume(&self.store, Some(self.game.set().name()))
    }

    /// Records the end of a run that is over, and returns its high score if it made one.
    pub fn end(&mut self) -> Result<Option<ScoreId>> {
        let Some(save) = self.save else { return Ok(None) };
        let score = self.store.end_bricks_run(save, &self.game, Timestamp::now())?;
        self.save = None;
        Ok(score)
    }
}
