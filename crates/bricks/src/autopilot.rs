//! A player that has only the paddle and the launch button, like any other.

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use crate::field::{self, CAPSULE, PADDLE_TOP, STEP, STEPS_PER_SECOND};
use crate::{Ball, Capsule, Event, Game, Input, LevelSet, Luck, Options, PowerUp, Reach, Steer};

/// Chooses each step's [`Input`] by looking at the game.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    /// Where the next ball comes down, and where along the paddle to take it.
    aim: Option<(f32, f32)>,
    /// Varies the returns for which no aim finds a brick.
    returns: u32,
    steps: u32,
}

/// Where and in how many seconds something reaches the paddle's height.
#[derive(Clone, Copy)]
struct Arrival {
    x: f32,
    seconds: f32,
}

/// The places along the paddle that it tries, on each side of the middle.
const AIMS: i32 = 10;
const WIDEST_AIM: f32 = 0.85;
const LOOK_AHEAD: f32 = 2400.0;

impl Autopilot {
    /// What to do in the next step of `game`.
    pub fn input(&mut self, game: &Game) -> Input {
        self.steps = self.steps.wrapping_add(1);
        let paddle = game.paddle();
        let ball = (game.balls().iter().filter_map(|ball| arrival(game, ball)))
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let interception = ball.map(|ball| Arrival {
            x: ball.x - self.offset_for(game, ball) * paddle.width / 2.0,
            ..ball
        });
        let goal = capsule_to_catch(game, interception)
            .or(interception)
            .unwrap_or(Arrival { x: paddle.x, seconds: 1.0 });
        let goal = dodge(game, goal, interception);
        // Gliding to arrive early looks calmer than a jump, and leaves the same margin.
        let share = (STEP / (goal.seconds * 0.3).clamp(STEP, 0.12)).min(1.0);
        let mut x = paddle.x + (goal.x - paddle.x) * share;
        if game.is_active(PowerUp::Ghost) {
            x += if self.steps.is_multiple_of(2) { 0.5 } else { -0.5 };
        }
        Input::new(Steer::To(x), self.steps.is_multiple_of(STEPS_PER_SECOND / 2))
    }

    /// Where along the paddle to take `ball`, so that it meets a brick soonest.
    fn offset_for(&mut self, game: &Game, ball: Arrival) -> f32 {
        let known = self.aim.filter(|(x, _)| (x - ball.x).abs() < 2.0);
        if let Some((_, offset)) = known {
            return offset;
        }
        if ball.seconds > 0.7 {
            return 0.0;
        }
        self.returns = self.returns.wrapping_add(1);
        let half = game.paddle().width / 2.0;
        let from = Vec2::new(ball.x, PADDLE_TOP - game.layout().radius);
        let offsets = (-AIMS..=AIMS).map(|aim| aim as f32 / AIMS as f32 * WIDEST_AIM);
        let best = offsets
            .filter(|offset| (half..=field::WIDTH - half).contains(&(ball.x - offset * half)))
            .filter_map(|offset| Some((path_to_brick(game, from, offset)?, offset)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        // Steps of the golden ratio spread evenly over the paddle.
        let varied = ((self.returns % 1000) as f32 * 0.618).fract() * 2.0 - 1.0;
        let offset = best.map_or(varied * WIDEST_AIM, |(_, offset)| offset);
        self.aim = Some((ball.x, offset));
        offset
    }
}

/// The length of the path from `offset` along the paddle to a brick, if it leads to one.
fn path_to_brick(game: &Game, mut from: Vec2, offset: f32) -> Option<f32> {
    let mut length = 0.0;
    for waypoint in game.waypoints(from, game.options().paddle.spec().rebound(offset), LOOK_AHEAD) {
        length += std::mem::replace(&mut from, waypoint.at).distance(waypoint.at);
        if waypoint.on_target {
            return Some(length);
        }
    }
    None
}

/// Reckons with the side walls only. A rising ball is taken to come back from a little higher.
fn arrival(game: &Game, ball: &Ball) -> Option<Arrival> {
    let radius = game.layout().radius;
    let height = PADDLE_TOP - radius - ball.position.y;
    if ball.is_held() || height < -field::PADDLE_HEIGHT {
        return None;
    }
    if ball.direction.y <= 0.0 {
        return Some(Arrival { x: ball.position.x, seconds: 0.8 + height / game.ball_speed() });
    }
    let length = height.max(0.0) / ball.direction.y;
    // Unfolding: the ball flies straight on through mirror images of the field, and the place
    // where it lands is folded back into the real one.
    let span = field::WIDTH - 2.0 * radius;
    let unfolded = (ball.position.x - radius + ball.direction.x * length).rem_euclid(2.0 * span);
    let x = radius + span - (unfolded - span).abs();
    Some(Arrival { x, seconds: length / game.ball_speed() })
}

fn capsules(game: &Game, luck: Luck) -> impl Iterator<Item = Arrival> {
    let falling = game.capsules().iter().filter(move |capsule| {
        capsule.power_up.spec().luck == luck && capsule.position.y < field::FLOOR
    });
    falling.map(|capsule| Arrival {
        x: capsule.position.x,
        seconds: (PADDLE_TOP - CAPSULE.y / 2.0 - capsule.position.y).max(0.0) / Capsule::SPEED,
    })
}

/// Whether the paddle can be at `stop` and still make its `interception` of the ball.
fn has_time(game: &Game, stop: Arrival, interception: Option<Arrival>) -> bool {
    let speed = game.options().paddle.spec().speeds.0;
    interception.is_none_or(|interception| {
        stop.seconds + (interception.x - stop.x).abs() / speed + 0.08 < interception.seconds
    })
}

/// The next good capsule that there is time for.
fn capsule_to_catch(game: &Game, interception: Option<Arrival>) -> Option<Arrival> {
    capsules(game, Luck::Good)
        .filter(|&capsule| capsule.seconds < 1.0 && has_time(game, capsule, interception))
        .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
}

/// `goal`, or a place beside it if a bad capsule is about to land there and there is time.
fn dodge(game: &Game, goal: Arrival, interception: Option<Arrival>) -> Arrival {
    let paddle = game.paddle();
    let (half, clear) = (paddle.width / 2.0, (paddle.width + CAPSULE.x) / 2.0 + 10.0);
    let threat = capsules(game, Luck::Bad).find(|bad| {
        let (left, right) = (paddle.x.min(goal.x), paddle.x.max(goal.x));
        bad.seconds < 0.2 && (left - clear..right + clear).contains(&bad.x)
    });
    let Some(threat) = threat else { return goal };
    let side = (paddle.x - threat.x).signum();
    let refuge = [threat.x + side * clear, threat.x - side * clear]
        .into_iter()
        .find(|x| (half..=field::WIDTH - half).contains(x))
        .map(|x| Arrival { x, seconds: threat.seconds });
    refuge.filter(|&refuge| has_time(game, refuge, interception)).unwrap_or(goal)
}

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
}

impl Autopilot {
    /// Plays the level with index `level` from a fresh start, as fast as it can be computed.
    pub fn try_level(set: &Arc<LevelSet>, level: usize, options: Options, seed: u64) -> Trial {
        let mut game = Game::new(Arc::clone(set), level, options, seed);
        let mut pilot = Self::default();
        let mut trial =
            Trial { outcome: Outcome::Stalled, seconds: 0.0, lives_lost: 0, lightning: 0 };
        for step in 0..=30 * 60 * STEPS_PER_SECOND {
            trial.seconds = f64::from(step) / f64::from(STEPS_PER_SECOND);
            for event in game.take_events() {
                match event {
                    Event::LifeLost => trial.lives_lost += 1,
                    Event::Lightning(_) => trial.lightning += 1,
                    Event::LevelCleared => return Trial { outcome: Outcome::Cleared, ..trial },
                    Event::Over => return Trial { outcome: Outcome::Lost, ..trial },
                    _ => {}
                }
            }
            if game.blocked() == Some(Reach::Sealed) && game.move_on() {
                return Trial { outcome: Outcome::Skipped, ..trial };
            }
            game.step(pilot.input(&game));
        }
        trial
    }
}
