//! Levels that are made from a seed, each harder than the last.

mod extras;
mod patterns;

use tilery_tiles::Rng;

use crate::{Level, World};

const COLUMNS: usize = 15;
const ROWS: usize = 15;
const LEVELS_IN_A_WORLD: usize = 5;

const MOODS: [&str; 12] = [
    "Amber", "Broken", "Distant", "Hollow", "Idle", "Lost", "Painted", "Quiet", "Restless",
    "Silver", "Tangled", "Wild",
];
const PLACES: [&str; 12] = [
    "arches", "banners", "crossing", "garden", "gates", "harvest", "lanterns", "orchard",
    "ramparts", "steps", "terrace", "towers",
];

/// The chances for one level.
struct Dice {
    rng: Rng,
    /// From 0 at the first level towards 1, which it never reaches. It is a half at the 31st.
    hardness: f64,
}

impl Dice {
    /// True with a chance that grows from `easy` to `hard`.
    fn chance(&mut self, easy: f64, hard: f64) -> bool {
        self.rng.fraction() < easy + (hard - easy) * self.hardness
    }

    /// A number that grows from `easy` to `hard`, rounded up or down by chance.
    fn amount(&mut self, easy: usize, hard: usize) -> usize {
        easy + ((hard - easy) as f64 * self.hardness + self.rng.fraction()) as usize
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.below(items.len())]
    }
}

/// A level depends only on the seed and its own index.
pub(crate) fn level(seed: u64, index: usize) -> Level {
    let hardness = index as f64 / (index as f64 + 30.0);
    let mut dice = Dice { rng: Rng::stream(seed, index as u64), hardness };
    let mut level = Level::empty(COLUMNS, ROWS);
    level.name = format!("{} {}", dice.pick(&MOODS), dice.pick(&PLACES));
    level.world = Some(World::ALL[index / LEVELS_IN_A_WORLD % World::ALL.len()]);
    level.ball_speed = 80 + (hardness * 80.0) as u16;
    if (index + 1).is_multiple_of(2 * LEVELS_IN_A_WORLD) {
        extras::add_boss(&mut level, &mut dice);
    } else {
        let rows = patterns::draw(&mut level, &mut dice);
        extras::add(&mut level, rows, &mut dice);
    }
    level
}
