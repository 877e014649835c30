//! Turns the time between frames into whole steps. This is the accumulator of a fixed time step:
//! what is left over from one frame is carried to the next.

use std::time::Duration;

use crate::field::STEPS_PER_SECOND;

const SECOND: u64 = 1_000_000_000;

/// The clock of a run: running, paused, or counting down to the end of a pause.
///
/// ```
/// use std::time::Duration;
/// use tilery_bricks::Pace;
///
/// let mut pace = Pace::default();
/// assert_eq!(pace.advance(Duration::from_millis(50)), 6);
/// pace.pause();
/// assert_eq!(pace.advance(Duration::from_secs(60)), 0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// Time not yet stepped, in billionths of a step, so that nothing is lost to rounding.
    owed: u64,
    paused: bool,
    countdown: Duration,
}

impl Pace {
    /// The most time that one frame makes up for. After a longer stall the game has waited.
    const MAX_CATCH_UP: Duration = Duration::from_millis(100);
    const BEAT: Duration = Duration::from_millis(500);

    /// The number of steps due now that `elapsed` more has passed.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let elapsed = elapsed.min(Self::MAX_CATCH_UP);
        if self.paused {
            return 0;
        }
        if !self.countdown.is_zero() {
            self.countdown = self.countdown.saturating_sub(elapsed);
            return 0;
        }
        self.owed += u64::from(elapsed.subsec_nanos()) * u64::from(STEPS_PER_SECOND);
        let due = self.owed / SECOND;
        self.owed %= SECOND;
        due as u32
    }

    /// How far the time is between the last step and the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / SECOND as f32
    }

    /// Stops the clock.
    pub fn pause(&mut self) {
        (self.paused, self.countdown) = (true, Duration::ZERO);
    }

    /// Ends a pause, after counting down from `beats`.
    pub fn resume(&mut self, beats: u32) {
        if self.paused {
            (self.paused, self.countdown) = (false, Self::BEAT * beats);
        }
    }

    /// Whether the clock is stopped until it is resumed.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The number that the countdown has reached, during one.
    pub fn countdown(&self) -> Option<u32> {
        let beats = self.countdown.as_nanos().div_ceil(Self::BEAT.as_nanos());
        (beats > 0).then_some(beats as u32)
    }
}
