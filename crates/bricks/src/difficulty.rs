//! The table of difficulties.

use crate::table::table;

/// A row of the table of difficulties.
#[derive(Debug)]
#[non_exhaustive]
pub struct DifficultySpec {
    /// What the player calls it.
    pub name: &'static str,
    /// What it changes.
    pub help: &'static str,
    /// The lives that a run starts with.
    pub lives: u32,
    /// The speed of a served ball, in field units a second.
    pub(crate) speed: f32,
    pub(crate) paddle_scale: f32,
    /// How often bad power-ups hide in bricks, against the table's weights.
    pub(crate) bad_percent: usize,
}

table! {
    /// How hard a run is. Each has its own high scores.
    Difficulty: DifficultySpec {
        Easy => DifficultySpec {
            name: "Easy", help: "Five lives, a slow ball and a longer paddle",
            lives: 5, speed: 330.0, paddle_scale: 1.2, bad_percent: 40,
        },
        Normal => DifficultySpec {
            name: "Normal", help: "Three lives and a lively ball",
            lives: 3, speed: 420.0, paddle_scale: 1.0, bad_percent: 100,
        },
        Hard => DifficultySpec {
            name: "Hard", help: "Three lives, a fast ball, a shorter paddle and worse luck",
            lives: 3, speed: 520.0, paddle_scale: 0.85, bad_percent: 170,
        },
    }
}
