//! Reading the high scores and the bests. Only a [`Run`](super::Run) adds to them.

use std::collections::BTreeMap;

use anyhow::Result;
use tilery_bricks::{Difficulty, LevelSet};
use tilery_store::bricks::{Best, HighScore};

use crate::database::Database;

#[derive(Clone)]
pub struct HighScores {
    database: Database,
}

impl HighScores {
    pub(super) fn new(database: Database) -> Self {
        Self { database }
    }

    /// Every high score, by set, difficulty and rank.
    pub fn all(&self) -> Result<Vec<HighScore>> {
        Ok(self.database.store()?.bricks_scores()?)
    }

    /// The most points that either campaign has given, at any difficulty.
    pub fn campaign_best(&self) -> Result<Option<u64>> {
        let built_in = self.all()?.into_iter().filter(|it| LevelSet::built_in(&it.set).is_some());
        Ok(built_in.map(|high| high.score).max())
    }

    /// The player's bests in the set called `set`, by the index of each level that they have cleared.
    pub fn bests(&self, set: &str, difficulty: Difficulty) -> Result<BTreeMap<usize, Best>> {
        Ok(self.database.store()?.bricks_bests(set, difficulty)?)
    }
}
