//! Runs a device while there is something to hear, and opens another when that one is gone.

use std::time::Duration;

use web_time::Instant;

use super::mixer::{Mixer, Samples};
use super::{Effect, Volumes};

/// After this long without a sound, the device is stopped. It then costs no processor time.
const IDLE: Duration = Duration::from_secs(4);
/// How often a running device is checked, or a missing one looked for.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A device that takes no samples between this many checks is gone. A slow one may miss one.
const MOST_MISSED: u32 = 2;

#[derive(Clone, Copy)]
pub enum Command {
    Effect(Effect, u32),
    Tune(Option<usize>),
    Volumes(Volumes),
}

/// An output that can come and go. Opening and starting say whether they worked.
pub trait Speakers {
    fn open(&mut self, samples: Samples) -> bool;
    fn start(&mut self) -> bool;
    fn stop(&mut self);
    fn close(&mut self);
}

pub struct Playback<S> {
    speakers: S,
    /// There is one while the speakers are open.
    mixer: Option<Mixer>,
    is_running: bool,
    missed_checks: u32,
    volumes: Volumes,
    tune: Option<usize>,
    /// When the last effect or tune has surely died away.
    quiet_at: Instant,
    next_check: Instant,
}

impl<S: Speakers> Playback<S> {
    pub fn new(speakers: S, now: Instant) -> Self {
        let mut playback = Self {
            speakers,
            mixer: None,
            is_running: false,
            missed_checks: 0,
            volumes: Volumes::default(),
            tune: None,
            quiet_at: now,
            next_check: now,
        };
        playback.open();
        playback
    }

    pub fn has_device(&self) -> bool {
        self.mixer.is_some()
    }

    /// When [`Self::check`] is due, unless there is nothing to hear.
    pub fn next_check(&self) -> Option<Instant> {
        (self.is_running || self.audible_tune().is_some()).then_some(self.next_check)
    }

    pub fn handle(&mut self, command: Command, now: Instant) {
        let had_tune = self.audible_tune().is_some();
        let mut effect = None;
        match command {
            Command::Effect(_, _) if self.volumes.muted || self.volumes.effects == 0 => {}
            Command::Effect(which, steps) => effect = Some((which, steps)),
            Command::Tune(tune) => self.tune = tune,
            Command::Volumes(volumes) => {
                self.volumes = volumes;
                if let Some(mixer) = &mut self.mixer {
                    mixer.set_volumes(volumes);
                }
            }
        }
        if had_tune || effect.is_some() {
            self.quiet_at = now + IDLE;
        }
        self.check(now);
        if let (Some(mixer), Some((effect, steps))) = (&mut self.mixer, effect) {
            mixer.play(effect, steps, now);
        }
    }

    /// Has the speakers run if and only if there is something to hear.
    pub fn check(&mut self, now: Instant) {
        let (tune, is_due) = (self.audible_tune(), now >= self.next_check);
        let is_wanted = tune.is_some() || now < self.quiet_at;
        if is_due && (is_wanted || self.is_running) {
            self.next_check = now + CHECK_INTERVAL;
        }
        if is_due && self.is_running {
            self.close_if_gone();
        }
        if is_wanted && !self.is_running && (self.has_device() || is_due) {
            self.start();
            self.next_check = now + CHECK_INTERVAL;
        } else if !is_wanted && self.is_running {
            self.speakers.stop();
            self.is_running = false;
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.keep_playing(tune);
        }
    }

    fn audible_tune(&self) -> Option<usize> {
        self.tune.filter(|_| !self.volumes.muted && self.volumes.music > 0)
    }

    /// No error comes when a sound server dies: its device just stops asking for samples.
    fn close_if_gone(&mut self) {
        let was_heard = self.mixer.as_ref().is_some_and(Mixer::take_was_heard);
        self.missed_checks = if was_heard { 0 } else { self.missed_checks + 1 };
        if self.missed_checks >= MOST_MISSED {
            self.close();
        }
    }

    /// Starts the open device, or failing that a new one.
    fn start(&mut self) {
        self.missed_checks = 0;
        self.is_running = self.has_device() && self.speakers.start();
        if !self.is_running {
            self.close();
            self.open();
            self.is_running = self.has_device() && self.speakers.start();
        }
    }

    fn open(&mut self) {
        self.mixer = Mixer::new(self.volumes)
            .and_then(|(mixer, samples)| self.speakers.open(samples).then_some(mixer));
    }

    pub fn close(&mut self) {
        self.is_running = false;
        if self.mixer.take().is_some() {
            self.speakers.close();
        }
    }
}
