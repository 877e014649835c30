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

    pub fn start(&mut self) {
        self.running_since.get_or_insert_with(Instant::now);
    }

    pub fn stop(&mut self) {
        *self = Self::at(self.elapsed());
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        self.banked + self.running_since.map(|since| since.elapsed()).unwrap_or_default()
    }
}
