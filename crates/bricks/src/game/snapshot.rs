//! A run as text, to be carried on later.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::balls::MAX_BALLS;
use super::power::{LONGEST_EFFECT, MAX_CAPSULES};
use super::{Game, LEVEL_PAUSE, MAX_LIVES, Phase, State};
use crate::field;
use crate::{BrickKind, LevelSet, PowerUp};

/// Raised when an older program could no longer read a snapshot rightly.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Snapshot<S> {
    version: u32,
    state: S,
}

/// Why a snapshot can't be carried on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// It has this version, which is not known here.
    #[error("it was saved by a newer Tilery (format {0})")]
    Newer(u32),
    /// It is not a snapshot of a run through this set.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl Game {
    /// The whole state of the run but its set of levels, as versioned JSON.
    pub fn snapshot(&self) -> String {
        serde_json::to_string(&Snapshot { version: VERSION, state: &self.state })
            .expect("the state has no map keys or other parts that JSON refuses")
    }

    /// The run that `snapshot` was taken of, which goes on exactly as it would have.
    pub fn restore(mut set: Arc<LevelSet>, snapshot: &str) -> Result<Self, RestoreError> {
        let damaged = |error: serde_json::Error| RestoreError::Damaged(error.to_string());
        let Snapshot { version, state: serde::de::IgnoredAny } =
            serde_json::from_str(snapshot).map_err(damaged)?;
        if version > VERSION {
            return Err(RestoreError::Newer(version));
        }
        let Snapshot::<State> { state, .. } = serde_json::from_str(snapshot).map_err(damaged)?;
        set.grow_past(state.level);
        if let Some(part) = state.impossible_part(&set) {
            return Err(RestoreError::Damaged(format!("it has impossible {part}")));
        }
        Ok(Self::from_state(set, state))
    }
}

impl State {
    fn impossible_part(&self, set: &LevelSet) -> Option<&'static str> {
        let far = Vec2::new(field::WIDTH, field::HEIGHT + field::CAPSULE.y);
        let is_inside = |point: Vec2| point.cmpge(Vec2::ZERO).all() && point.cmple(far).all();
        // A ball whose centre is on a wall would pass through it.
        let is_clear = |ball: Vec2| is_inside(ball - 1.0) && is_inside(ball + 1.0);
        let level = set.levels().get(self.level);
        let bricks = level.is_some_and(|level| self.bricks.is_shaped_like(&level.grid))
            && (self.bricks.iter().filter_map(|(_, brick)| *brick))
                .all(|brick| (1..=BrickKind::MAX_HITS).contains(&brick.hits));
        let balls = self.balls.len() <= MAX_BALLS
            && self.balls.iter().all(|ball| {
                is_clear(ball.position)
                    && is_inside(ball.previous)
                    && ball.direction.is_normalized()
                    && ball.spin.abs() < 10.0
                    && ball.hold.is_none_or(|hold| hold.offset.abs() <= 1.0)
            });
        let paddle = (20.0..field::WIDTH / 2.0).contains(&self.paddle.width)
            && is_inside(Vec2::X * self.paddle.x)
            && is_inside(Vec2::X * self.paddle.previous_x);
        let falling = self.capsules.iter().map(|capsule| &capsule.position);
        let power_ups = self.capsules.len() <= MAX_CAPSULES
            && self.effects.len() <= PowerUp::ALL.len()
            && falling.chain(&self.shots).all(|&point| is_inside(point));
        let timers = self.effects.iter().all(|effect| effect.steps_left <= LONGEST_EFFECT)
            && !matches!(self.phase, Phase::Cleared { steps_left, .. } if steps_left > LEVEL_PAUSE);
        let lives = self.lives <= MAX_LIVES && (self.lives > 0 || self.phase == Phase::Lost);
        let things = level.is_some_and(|level| level.things().len() == self.things.len());
        let start = self.first_level.is_none_or(|first| first < set.levels().len());
        [(start, "levels"), (bricks, "bricks"), (balls, "balls"), (paddle, "paddle measures")]
            .into_iter()
            .chain([
                (power_ups, "power-ups"),
                (timers, "timers"),
                (lives, "lives"),
                (things, "things"),
            ])
            .find_map(|(is_sound, part)| (!is_sound).then_some(part))
    }
}
