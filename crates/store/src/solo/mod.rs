//! Solo's settings, games and statistics.

mod counts;
mod games;
mod statistics;

pub use games::GameId;
pub use statistics::{PlayedWord, Score};

use tilery_solo::Settings;

use crate::{Result, Store};

const SETTINGS: &str = "solo.settings";

impl Store {
    /// The settings for the next game.
    pub fn solo_settings(&self) -> Result<Settings> {
        Ok(self.preference(SETTINGS)?.unwrap_or_default())
    }

    /// Changes the settings for the next game. A game in progress keeps its own.
    pub fn set_solo_settings(&self, settings: &Settings) -> Result<()> {
        self.set_preference(SETTINGS, settings)
    }
}
