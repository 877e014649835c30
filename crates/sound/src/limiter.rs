//! Turns the mix down while many sounds at once would clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// Up to here, samples pass unchanged.
const KNEE: f32 = 0.6;
pub const CEILING: f32 = 0.95;
/// How slowly a peak is forgotten. A gain that followed each wave would flatten it.
const RELEASE_SECONDS: f64 = 0.15;

/// A peak limiter. It must be an effect on the main track, because kira clips what leaves that.
#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _info: &Info) {
        let decay = (-dt / RELEASE_SECONDS).exp() as f32;
        let room = CEILING - KNEE;
        for frame in frames {
            self.peak = (self.peak * decay).max(KNEE).max(frame.left.abs()).max(frame.right.abs());
            if self.peak > KNEE {
                *frame *= (KNEE + room * ((self.peak - KNEE) / room).tanh()) / self.peak;
            }
        }
    }
}
