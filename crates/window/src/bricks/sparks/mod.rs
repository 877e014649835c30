//! Trails, shards, flashes and floating words: all that moves in the field and is not in the rules.

mod painting;
mod reactions;

use std::collections::VecDeque;

use egui::Color32;
use tilery_bricks::field::STEPS_PER_SECOND;
use tilery_bricks::{Event, Game, Vec2};
use tilery_tiles::Rng;

use super::look::BrickLook;

const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
const MOST_SPARKS: usize = 600;
const TRAIL_STEPS: u32 = 20;
/// A broken brick falls apart in this many columns and rows.
const SHARDS: (u8, u8) = (4, 2);

/// How much is drawn over the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Decoration {
    Full,
    /// For a player who has asked for less motion: only words appear, and nothing that decorates moves.
    WordsOnly,
}

enum Kind {
    /// One column and row of a brick, and how fast it spins.
    Shard(BrickLook, (u8, u8), f32),
    Ember(Color32),
    /// With its radii.
    Flash(Color32, Vec2),
    /// With the radius that it grows to.
    Ring(Color32, f32),
    Bolt,
    Words(String, Color32, Voice),
}

/// New words take the place of any in the same voice.
#[derive(Clone, Copy, PartialEq)]
enum Voice {
    Points,
    Aside,
    Shout,
}

struct Spark {
    kind: Kind,
    at: Vec2,
    velocity: Vec2,
    /// Below 0, it has yet to appear.
    age: f32,
    seconds: f32,
}

impl Spark {
    fn new(kind: Kind, at: Vec2, seconds: f32) -> Self {
        Self { kind, at, velocity: Vec2::ZERO, age: 0.0, seconds }
    }

    /// From 1 down to 0.
    fn life(&self) -> f32 {
        1.0 - self.age / self.seconds
    }
}

/// How far a ball flew in one step.
struct Stretch {
    step: u32,
    ends: [Vec2; 2],
    radius: f32,
}

pub struct Sparks {
    sparks: VecDeque<Spark>,
    trail: VecDeque<Stretch>,
    /// Those taken with full decoration.
    steps: u32,
    shake: f32,
    rng: Rng,
}

impl Default for Sparks {
    fn default() -> Self {
        Self {
            sparks: Default::default(),
            trail: Default::default(),
            steps: 0,
            shake: 0.0,
            rng: Rng::from_seed(0),
        }
    }
}

impl Sparks {
    /// Follows one step of `game`.
    pub fn step(&mut self, game: &Game, events: &[Event], decoration: Decoration) {
        self.advance(decoration);
        for &event in events {
            self.caption(game, event);
            if decoration == Decoration::Full {
                self.decorate(game, event);
            }
        }
        if decoration == Decoration::Full {
            let (step, radius) = (self.steps, game.layout().radius);
            let flying = game.balls().iter().filter(|ball| !ball.is_held());
            self.trail.extend(flying.map(|it| Stretch {
                step,
                ends: [it.previous, it.position],
                radius,
            }));
        }
    }

    /// Lets one step pass.
    pub fn advance(&mut self, decoration: Decoration) {
        let is_moving = decoration == Decoration::Full;
        self.steps += u32::from(is_moving);
        self.shake = (self.shake - 24.0 * STEP).max(0.0);
        self.sparks.retain_mut(|spark| {
            spark.age += STEP;
            if spark.age > 0.0 && is_moving {
                match spark.kind {
                    Kind::Shard(..) => spark.velocity.y += 760.0 * STEP,
                    Kind::Ember(_) => {
                        spark.velocity += (Vec2::Y * 140.0 - 2.5 * spark.velocity) * STEP
                    }
                    _ => {}
                }
                spark.at += spark.velocity * STEP;
            }
            spark.life() > 0.0
        });
        let is_old = |stretch: &mut Stretch| !is_moving || self.steps - stretch.step >= TRAIL_STEPS;
        while self.trail.pop_front_if(is_old).is_some() {}
    }

    fn add(&mut self, spark: Spark) {
        if self.sparks.len() == MOST_SPARKS {
            self.sparks.pop_front();
        }
        self.sparks.push_back(spark);
    }

    /// From -1 to 1.
    fn chance(&mut self) -> f32 {
        2.0 * self.rng.fraction() as f32 - 1.0
    }

    pub fn is_still(&self) -> bool {
        self.sparks.is_empty() && self.trail.is_empty() && self.shake == 0.0
    }

    /// The clock of what only decorates. It stands while the game does.
    pub fn seconds(&self) -> f32 {
        self.steps as f32 * STEP
    }

    /// How far the field is jolted.
    pub fn shake(&self) -> Vec2 {
        Vec2::from_angle(self.steps as f32 * 0.9) * self.shake * 0.6
    }
}
