//! Timing a turn.

use std::time::Duration;

use crate::platform::Moment;

pub struct Stopwatch {
    /// The time from before it was last started.
    banked: Duration,
    running_since: Option<Moment>,
}

impl Stopwatch {
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn start(&mut self, now: Moment) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Moment) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: Moment) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |start| now.since(start))
    }
}
