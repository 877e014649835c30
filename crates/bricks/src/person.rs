//! What makes a person worse than the autopilot: they act on what they saw a moment ago, and judge
//! a landing the less well the further the ball has still to fly.

use std::collections::VecDeque;

use tilery_tiles::Rng;

use crate::autopilot::Arrival;
use crate::field::STEPS_PER_SECOND;

/// A fifth of a second.
const DELAY: usize = STEPS_PER_SECOND as usize / 5;
/// The standard deviation of a judgement, in field units, and what each unit of flight adds to it.
const LEAST_ERROR: f32 = 6.0;
const ERROR_BY_FLIGHT: f32 = 0.15;

#[derive(Clone, Debug)]
pub(crate) struct Person {
    rng: Rng,
    /// What they have decided and not yet done, the oldest first.
    plans: VecDeque<Arrival>,
    /// The present misjudgement, in standard deviations, and the steps until they look again.
    error: (f32, usize),
}

impl Person {
    /// They keep further from the paddle's ends than the autopilot does.
    pub const WIDEST_AIM: f32 = 0.5;

    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::stream(seed, 1), plans: VecDeque::new(), error: (0.0, 0) }
    }

    /// Where they steer now, if the right place is `ideal`.
    pub fn goal(&mut self, ideal: Arrival, ball_speed: f32) -> Arrival {
        if self.error.1 == 0 {
            // The sum of three even chances is close to a normal distribution.
            let sum: f64 = (0..3).map(|_| self.rng.fraction() - 0.5).sum();
            self.error = (2.0 * sum as f32, DELAY);
        }
        self.error.1 -= 1;
        let spread = LEAST_ERROR + ERROR_BY_FLIGHT * ideal.seconds.min(1.0) * ball_speed;
        let plan = Arrival { x: ideal.x + self.error.0 * spread, ..ideal };
        self.plans.push_back(plan);
        if self.plans.len() > DELAY {
            self.plans.pop_front();
        }
        self.plans[0]
    }
}
