//! Timing a turn.

use std::time::{Duration, Instant};

pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    /// Stopped, and showing `elapsed`.
    pub fn at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn run(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            *self = Self { banked: self.elapsed(), running_since: running.then(Instant::now) };
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.banked + self.running_since.map(|since| since.elapsed()).unwrap_or_default()
    }
}
