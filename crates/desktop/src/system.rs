//! Time and chance, from the operating system.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use tilery_session::platform::{Clock, Entropy, Moment};

pub struct System {
    started: Instant,
}

impl System {
    pub fn new() -> Self {
        Self { started: Instant::now() }
    }
}

impl Clock for System {
    fn now(&self) -> Moment {
        Moment::default() + self.started.elapsed()
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp::now()
    }

    fn today(&self) -> Date {
        ZonedDateTime::now().date()
    }
}

impl Entropy for System {
    /// The standard library gives each hasher other keys, which begin with the system's entropy.
    fn random_bits(&self) -> u64 {
        RandomState::new().hash_one(())
    }
}
