//! The autopilot's try at one level, and what came of it.

use std::sync::Arc;

use serde::Serialize;

use crate::field::STEPS_PER_SECOND;
use crate::{Autopilot, Event, Game, LevelSet, Options, Reach};

/// How the autopilot's try at a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Only walls are left.
    Cleared,
    /// It ran out of lives.
    Lost,
    /// It took the game's offer of a way past bricks sealed in steel.
    Skipped,
    /// Thirty minutes of game time were not enough.
    Stalled,
}

/// The autopilot's try at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// How it ended.
    pub outcome: Outcome,
    /// The game time that it took.
    pub seconds: f64,
    /// The lives that it cost.
    pub lives_lost: u32,
    /// The bricks that lightning took in dry spells.
    pub lightning: u32,
    /// The points that it scored.
    pub score: u64,
    /// The game time in which three bricks or fewer were left, in a level with no boss.
    pub last_bricks_seconds: f64,
}

impl Autopilot {
    /// Plays the level with index `level` from a fresh start, as fast as it can be computed.
    pub fn try_level(set: &Arc<LevelSet>, level: usize, options: Options, seed: u64) -> Trial {
        Self::default().try_game(Game::new(Arc::clone(set), level, options, seed))
    }

    /// The same for the level that `game` is at.
    #[doc(hidden)]
    pub fn try_game(mut self, mut game: Game) -> Trial {
        let mut trial = Trial {
            outcome: Outcome::Stalled,
            seconds: 0.0,
            lives_lost: 0,
            lightning: 0,
            score: 0,
            last_bricks_seconds: 0.0,
        };
        let mut few_left_since = None;
        for step in 0..=30 * 60 * STEPS_PER_SECOND {
            trial.seconds = f64::from(step) / f64::from(STEPS_PER_SECOND);
            trial.score = game.score();
            trial.last_bricks_seconds = few_left_since.map_or(0.0, |since| trial.seconds - since);
            let mut has_broken = false;
            for event in game.take_events() {
                match event {
                    Event::BrickBroken { .. } => has_broken = true,
                    Event::LifeLost => trial.lives_lost += 1,
                    Event::Lightning(_) => trial.lightning += 1,
                    Event::LevelCleared => return Trial { outcome: Outcome::Cleared, ..trial },
                    Event::Over => return Trial { outcome: Outcome::Lost, ..trial },
                    _ => {}
                }
            }
            if has_broken && game.bricks_left() <= 3 && !game.level().has_boss() {
                few_left_since.get_or_insert(trial.seconds);
            }
            if game.blocked() == Some(Reach::Sealed) && game.move_on() {
                return Trial { outcome: Outcome::Skipped, ..trial };
            }
            game.step(self.input(&game));
        }
        trial
    }
}
