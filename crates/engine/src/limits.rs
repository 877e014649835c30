//! How long a search may take. This is the only part of the engine that reads a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// The seed and the bounds of a search. It ends at the first bound that it meets.
///
/// With a sample limit and no time, the result is the same on any number of threads.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The source of every random choice.
    pub seed: u64,
    /// The most time to take.
    pub time: Option<Duration>,
    /// The most samples to simulate. An endgame search gets a like amount of work.
    pub samples: Option<u64>,
    /// Ends the search from another thread.
    pub stop: Stop,
}

impl Limits {
    /// That seed, and no bounds.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The same, within `time`.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, within that many samples.
    #[must_use]
    pub fn with_samples(self, samples: u64) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// The same, within the champion's usual three seconds if neither time nor samples are bounded.
    #[must_use]
    pub fn or_usual_time(self) -> Self {
        const USUAL: Duration = Duration::from_secs(3);
        if self.time.is_none() && self.samples.is_none() { self.with_time(USUAL) } else { self }
    }

    /// The same, until `stop` is raised.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }
}

/// A flag that ends a search early, with the best that it has found. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Ends every search that was given this flag.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::raise`] has been called.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// [`Limits`] with the clock running.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub seed: u64,
    pub samples: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub(crate) fn start(limits: &'a Limits) -> Self {
        Self {
            seed: limits.seed,
            samples: limits.samples.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop: &limits.stop,
        }
    }

    /// One of `parts` equal parts of the samples, and of the time that is left.
    pub(crate) fn part(self, parts: u32) -> Self {
        let sooner = |deadline: Instant| {
            let now = Instant::now();
            now + deadline.saturating_duration_since(now) / parts
        };
        Self {
            samples: self.samples / u64::from(parts),
            deadline: self.deadline.map(sooner),
            ..self
        }
    }

    pub(crate) fn without_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }

    /// Whether the time is up or the search has been stopped. Searches count their own samples.
    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
