//! Levels and sets of them, as their authors wrote them.

use std::sync::{Arc, LazyLock};

use crate::{BrickKind, Grid, PowerUp, Reach, reach};

/// What a level puts in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slot {
    /// The brick.
    pub brick: Option<BrickKind>,
    /// What that brick drops, or one that grows here later.
    pub power_up: Option<PowerUp>,
}

/// One screen of bricks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its title, which may be empty.
    pub name: String,
    /// Who made it, which may be empty.
    pub author: String,
    /// Whether it lies off the path from a set's first level to its last.
    pub hidden: bool,
    /// Its cells.
    pub grid: Grid<Slot>,
}

impl Level {
    /// The most characters that are kept of a name or an author.
    pub const MAX_NAME: usize = 60;

    /// A level without bricks.
    pub fn empty(columns: usize, rows: usize) -> Self {
        Self::new("", Grid::from_fn(columns, rows, |_| Slot::default()))
    }

    pub(crate) fn new(name: &str, grid: Grid<Slot>) -> Self {
        Self { name: label(name), author: String::new(), hidden: false, grid }
    }

    /// Its bricks, walls included.
    pub fn bricks(&self) -> impl Iterator<Item = BrickKind> {
        self.grid.iter().filter_map(|(_, slot)| slot.brick)
    }

    /// How a ball can get at each brick that must be broken; `None` for the other cells.
    pub fn reach(&self) -> Grid<Option<Reach>> {
        reach::reach_map(&self.grid.map(|slot| slot.brick))
    }
}

/// `text` as one short line that is safe to show anywhere.
pub(crate) fn label(text: &str) -> String {
    let shown = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    shown.take(Level::MAX_NAME).collect::<String>().trim().to_owned()
}

/// Levels that are played one after another. There is at least one, and hidden ones come last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    name: String,
    levels: Vec<Level>,
}

impl LevelSet {
    /// The most levels that a file can hold.
    pub const MAX_LEVELS: usize = 10_000;

    /// A set of `levels`, unless there are none.
    pub fn new(name: &str, mut levels: Vec<Level>) -> Option<Self> {
        levels.sort_by_key(|level| level.hidden);
        (!levels.is_empty()).then(|| Self { name: label(name), levels })
    }

    /// The built-in levels: every file in this crate's `levels` folder, in order of name.
    pub fn campaign() -> Arc<Self> {
        static CAMPAIGN: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
            let text = include_str!(concat!(env!("OUT_DIR"), "/campaign.txt"));
            Arc::new(LevelSet::read("Campaign", text).expect("the built-in levels are valid").set)
        });
        Arc::clone(&CAMPAIGN)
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

impl From<Level> for LevelSet {
    fn from(level: Level) -> Self {
        Self { name: level.name.clone(), levels: vec![level] }
    }
}
