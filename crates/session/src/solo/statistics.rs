//! What all games of Solo add up to.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use tilery_solo::{LetterUse, Settings};
use tilery_store::solo::{GameId, PlayedWord, Score};

use super::snapshot::ComparedTurn;
use crate::database::Database;
use crate::platform::Clock;

pub struct Statistics {
    database: Database,
    clock: Rc<dyn Clock>,
}

/// One game, as it is looked up from the scores.
pub struct GameDetails {
    pub settings: Settings,
    pub score: u32,
    pub turns: Vec<ComparedTurn>,
}

impl Statistics {
    pub(super) fn new(database: Database, clock: Rc<dyn Clock>) -> Self {
        Self { database, clock }
    }

    /// The finished games, highest score first.
    pub fn scores(&self) -> Result<Vec<Score>> {
        Ok(self.database.store()?.solo_scores()?)
    }

    /// The settings of each finished game whose settings can be read.
    pub fn settings_by_game(&self) -> Result<HashMap<GameId, Arc<Settings>>> {
        Ok(self.database.store()?.solo_settings_by_game()?)
    }

    pub fn game(&self, id: GameId) -> Result<GameDetails> {
        let game = self.database.store()?.solo_game(id)?;
        let (settings, turns) = (game.settings().clone(), ComparedTurn::all_of(&game));
        Ok(GameDetails { settings, score: game.score(), turns })
    }

    pub fn best_score(&self) -> Result<Option<u32>> {
        Ok(self.database.store()?.solo_best_score()?)
    }

    /// Whether a finished game's `score` is one to congratulate the player on.
    pub fn is_best(&self, score: u32) -> Result<bool> {
        Ok(score > 0 && self.best_score()? == Some(score))
    }

    /// How many days in a row the daily game has been finished.
    pub fn streak(&self) -> Result<usize> {
        Ok(self.database.store()?.solo_streak(self.clock.today())?)
    }

    /// Every letter, fewest plays first.
    pub fn letters(&self) -> Result<Vec<LetterUse>> {
        Ok(self.database.store()?.solo_letters()?)
    }

    /// The words ever played that contain `search`, the latest first.
    pub fn words(&self, search: &str) -> Result<Vec<PlayedWord>> {
        Ok(self.database.store()?.solo_words(search)?)
    }

    /// Forgets the finished games and all counts. Games in progress stay.
    pub fn clear(&self) -> Result<()> {
        Ok(self.database.store()?.clear_solo_statistics(self.clock.today())?)
    }
}

/// The games in the order in which they ended, for a chart.
pub fn oldest_first(scores: &[Score]) -> Vec<&Score> {
    let mut games: Vec<&Score> = scores.iter().collect();
    games.sort_by_key(|game| (game.ended_at, game.id));
    games
}
