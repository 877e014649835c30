//! The rules of Bricks, Tilery's brick-breaker: levels, physics, power-ups and an autopilot.
//!
//! A [`Game`] advances in fixed steps, one [`Input`] each, and reports what happened as
//! [`Event`]s. It has no clock: a [`Pace`] turns the time between frames into steps.
//!
//! ```
//! use std::sync::Arc;
//! use tilery_bricks::{Autopilot, Game, LevelSet, Options, Phase};
//!
//! let set = LevelSet::read("tiny", "0 0 0\n1 2 1").unwrap().set;
//! let mut game = Game::new(Arc::new(set), 0, Options::default(), 7);
//! let mut pilot = Autopilot::default();
//! while !game.is_over() {
//!     game.step(pilot.input(&game));
//! }
//! assert_eq!((game.phase(), game.destroyed()), (Phase::Won, 3));
//! ```

mod autopilot;
mod brick;
mod cheat;
mod difficulty;
mod draft;
mod endless;
pub mod field;
mod game;
mod grid;
mod level;
mod level_set;
mod pace;
mod paddle;
mod person;
mod power_up;
mod reach;
mod read;
mod shape;
mod sweep;
mod table;
mod things;
mod trial;
mod world;

pub use autopilot::Autopilot;
pub use brick::{Behaviour, BrickKind, BrickSpec};
pub use cheat::{Cheat, CheatError, CheatSpec};
pub use difficulty::{Difficulty, DifficultySpec};
pub use draft::{Brush, Draft};
pub use game::{
    Ball, Brick, Capsule, Effect, Event, Game, Input, Options, Phase, RestoreError, Tally,
};
pub use glam::Vec2;
pub use grid::{Cell, Grid, MAX_SIDE};
pub use level::{Level, Slot};
pub use level_set::LevelSet;
pub use pace::Pace;
pub use paddle::{Paddle, PaddleKind, PaddleSpec, Steer};
pub use power_up::{Luck, PowerUp, PowerUpSpec};
pub use reach::Reach;
pub use read::{ReadError, Reading};
pub use shape::Shape;
pub use things::{Figure, Part, Thing, ThingKind, ThingSpec};
pub use trial::{Outcome, Trial};
pub use world::{World, WorldSpec};
