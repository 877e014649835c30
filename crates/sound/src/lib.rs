//! Music and effects. All of it is synthesised as it plays, on a thread of its own, so that a slow
//! or missing sound system never holds up the window.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

mod device;
mod effects;
mod limiter;
mod mixer;
mod notation;
mod performance;
mod playback;
mod pulse;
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
use playback::Command;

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
    /// Sound through the desktop's output, whenever there is one.
    pub fn open() -> Self {
        let (commands, received) = mpsc::channel();
        let has_device = Arc::new(AtomicBool::new(true));
        let found = has_device.clone();
        // Never joined: closing a device can hang once its server has died.
        std::thread::spawn(move || {
            playback::run(device::SystemSpeakers::default(), &received, &found)
        });
        Self { commands: Some(commands), has_device, tune: Cell::new(None) }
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
    pub fn keep_playing(&self, tune: Option<usize>) {
        let tune = tune.map(|number| number % tunes::TUNES.len());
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
