//! Time and chance, from the browser.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use tilery_session::platform::{Clock, Entropy, Moment};
use web_time::Instant;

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
    fn random_bits(&self) -> u64 {
        getrandom::u64().expect("every browser with WebAssembly has `crypto`")
    }
}
