//! Reading the high scores. Only a [`Run`](super::Run) adds one, as it ends.

use anyhow::Result;
use tilery_bricks::LevelSet;
use tilery_store::bricks::HighScore;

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

    /// The most points that the campaign has given, at any difficulty.
    pub fn campaign_best(&self) -> Result<Option<u64>> {
        let (campaign, all) = (LevelSet::campaign(), self.all()?);
        Ok(all.iter().filter(|high| high.set == campaign.name()).map(|high| high.score).max())
    }
}
