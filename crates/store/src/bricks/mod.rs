//! Runs of Bricks in progress, the levels reached, the bests, the high scores and the editor's drafts.

mod bests;
mod drafts;
mod runs;
mod scores;

pub use bests::Best;
#[doc(hidden)]
pub use drafts::DraftId;
pub use runs::Save;
pub use scores::{HighScore, ScoreId};

use tilery_bricks::Options;

use crate::{Result, Store};

const OPTIONS: &str = "bricks.options";

impl Store {
    /// The difficulty and paddle for the next run.
    pub fn bricks_options(&self) -> Result<Options> {
        Ok(self.preference(OPTIONS)?.unwrap_or_default())
    }

    /// Changes the difficulty and paddle for the next run. A run in progress keeps its own.
    pub fn set_bricks_options(&self, options: Options) -> Result<()> {
        self.set_preference(OPTIONS, &options)
    }
}

#[cfg(test)]
mod tests;
