//! A run through a set of levels.
//!
//! It has a fixed time step: the game always advances by 1/120 of a second, whatever the display
//! does. So the same inputs give the same run.

mod balls;
mod brick;
mod deeds;
mod dry_spell;
mod event;
#[cfg(test)]
mod faults;
mod forecast;
mod hits;
mod moving;
mod power;
mod queries;
mod snapshot;
mod tally;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use tilery_tiles::Rng;

pub use self::balls::Ball;
pub use self::brick::Brick;
pub use self::event::Event;
pub(crate) use self::hits::Strike;
pub use self::power::{Capsule, Effect};
pub use self::snapshot::RestoreError;
use self::tally::Attempt;
pub use self::tally::Tally;
use crate::field::{Layout, STEPS_PER_SECOND};
use crate::things::{Carriers, ThingState};
use crate::{
    BrickKind, Cell, Difficulty, Grid, LevelSet, Paddle, PaddleKind, Part, PowerUp, Reach, Steer,
};

/// What the player chooses before a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// How hard it is.
    pub difficulty: Difficulty,
    /// What it is played with.
    pub paddle: PaddleKind,
}

impl Default for Options {
    fn default() -> Self {
        Self { difficulty: Difficulty::Normal, paddle: PaddleKind::Classic }
    }
}

/// What the player does during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// Moves the paddle.
    pub steer: Steer,
    /// Lets go of the balls on the paddle.
    pub launch: bool,
    /// Makes the balls fly faster.
    pub hurry: bool,
    /// How many percent faster than usual a key moves the paddle; below 0, slower.
    pub key_boost: i8,
}

impl Input {
    /// Steering, with or without a launch.
    pub fn new(steer: Steer, launch: bool) -> Self {
        Self { steer, launch, ..Self::default() }
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// A level is under way, or its ball waits on the paddle.
    Playing,
    /// A level is cleared, and the next follows in a moment.
    Cleared {
        /// The points awarded for it.
        bonus: u64,
        /// The steps until the next level.
        steps_left: u32,
    },
    /// The last level is behind.
    Won,
    /// The last life is gone.
    Lost,
}

/// A run. The same set, options, seed and inputs always give the same run.
#[derive(Clone, Debug)]
pub struct Game {
    set: Arc<LevelSet>,
    layout: Layout,
    state: State,
    events: Vec<Event>,
    /// The seeds that broke in this step.
    seeds: Vec<Cell>,
    /// The reach of the easiest brick left.
    easiest: Option<Reach>,
    /// Whether a level in a world is down to its last bricks.
    is_finale: bool,
    carriers: Carriers,
    /// Those of each thing. They follow from the state.
    parts: Vec<Vec<Part>>,
    /// The bosses that began a new phase in this step.
    shields_to_mend: Vec<usize>,
}

/// All that a snapshot holds. Times are in steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct State {
    options: Options,
    rng: Rng,
    phase: Phase,
    level: usize,
    /// Release 1 did not keep this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_level: Option<usize>,
    lives: u32,
    score: u64,
    destroyed: u64,
    cheated: bool,
    bricks: Grid<Option<Brick>>,
    paddle: Paddle,
    balls: Vec<Ball>,
    capsules: Vec<Capsule>,
    shots: Vec<Vec2>,
    effects: Vec<Effect>,
    /// Bricks broken since a ball last touched the paddle.
    combo: u32,
    /// Play time since the last serve.
    rally: u32,
    /// Play time since a brick last took lasting damage.
    dry_spell: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    things: Vec<ThingState>,
    /// Release 1 did not keep this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
}

const MAX_LIVES: u32 = 99;
/// The rest between a cleared level and the next.
const LEVEL_PAUSE: u32 = steps(2);

pub(crate) const fn steps(seconds: u32) -> u32 {
    seconds * STEPS_PER_SECOND
}

impl Game {
    /// A run that starts at the level with index `level`, or at the last if there is none.
    pub fn new(mut set: Arc<LevelSet>, level: usize, options: Options, seed: u64) -> Self {
        set.grow_past(level);
        let level = level.min(set.levels().len() - 1);
        let state = State {
            options,
            rng: Rng::from_seed(seed),
            phase: Phase::Playing,
            level,
            first_level: Some(level),
            lives: options.difficulty.spec().lives,
            score: 0,
            destroyed: 0,
            cheated: false,
            bricks: set.levels()[level].grid.map(|_| None),
            paddle: Paddle::centred(0.0),
            balls: Vec::new(),
            capsules: Vec::new(),
            shots: Vec::new(),
            effects: Vec::new(),
            combo: 0,
            rally: 0,
            dry_spell: 0,
            things: vec![ThingState::default(); set.levels()[level].things().len()],
            attempt: None,
        };
        let mut game = Self::from_state(set, state);
        game.state.paddle.width = game.wanted_paddle_width();
        game.start_level(level);
        game
    }

    fn from_state(set: Arc<LevelSet>, state: State) -> Self {
        let level = &set.levels()[state.level];
        let mut game = Self {
            layout: Layout::of_level(level),
            carriers: Carriers::of(level),
            parts: vec![Vec::new(); state.things.len()],
            set,
            state,
            events: Vec::new(),
            seeds: Vec::new(),
            easiest: None,
            is_finale: false,
            shields_to_mend: Vec::new(),
        };
        (0..game.parts.len()).for_each(|index| game.list_parts(index));
        game.survey_bricks();
        game
    }

    /// Advances by one step, [`STEPS_PER_SECOND`] of which make a second.
    pub fn step(&mut self, input: Input) {
        match &mut self.state.phase {
            Phase::Playing => self.play(input),
            Phase::Cleared { steps_left: 0, .. } => self.next_level(),
            Phase::Cleared { steps_left, .. } => {
                *steps_left -= 1;
                self.move_paddle(input);
            }
            Phase::Won | Phase::Lost => {}
        }
    }

    fn play(&mut self, input: Input) {
        let destroyed = self.state.destroyed;
        self.move_paddle(input);
        self.move_things();
        self.move_balls(input);
        self.move_shots();
        self.move_capsules();
        // Waiting with the ball on the paddle uses up nothing.
        if !self.is_waiting() {
            self.state.rally = self.state.rally.saturating_add(1);
            self.note_in_attempt(|attempt| attempt.steps = attempt.steps.saturating_add(1));
            self.let_things_act();
            self.run_effects();
            self.heal_bricks();
            self.help_in_dry_spell();
        }
        self.mend_shields();
        if self.state.destroyed != destroyed {
            self.sprout_seeds();
            self.check_for_clear();
        }
        if self.state.phase == Phase::Playing && self.state.balls.is_empty() {
            self.lose_life();
        }
    }

    fn move_paddle(&mut self, input: Input) {
        let steer = if self.is_active(PowerUp::Freeze) { Steer::Stay } else { input.steer };
        let (width, spec) = (self.wanted_paddle_width(), self.state.options.paddle.spec());
        let key_scale = 1.0 + f32::from(input.key_boost.max(-75)) / 100.0;
        self.state.paddle.advance(steer, (spec.speeds.0, spec.speeds.1 * key_scale), width);
    }

    fn wanted_paddle_width(&self) -> f32 {
        let Options { difficulty, paddle } = self.state.options;
        let scale = self.factor(PowerUp::Long, 1.5) * self.factor(PowerUp::Short, 2.0 / 3.0);
        paddle.spec().width * difficulty.spec().paddle_scale * scale
    }

    pub(crate) fn start_level(&mut self, index: usize) {
        self.set.grow_past(index);
        self.state.level = index;
        self.state.phase = Phase::Playing;
        self.state.dry_spell = 0;
        let (score_before, lives_before) = (self.state.score, self.state.lives);
        self.state.attempt = Some(Attempt { score_before, lives_before, ..Attempt::default() });
        self.state.things = vec![ThingState::default(); self.level().things().len()];
        self.lay_bricks();
        let events = std::mem::take(&mut self.events);
        *self = Self { events, ..Self::from_state(Arc::clone(&self.set), self.state.clone()) };
        self.clear_moving_parts();
        self.serve();
        self.events.push(Event::LevelStarted);
        self.check_for_clear();
    }

    pub(crate) fn next_level(&mut self) {
        match self.set.after(self.state.level) {
            Some(next) => self.start_level(next),
            None => self.end(Phase::Won),
        }
    }

    /// Ends the level if no brick is left. This looks at the bricks and keeps no count, so it
    /// can't go wrong when many break at once.
    fn check_for_clear(&mut self) {
        self.survey_bricks();
        if self.easiest.is_some() {
            return;
        }
        let was_empty = self.level().bricks().all(BrickKind::is_wall) && !self.level().has_boss();
        let before = self.state.score;
        self.award(if was_empty { 0 } else { 1000 + 250 * u64::from(self.state.lives) });
        self.clear_moving_parts();
        let bonus = self.state.score - before;
        self.state.phase = Phase::Cleared { bonus, steps_left: LEVEL_PAUSE };
        self.events.push(Event::LevelCleared);
    }

    fn lose_life(&mut self) {
        self.state.lives = self.state.lives.saturating_sub(1);
        self.note_in_attempt(|attempt| attempt.lives_lost = attempt.lives_lost.saturating_add(1));
        self.events.push(Event::LifeLost);
        self.clear_moving_parts();
        if self.state.lives == 0 { self.end(Phase::Lost) } else { self.serve() }
    }

    fn end(&mut self, phase: Phase) {
        self.clear_moving_parts();
        self.state.phase = phase;
        self.events.push(Event::Over);
    }

    /// Removes the balls, capsules and shots, and ends every effect.
    fn clear_moving_parts(&mut self) {
        self.state.balls.clear();
        self.state.capsules.clear();
        self.state.shots.clear();
        self.end_all_effects();
    }

    pub(crate) fn reset_ball_and_paddle(&mut self) {
        if self.state.phase == Phase::Playing {
            self.state.paddle = Paddle::centred(self.state.paddle.width);
            self.serve();
        }
    }

    pub(crate) fn add_life(&mut self) {
        self.state.lives = (self.state.lives + 1).min(MAX_LIVES);
    }

    /// Scores `points`, more or less according to the paddle.
    fn award(&mut self, points: u64) {
        let points = points * self.state.options.paddle.spec().score_percent / 100;
        self.state.score = self.state.score.saturating_add(points);
    }

    /// Marks the run as a cheat would, so that it is not ranked.
    #[doc(hidden)]
    pub fn mark_cheated(&mut self) {
        self.state.cheated = true;
    }
}
