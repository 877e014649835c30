//! Sets of levels: the built-in ones, and what all have in common.

use std::sync::{Arc, LazyLock};

use crate::level::label;
use crate::{Level, endless};

/// Levels that are played one after another. There is at least one, and hidden ones come last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    name: String,
    levels: Vec<Level>,
    /// What its levels are made from, if they never end.
    endless_seed: Option<u64>,
}

impl LevelSet {
    /// The most levels that a file can hold.
    pub const MAX_LEVELS: usize = 10_000;

    /// A set of `levels`, unless there are none.
    pub fn new(name: &str, mut levels: Vec<Level>) -> Option<Self> {
        levels.sort_by_key(|level| level.hidden);
        (!levels.is_empty()).then(|| Self { name: label(name), levels, endless_seed: None })
    }

    /// The name of every [endless](Self::endless) set.
    pub const ENDLESS: &str = "Endless Run";

    /// The classic levels: every file in this crate's `levels` folder, in order of name.
    pub fn campaign() -> Arc<Self> {
        static SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
            embedded("Campaign", include_str!(concat!(env!("OUT_DIR"), "/levels.txt")))
        });
        Arc::clone(&SET)
    }

    /// The campaign through the worlds: every file in this crate's `worlds` folder, in order of name.
    pub fn worlds() -> Arc<Self> {
        static SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
            embedded("Four Worlds", include_str!(concat!(env!("OUT_DIR"), "/worlds.txt")))
        });
        Arc::clone(&SET)
    }

    /// The classic levels or the worlds, if `name` is theirs.
    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        [Self::campaign(), Self::worlds()].into_iter().find(|set| set.name == name)
    }

    /// The first `levels` that `seed` generates. A game adds more as it reaches them, up to
    /// [`Self::MAX_LEVELS`].
    pub fn endless(seed: u64, levels: usize) -> Self {
        let levels =
            (0..levels.clamp(1, Self::MAX_LEVELS)).map(|index| endless::level(seed, index));
        Self { name: Self::ENDLESS.to_owned(), levels: levels.collect(), endless_seed: Some(seed) }
    }

    /// The seed of an endless set.
    pub fn endless_seed(&self) -> Option<u64> {
        self.endless_seed
    }

    /// Makes sure that an endless set has a level after the one at `index`.
    pub(crate) fn grow_past(self: &mut Arc<Self>, index: usize) {
        let (known, wanted) = (self.levels.len(), index.saturating_add(2).min(Self::MAX_LEVELS));
        if let Some(seed) = self.endless_seed.filter(|_| known < wanted) {
            Arc::make_mut(self)
                .levels
                .extend((known..wanted).map(|index| endless::level(seed, index)));
        }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: label(name), ..self }
    }

    /// What the player calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its levels, in playing order.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level played after the one at `index`. The open levels and the hidden ones each end
    /// with a win.
    pub(crate) fn after(&self, index: usize) -> Option<usize> {
        (self.levels.get(index + 1)?.hidden == self.levels[index].hidden).then_some(index + 1)
    }
}

fn embedded(name: &str, text: &str) -> Arc<LevelSet> {
    Arc::new(LevelSet::read(name, text).expect("the built-in levels are valid").set)
}

impl From<Level> for LevelSet {
    fn from(level: Level) -> Self {
        Self { name: level.name.clone(), levels: vec![level], endless_seed: None }
    }
}
