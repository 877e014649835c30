//! Starting runs and carrying on with them. Each set of levels has at most one run in progress.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use tilery_bricks::{Game, Level, LevelSet, Options, Phase};

use super::autosave::Autosave;
use super::demo::Demo;
use super::drafts::Drafts;
use super::high_scores::HighScores;
use super::library::Library;
use super::open_levels::OpenLevels;
use super::own_levels::OwnLevels;
use super::run::{Failure, Run};
use crate::database::Database;
use crate::files::Files;
use crate::platform::Clock;
use crate::seeds::Seeds;

#[derive(Clone)]
pub struct Bricks {
    pub library: Library,
    pub own_levels: OwnLevels,
    pub high_scores: HighScores,
    pub drafts: Drafts,
    database: Database,
    clock: Rc<dyn Clock>,
    seeds: Seeds,
}

/// What a menu says of a run in progress.
pub struct SavedRun {
    pub set: Arc<LevelSet>,
    pub level_index: usize,
    pub score: u64,
    /// A run keeps its own difficulty and paddle, whatever has been chosen since.
    pub options: Options,
}

impl Bricks {
    pub(crate) fn new(
        database: Database,
        files: Files,
        clock: Rc<dyn Clock>,
        seeds: Seeds,
    ) -> Self {
        let library = Library::new(files.clone());
        Self {
            own_levels: OwnLevels::new(library.clone(), files),
            library,
            high_scores: HighScores::new(database.clone()),
            drafts: Drafts::new(database.clone()),
            database,
            clock,
            seeds,
        }
    }

    /// The difficulty and paddle for the next run.
    pub fn options(&self) -> Result<Options> {
        Ok(self.database.store()?.bricks_options()?)
    }

    pub fn set_options(&self, options: Options) -> Result<()> {
        Ok(self.database.store()?.set_bricks_options(options)?)
    }

    /// Where a ranked run through the set called `set` may start.
    pub fn open_levels(&self, set: &str) -> Result<OpenLevels> {
        // Only the campaigns' levels must be earned.
        if LevelSet::built_in(set).is_none() {
            return Ok(OpenLevels::All);
        }
        Ok(OpenLevels::Reached(self.database.store()?.bricks_levels_reached(set)?))
    }

    /// A new run with the remembered options, in place of any other through `set`.
    pub fn start(&self, set: Arc<LevelSet>, level_index: usize) -> Result<Run> {
        self.start_with(set, level_index, self.options()?)
    }

    /// A new run like one that is over: from the start after a win or if it is endless, and else at
    /// the same level.
    pub fn start_again(&self, finished: &Run) -> Result<Run> {
        let game = finished.snapshot().game;
        let starts_over = game.phase() == Phase::Won || game.set().endless_seed().is_some();
        let level_index = if starts_over { 0 } else { game.level_index() };
        self.start_with(Arc::clone(game.set()), level_index, game.options())
    }

    fn start_with(&self, set: Arc<LevelSet>, level_index: usize, options: Options) -> Result<Run> {
        let seed = self.seeds.draw();
        let is_open = self.open_levels(set.name())?.contains(level_index);
        let mut game = Game::new(set, level_index, options, seed);
        // Only a cheat can have led to such a level, so a run from it counts as cheating too.
        if !is_open {
            game.mark_cheated();
        }
        let store = self.database.store()?;
        let save = store.start_bricks_run(&game)?;
        Ok(Run::saved_by(Autosave::new(store, self.clock.clone(), save), game))
    }

    /// The run in progress through the set called `set`, or with `None` the one played last.
    pub fn saved_run(&self, set: Option<&str>) -> Result<Option<SavedRun>> {
        let found = self.database.store()?.bricks_run(set)?;
        Ok(found.map(|(_, game)| SavedRun {
            set: Arc::clone(game.set()),
            level_index: game.level_index(),
            score: game.score(),
            options: game.options(),
        }))
    }

    /// Carries on with the run that [`Self::saved_run`] told of, after a countdown if a ball is in
    /// flight.
    pub fn resume(&self, set: Option<&str>) -> Result<Run> {
        let store = self.database.store()?;
        let (save, game) = store.bricks_run(set)?.ok_or(Failure::EndedElsewhere)?;
        Ok(Run::saved_by(Autosave::new(store, self.clock.clone(), save), game).counting_down())
    }

    /// A trial of a level from the editor.
    pub fn play_test(&self, level: Level) -> Run {
        let options = self.options().unwrap_or_default();
        Run::trial(Game::new(Arc::new(level.into()), 0, options, self.seeds.draw()))
    }

    /// A seed for an endless run, short enough to pass on to a friend.
    pub fn endless_seed(&self) -> u64 {
        self.seeds.fixed().unwrap_or_else(|| self.seeds.draw() % 1_000_000)
    }

    pub fn demo(&self, options: Options) -> Demo {
        Demo::new(options, self.seeds.draw())
    }
}
