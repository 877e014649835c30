//! A player that has only the paddle and the launch button, like any other.

use glam::Vec2;

use crate::field::{self, CAPSULE, PADDLE_TOP, STEP, STEPS_PER_SECOND};
use crate::person::Person;
use crate::{Ball, Capsule, Figure, Game, Input, Luck, PowerUp, Steer};

/// Chooses each step's [`Input`] by looking at the game.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    /// Where the next ball comes down, and where along the paddle to take it.
    aim: Option<(f32, f32)>,
    /// Varies the returns for which no aim finds a brick.
    returns: u32,
    steps: u32,
    person: Option<Person>,
}

/// Where and in how many seconds something reaches the paddle's height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub x: f32,
    pub seconds: f32,
}

/// The places along the paddle that it tries, on each side of the middle.
const AIMS: i32 = 10;
const WIDEST_AIM: f32 = 0.85;
const LOOK_AHEAD: f32 = 2400.0;

impl Autopilot {
    /// One that reacts late and misjudges, as a person does. `seed` decides its errors.
    pub fn like_a_person(seed: u64) -> Self {
        Self { person: Some(Person::new(seed)), ..Self::default() }
    }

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
        let goal = match &mut self.person {
            Some(person) => person.goal(goal, game.ball_speed()),
            None => goal,
        };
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
        let widest = if self.person.is_some() { Person::WIDEST_AIM } else { WIDEST_AIM };
        let offsets = (-AIMS..=AIMS).map(|aim| aim as f32 / AIMS as f32 * widest);
        let best = offsets
            .filter(|offset| (half..=field::WIDTH - half).contains(&(ball.x - offset * half)))
            .filter_map(|offset| Some((path_to_brick(game, from, offset)?, offset)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        // Steps of the golden ratio spread evenly over the paddle.
        let varied = ((self.returns % 1000) as f32 * 0.618).fract() * 2.0 - 1.0;
        let offset = best.map_or(varied * widest, |(_, offset)| offset);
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

/// What would harm the paddle and is about to land, each with its width.
fn threats(game: &Game) -> impl Iterator<Item = (Arrival, f32)> {
    let strikes = game.parts().filter_map(|part| match part.figure {
        Figure::Warning(seconds) if seconds < 0.6 => {
            Some((Arrival { x: part.shape.centre.x, seconds }, part.shape.size().x))
        }
        _ => None,
    });
    strikes.chain(
        capsules(game, Luck::Bad).filter(|bad| bad.seconds < 0.2).map(|bad| (bad, CAPSULE.x)),
    )
}

/// `goal`, or a place beside it if something bad is about to land there and there is time.
fn dodge(game: &Game, goal: Arrival, interception: Option<Arrival>) -> Arrival {
    let paddle = game.paddle();
    let half = paddle.width / 2.0;
    let mut threats = threats(game).map(|(bad, width)| (bad, (paddle.width + width) / 2.0 + 10.0));
    let threat = threats.find(|(bad, clear)| {
        let (left, right) = (paddle.x.min(goal.x), paddle.x.max(goal.x));
        (left - clear..right + clear).contains(&bad.x)
    });
    let Some((threat, clear)) = threat else { return goal };
    let side = (paddle.x - threat.x).signum();
    let refuge = [threat.x + side * clear, threat.x - side * clear]
        .into_iter()
        .find(|x| (half..=field::WIDTH - half).contains(x))
        .map(|x| Arrival { x, seconds: threat.seconds });
    refuge.filter(|&refuge| has_time(game, refuge, interception)).unwrap_or(goal)
}
