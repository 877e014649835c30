//! A level, as its author wrote it.

use std::ops::RangeInclusive;

use crate::things::Carriers;
use crate::{BrickKind, Grid, PowerUp, Reach, Thing, ThingKind, World, reach};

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
    /// Where it is set, unless it is a classic one.
    pub world: Option<World>,
    pub(crate) ball_speed: u16,
    pub(crate) things: Vec<Thing>,
}

impl Level {
    /// The most characters that are kept of a name or an author.
    pub const MAX_NAME: usize = 60;
    /// The most things that one can have.
    pub const MAX_THINGS: usize = 32;
    /// The speeds that one can give its ball.
    pub const BALL_SPEEDS: RangeInclusive<u16> = 50..=200;

    /// A level without bricks.
    pub fn empty(columns: usize, rows: usize) -> Self {
        Self::new("", Grid::from_fn(columns, rows, |_| Slot::default()))
    }

    pub(crate) fn new(name: &str, grid: Grid<Slot>) -> Self {
        Self {
            name: label(name),
            author: String::new(),
            hidden: false,
            grid,
            world: None,
            ball_speed: 100,
            things: Vec::new(),
        }
    }

    /// Its bricks, walls included.
    pub fn bricks(&self) -> impl Iterator<Item = BrickKind> {
        self.grid.iter().filter_map(|(_, slot)| slot.brick)
    }

    /// How a ball can get at each brick that must be broken; `None` for the other cells.
    pub fn reach(&self) -> Grid<Option<Reach>> {
        reach::reach_map(&self.grid.map(|slot| slot.brick), &self.things, &Carriers::of(self))
    }

    /// How fast its ball is, in percent of the difficulty's speed.
    pub fn ball_speed(&self) -> u16 {
        self.ball_speed
    }

    /// All that it has beside still bricks.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Whether it ends when a boss is beaten, and not when its bricks are gone.
    pub fn has_boss(&self) -> bool {
        self.things.iter().any(|thing| thing.boss_hits().is_some())
    }

    /// The time that earns a star. It follows from the hits that the level takes, and from what bars
    /// the way to them.
    pub fn par_seconds(&self) -> u32 {
        let bricks = self.bricks().filter(|kind| !kind.is_wall());
        let hits: u32 = bricks.map(|kind| u32::from(kind.spec().hits)).sum();
        let boss_hits: u32 = self.things.iter().filter_map(Thing::boss_hits).map(u32::from).sum();
        let barriers = [ThingKind::Gate, ThingKind::Switch];
        let delays =
            self.things.iter().filter(|thing| barriers.contains(&thing.kind)).count() as u32;
        (25 + hits * 2 / 3 + 4 * boss_hits + 5 * delays).next_multiple_of(5)
    }
}

/// `text` as one short line that is safe to show anywhere.
pub(crate) fn label(text: &str) -> String {
    let shown = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    shown.take(Level::MAX_NAME).collect::<String>().trim().to_owned()
}
