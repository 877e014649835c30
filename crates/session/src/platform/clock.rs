//! The time.

use std::ops::Add;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

pub trait Clock {
    /// For measuring time. It never goes back, whatever is done to the date.
    fn now(&self) -> Moment;

    /// For saying when something happened.
    fn timestamp(&self) -> Timestamp;

    /// The date where the player is.
    fn today(&self) -> Date;
}

/// A point in time, counted from any start. It stands in for `Instant`, which a browser lacks and a
/// test can't set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Duration);

impl Moment {
    /// The time since `earlier`, or zero if that is still to come.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, later_by: Duration) -> Self {
        Self(self.0 + later_by)
    }
}
