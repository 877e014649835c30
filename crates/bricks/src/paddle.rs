//! The table of paddles, and how a paddle moves.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::field::{self, STEP};
use crate::sweep::{off_axis, unit_vector};
use crate::table::table;

/// A row of the table of paddles.
#[derive(Debug)]
#[non_exhaustive]
pub struct PaddleSpec {
    /// What the player calls it.
    pub name: &'static str,
    /// How it plays.
    pub help: &'static str,
    /// Its width in field units, before difficulty and power-ups.
    pub width: f32,
    /// Its top speed after a pointer, and under a key, in field units a second.
    pub(crate) speeds: (f32, f32),
    /// The angle from upright at which its very end returns the ball, in degrees.
    pub(crate) spread: f32,
    pub(crate) score_percent: u64,
    /// The seconds for which it holds each ball.
    pub(crate) grip: f32,
    /// The curve that it gives a ball at full tilt, in radians a second.
    pub(crate) spin: f32,
}

const CLASSIC: PaddleSpec = PaddleSpec {
    name: "Classic",
    help: "Even in every way",
    width: 124.0,
    speeds: (4200.0, 860.0),
    spread: 62.0,
    score_percent: 100,
    grip: 0.0,
    spin: 0.0,
};

table! {
    /// The paddle that a run is played with.
    PaddleKind: PaddleSpec {
        Classic => CLASSIC,
        Barge => PaddleSpec {
            name: "Barge", help: "Long but slow, with gentle angles; scores a fifth less",
            width: 180.0, speeds: (900.0, 640.0), spread: 46.0, score_percent: 80, ..CLASSIC
        },
        Dart => PaddleSpec {
            name: "Dart", help: "Short and quick, with sharp angles; scores half as much again",
            width: 84.0, speeds: (5000.0, 1080.0), spread: 72.0, score_percent: 150, ..CLASSIC
        },
        Catcher => PaddleSpec {
            name: "Catcher", help: "Holds each ball for a moment, so that you can carry it",
            width: 104.0, grip: 0.9, ..CLASSIC
        },
        Spinner => PaddleSpec {
            name: "Spinner", help: "Hit on the move, and the ball curves that way",
            width: 116.0, spin: 1.5, ..CLASSIC
        },
    }
}

/// Where the player wants the paddle to go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Steer {
    /// Nowhere.
    #[default]
    Stay,
    /// Left, as under a key.
    Left,
    /// Right, as under a key.
    Right,
    /// To this distance from the left wall, as after a pointer.
    To(f32),
}

/// The paddle in play. Its top is at [`field::PADDLE_TOP`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Paddle {
    /// Its centre.
    pub x: f32,
    /// Its centre a step ago.
    pub previous_x: f32,
    /// Its width now.
    pub width: f32,
    /// The seconds since it last moved.
    pub(crate) still: f32,
}

/// A tap moves the paddle a little, and a held key reaches full speed in this many seconds.
const KEY_RAMP: f32 = 0.11;
const GROWTH_SPEED: f32 = 300.0;

impl Paddle {
    pub(crate) fn centred(width: f32) -> Self {
        let x = field::WIDTH / 2.0;
        Self { x, previous_x: x, width, still: 0.0 }
    }

    pub(crate) fn velocity(&self) -> f32 {
        (self.x - self.previous_x) / STEP
    }

    pub(crate) fn advance(&mut self, steer: Steer, speeds: (f32, f32), wanted_width: f32) {
        let (pointer_speed, key_speed) = speeds;
        let keyed = |sign: f32| {
            let so_far = (self.velocity() * sign).max(key_speed * 0.25);
            sign * (so_far + key_speed * STEP / KEY_RAMP).min(key_speed)
        };
        let velocity = match steer {
            Steer::Left => keyed(-1.0),
            Steer::Right => keyed(1.0),
            Steer::To(x) if x.is_finite() => {
                ((x - self.x) / STEP).clamp(-pointer_speed, pointer_speed)
            }
            Steer::To(_) | Steer::Stay => 0.0,
        };
        self.width += (wanted_width - self.width).clamp(-GROWTH_SPEED * STEP, GROWTH_SPEED * STEP);
        self.previous_x = self.x;
        let half = self.width / 2.0;
        self.x = (self.x + velocity * STEP).clamp(half, field::WIDTH - half);
        self.still = if (self.x - self.previous_x).abs() > 0.01 { 0.0 } else { self.still + STEP };
    }

    /// Where `x` lies along the paddle, from -1 at its left end to 1 at its right.
    pub(crate) fn offset_of(&self, x: f32) -> f32 {
        ((x - self.x) / (self.width / 2.0)).clamp(-1.0, 1.0)
    }
}

impl PaddleSpec {
    /// The way that a ball leaves from `offset` along the paddle.
    pub(crate) fn rebound(&self, offset: f32) -> Vec2 {
        let Vec2 { x: cos, y: sin } = unit_vector(offset * self.spread.to_radians());
        off_axis(Vec2::new(sin, -cos), Vec2::NEG_Y)
    }
}
