//! Where a ranked run may start.

use std::collections::BTreeSet;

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
    pub fn contains(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Reached(reached) => index == 0 || reached.contains(&index),
        }
    }
}
