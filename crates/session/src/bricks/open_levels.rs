//! Where a ranked run may start.

use std::collections::BTreeSet;

use tilery_bricks::LevelSet;
use tilery_store::{Result, Store};

pub enum OpenLevels {
    All,
    /// The first, and those with these indexes.
    Reached(BTreeSet<usize>),
}

impl Default for OpenLevels {
    fn default() -> Self {
        Self::Reached(BTreeSet::new())
    }
}

impl OpenLevels {
    /// Only the campaign's levels must be earned.
    pub fn of(store: &Store, set: &str) -> Result<Self> {
        if set != LevelSet::campaign().name() {
            return Ok(Self::All);
        }
        Ok(Self::Reached(store.bricks_levels_reached(set)?))
    }

    pub fn contains(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Reached(reached) => index == 0 || reached.contains(&index),
        }
    }
}
