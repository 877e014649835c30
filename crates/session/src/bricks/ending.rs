//! Where a run that is over stands among the high scores.

use tilery_store::bricks::{HighScore, ScoreId};
use tilery_store::{Result, Store};

use crate::wording::sentence;

/// A trial's is empty.
#[derive(Default)]
pub struct Ending {
    /// Why the end is not recorded yet. [`Command::RecordAgain`](super::Command) tries once more.
    pub problem: Option<String>,
    /// The high scores of the run's set and difficulty, best first.
    pub ranking: Vec<HighScore>,
    own: Option<ScoreId>,
    /// Whether the database refused the name as it was last given.
    is_name_unsaved: bool,
}

impl Ending {
    pub(super) fn new(recorded: Result<Option<ScoreId>>) -> Self {
        match recorded {
            Ok(own) => Self { own, ..Self::default() },
            Err(error) => Self { problem: Some(sentence(error)), ..Self::default() },
        }
    }

    /// The run's own high score, if it made one.
    pub fn own_score(&self) -> Option<&HighScore> {
        self.ranking.iter().find(|score| Some(score.id) == self.own)
    }

    /// The name shows in the ranking even if it can't be saved yet, so that typing goes on.
    pub(super) fn rename(&mut self, store: &Store, name: String) -> Result<()> {
        if let Some(own) = self.ranking.iter_mut().find(|score| Some(score.id) == self.own) {
            own.name = name;
        }
        self.save_name(store)
    }

    /// Fails unless the score and its name are then on the disk.
    pub(super) fn save_now(&mut self, store: &Store) -> Result<()> {
        let named = if self.is_name_unsaved { self.save_name(store) } else { Ok(()) };
        if self.own.is_some() {
            store.save_now()?;
        }
        named
    }

    fn save_name(&mut self, store: &Store) -> Result<()> {
        let Some(own) = self.own_score() else { return Ok(()) };
        let named = store.name_bricks_score(own.id, &own.name);
        self.is_name_unsaved = named.is_err();
        named
    }
}
