//! Music and effects. All of it is synthesised as it plays, into the platform's [`Speakers`].
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

mod effects;
mod limiter;
mod mixer;
mod music;
mod notation;
mod performance;
mod playback;
mod player;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use serde::{Deserialize, Serialize};

pub use effects::Effect;
pub use mixer::{SAMPLE_RATE, Samples};
pub use music::Music;
use playback::Command;
pub use playback::Speakers;
pub use player::{Player, Requests};

/// Loudness in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 60, effects: 80, muted: false }
    }
}

/// The way to make a sound. The default is silent, as if there were no device.
#[derive(Default)]
pub struct Sound {
    commands: Option<Sender<Command>>,
    has_device: Arc<AtomicBool>,
    tune: Cell<Option<usize>>,
}

impl Sound {
    /// A way to make sounds, and its other end, which may go to another thread.
    pub fn new() -> (Self, Requests) {
        let (sender, commands) = mpsc::channel();
        let has_device = Arc::new(AtomicBool::new(true));
        let requests = Requests { commands, has_device: has_device.clone() };
        (Self { commands: Some(sender), has_device, tune: Cell::new(None) }, requests)
    }

    pub fn has_device(&self) -> bool {
        self.has_device.load(Ordering::Relaxed)
    }

    pub fn play(&self, effect: Effect) {
        self.play_raised(effect, 0);
    }

    /// Plays `effect` some `steps` up a scale, as a combo grows.
    pub fn play_raised(&self, effect: Effect, steps: u32) {
        self.send(Command::Effect(effect, steps));
    }

    /// Changes to `tune`, or to no music, unless that is what is playing.
    pub fn keep_playing(&self, tune: Option<Music>) {
        let tune = tune.map(|music| music as usize);
        if self.tune.replace(tune) != tune {
            self.send(Command::Tune(tune));
        }
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.send(Command::Volumes(volumes));
    }

    fn send(&self, command: Command) {
        if let Some(commands) = &self.commands {
            // Should the thread be gone, the game plays on in silence.
            commands.send(command).ok();
        }
    }
}
