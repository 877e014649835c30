//! How balls fly, bounce and sit on the paddle.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Game, Input, steps};
use crate::field::{self, PADDLE_TOP, STEP};
use crate::sweep::{Contact, LEAST_RISE, Surface, Sweep, bounced, off_axis, unit_vector};
use crate::{Figure, PowerUp};

/// A ball in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ball {
    /// Its centre.
    pub position: Vec2,
    /// Its centre a step ago.
    pub previous: Vec2,
    /// Where it is heading, or will when launched, as a vector of length 1.
    pub(crate) direction: Vec2,
    pub(super) hold: Option<Hold>,
    /// How fast its path curves to the right, in radians a second.
    pub(super) spin: f32,
    /// The steps since it last touched the paddle or did lasting damage.
    pub(super) idle: u32,
    /// The steps for which a bumper's kick still speeds it up.
    #[serde(default)]
    pub(super) kick: u8,
}

/// How a ball sits on the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hold {
    /// Where along the paddle, from -1 to 1.
    pub offset: f32,
    /// The seconds until the paddle lets go by itself, if it does.
    pub seconds_left: Option<f32>,
}

impl Ball {
    pub(super) fn flying(position: Vec2, direction: Vec2) -> Self {
        Self { position, previous: position, direction, hold: None, spin: 0.0, idle: 0, kick: 0 }
    }

    /// Whether it sits on the paddle.
    pub fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    /// Bends the path by the spin, which fades. The spin ends before the ball could fly level.
    fn curve(&mut self) {
        if self.spin == 0.0 {
            return;
        }
        let turned = unit_vector(self.spin * STEP).rotate(self.direction).normalize();
        self.spin *= 1.0 - SPIN_DECAY * STEP;
        self.direction = turned;
        if self.spin.abs() < 0.05 || turned.y.abs() < LEAST_RISE {
            self.spin = 0.0;
            self.direction = off_axis(turned, turned);
        }
    }
}

pub(super) const MAX_BALLS: usize = 50;
pub(super) const MAX_SPEED: f32 = 900.0;
/// A rally speeds the ball up by this share, reached after `SPEED_UP_TIME`.
const SPEED_UP: f32 = 0.35;
const SPEED_UP_TIME: u32 = steps(75);
const HURRY: f32 = 1.7;
/// A kick adds this share to a ball's speed, and fades over `KICK_STEPS`.
const KICK: f32 = 0.6;
const KICK_STEPS: u8 = 45;
const SPIN_DECAY: f32 = 1.3;
/// An idle ball first bounces a little off true, to break an orbit, and then is recalled.
const NUDGE_AFTER: u32 = steps(5);
pub(super) const RECALL_AFTER: u32 = steps(18);
/// A ball wedged so that it needs more bounces in one step waits for the next.
const MAX_CONTACTS: usize = 8;
const GHOST_DELAY: f32 = 0.3;

impl Game {
    /// The balls in play.
    pub fn balls(&self) -> &[Ball] {
        &self.state.balls
    }

    /// Whether every ball is on the paddle, so that the clock stands still.
    pub fn is_waiting(&self) -> bool {
        !self.state.balls.is_empty() && self.state.balls.iter().all(Ball::is_held)
    }

    /// Whether every ball is on the paddle, and none will leave it until it is launched.
    #[doc(hidden)]
    pub fn needs_launch(&self) -> bool {
        let stays = |ball: &Ball| ball.hold.is_some_and(|hold| hold.seconds_left.is_none());
        self.is_waiting() && self.state.balls.iter().all(stays)
    }

    /// Whether nothing will move until the player does something.
    pub fn is_at_rest(&self) -> bool {
        let state = &self.state;
        let is_calm = self.needs_launch()
            && state.capsules.is_empty()
            && state.shots.is_empty()
            && state.things.is_empty()
            && state.paddle.still > GHOST_DELAY
            && (state.paddle.width - self.wanted_paddle_width()).abs() < 0.01;
        is_calm || self.is_over()
    }

    /// The speed of every ball, in field units a second.
    pub(crate) fn ball_speed(&self) -> f32 {
        let rally = self.state.rally.min(SPEED_UP_TIME) as f32 / SPEED_UP_TIME as f32;
        let effects = self.factor(PowerUp::Slow, 2.0 / 3.0) * self.factor(PowerUp::Fast, 4.0 / 3.0);
        let level = f32::from(self.level().ball_speed) / 100.0;
        let served = self.state.options.difficulty.spec().speed * level;
        (served * (1.0 + SPEED_UP * rally) * effects).min(MAX_SPEED)
    }

    /// Whether the paddle is there; a ghost is not while it stands still.
    pub fn is_paddle_solid(&self) -> bool {
        self.state.paddle.still < GHOST_DELAY || !self.is_active(PowerUp::Ghost)
    }

    pub(super) fn serve(&mut self) {
        self.state.balls = vec![self.served_ball()];
        self.state.rally = 0;
        self.state.combo = 0;
    }

    fn served_ball(&mut self) -> Ball {
        let side = if self.state.rng.below(2) == 0 { -1.0 } else { 1.0 };
        let hold = Hold { offset: side * (0.2 + 0.2 * self.random_fraction()), seconds_left: None };
        let direction = self.state.options.paddle.spec().rebound(hold.offset);
        Ball { hold: Some(hold), ..Ball::flying(self.resting_place(hold.offset), direction) }
    }

    /// Where a ball rests at `offset` along the paddle.
    fn resting_place(&self, offset: f32) -> Vec2 {
        let (paddle, radius) = (&self.state.paddle, self.layout.radius);
        let x = paddle.x + offset * paddle.width / 2.0;
        Vec2::new(x.clamp(radius, field::WIDTH - radius), PADDLE_TOP - radius)
    }

    pub(super) fn random_fraction(&mut self) -> f32 {
        self.state.rng.fraction() as f32
    }

    pub(super) fn split_balls(&mut self) {
        for parent in self.state.balls.clone() {
            for turn in [-0.45, 0.45] {
                let direction = unit_vector(turn).rotate(parent.direction);
                let leaving = if parent.is_held() { Vec2::NEG_Y } else { direction };
                let direction = if direction.dot(leaving) > 0.0 { direction } else { leaving };
                if self.state.balls.len() < MAX_BALLS {
                    let ball = Ball::flying(parent.position, off_axis(direction, leaving));
                    self.state.balls.push(ball);
                }
            }
        }
    }

    pub(super) fn move_balls(&mut self, input: Input) {
        let distance = self.ball_speed() * STEP * if input.hurry { HURRY } else { 1.0 };
        for index in 0..self.state.balls.len() {
            let mut ball = self.state.balls[index];
            ball.previous = ball.position;
            match ball.hold {
                Some(hold) => self.carry(&mut ball, hold, input),
                None => self.fly(&mut ball, distance),
            }
            self.state.balls[index] = ball;
        }
        let gone = field::HEIGHT + self.layout.radius;
        let lost = self.state.balls.extract_if(.., |ball| ball.position.y > gone);
        self.events.extend(lost.map(|ball| Event::BallLost(ball.position)));
    }

    fn carry(&mut self, ball: &mut Ball, hold: Hold, input: Input) {
        ball.position = self.resting_place(hold.offset);
        let seconds_left = hold.seconds_left.map(|seconds| seconds - STEP);
        ball.hold = Some(Hold { seconds_left, ..hold });
        if input.launch || seconds_left.is_some_and(|seconds| seconds <= 0.0) {
            ball.hold = None;
            self.events.push(Event::Launched);
        }
    }

    /// Moves a ball `distance` along its path. It goes to the first contact, bounces, and goes on
    /// with the distance that is left.
    fn fly(&mut self, ball: &mut Ball, mut distance: f32) {
        ball.idle = ball.idle.saturating_add(1);
        if ball.idle > RECALL_AFTER {
            *ball = self.served_ball();
            return self.events.push(Event::Recalled);
        }
        ball.curve();
        self.draw_to_last_bricks(ball);
        distance *= 1.0 + KICK * f32::from(ball.kick.min(KICK_STEPS)) / f32::from(KICK_STEPS);
        ball.kick = ball.kick.saturating_sub(1);
        for _ in 0..MAX_CONTACTS {
            let Some(contact) = self.first_contact(ball, distance) else {
                ball.position += ball.direction * distance;
                break;
            };
            ball.position += ball.direction * contact.distance;
            distance -= contact.distance;
            self.collide(ball, contact);
            if ball.is_held() {
                return;
            }
        }
        self.push_out_of_paddle(ball);
    }

    fn first_contact(&self, ball: &Ball, distance: f32) -> Option<Contact> {
        let mut sweep = self.sweep(ball.position, ball.direction, distance);
        if self.is_paddle_solid() {
            let spans = |at: Vec2| self.is_over_paddle(at.x);
            sweep.face(Vec2::Y * PADDLE_TOP, Vec2::NEG_Y, Surface::Paddle, spans);
        }
        // A ball that was already sinking into the floor's place when it appeared is past saving.
        let is_above_floor = ball.position.y + self.layout.radius <= field::FLOOR + 0.01;
        if is_above_floor && self.is_active(PowerUp::Floor) {
            sweep.face(Vec2::Y * field::FLOOR, Vec2::NEG_Y, Surface::Edge, |_| true);
        }
        sweep.contact
    }

    /// A path tested against the walls, the ceiling, the bricks and the things.
    pub(super) fn sweep(&self, from: Vec2, direction: Vec2, distance: f32) -> Sweep {
        let mut sweep = Sweep::new(from, direction, distance, self.layout.radius);
        sweep.edges(self.layout.ceiling);
        sweep.bricks(|cell| self.is_still_brick(cell), &self.layout);
        for (thing, parts) in self.parts.iter().enumerate() {
            parts.iter().for_each(|part| sweep.part(part, thing));
        }
        sweep
    }

    fn is_over_paddle(&self, x: f32) -> bool {
        (x - self.state.paddle.x).abs() < self.state.paddle.width / 2.0 + self.layout.radius
    }

    /// Does to the ball and to the surface what their contact calls for.
    fn collide(&mut self, ball: &mut Ball, contact: Contact) {
        let mut scatter: f32 = if ball.idle > NUDGE_AFTER { 0.2 } else { 0.0 };
        match contact.surface {
            Surface::Paddle => return self.rebound(ball),
            Surface::Edge => self.events.push(Event::WallHit),
            Surface::Solid(figure, thing) => {
                let strike = match (figure, thing) {
                    (Figure::Brick(cell), _) => self.strike(cell),
                    (_, Some(thing)) => self.hit_thing(thing),
                    (_, None) => self.bounce_harmlessly(),
                };
                if strike.kicks {
                    ball.kick = KICK_STEPS;
                }
                if strike.lasting {
                    ball.idle = 0;
                }
                if strike.passes {
                    return;
                }
                scatter = scatter.max(strike.scatter);
            }
        }
        ball.spin = 0.0;
        ball.direction = bounced(ball.direction, contact.normal);
        if scatter > 0.0 {
            let turn = unit_vector((self.random_fraction() * 2.0 - 1.0) * scatter);
            let turned = turn.rotate(ball.direction);
            if turned.dot(contact.normal) > 0.1 {
                ball.direction = off_axis(turned, contact.normal);
            }
        }
    }

    /// Puts out a ball that the paddle's end ran into, or that ran into it. It goes on top unless
    /// it is nearly past, so it can never be pinched against a wall.
    fn push_out_of_paddle(&mut self, ball: &mut Ball) {
        let radius = self.layout.radius;
        let inside = PADDLE_TOP - radius + 0.01..field::FLOOR + radius;
        let overlaps = inside.contains(&ball.position.y) && self.is_over_paddle(ball.position.x);
        if !overlaps || !self.is_paddle_solid() {
            return;
        }
        if ball.position.y <= field::FLOOR {
            self.rebound(ball);
        } else {
            ball.position.y = inside.end;
        }
    }

    /// Returns a ball from the paddle. Its angle depends on where it lands, and not on how it came.
    fn rebound(&mut self, ball: &mut Ball) {
        let spec = self.state.options.paddle.spec();
        let offset = self.state.paddle.offset_of(ball.position.x);
        ball.position.y = PADDLE_TOP - self.layout.radius;
        ball.direction = spec.rebound(offset);
        ball.idle = 0;
        ball.hold = if self.is_active(PowerUp::Sticky) {
            Some(Hold { offset, seconds_left: None })
        } else {
            (spec.grip > 0.0).then_some(Hold { offset, seconds_left: Some(spec.grip) })
        };
        let tilt = (self.state.paddle.velocity() / 600.0).clamp(-1.0, 1.0);
        ball.spin = if ball.is_held() { 0.0 } else { spec.spin * tilt };
        self.state.combo = 0;
        self.events.push(Event::PaddleHit(ball.position));
    }
}
