//! The far end of a [`Sound`](crate::Sound): it takes what is asked for to the speakers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use web_time::Instant;

use super::playback::{Command, Playback, Speakers};

pub struct Requests {
    pub(super) commands: Receiver<Command>,
    pub(super) has_device: Arc<AtomicBool>,
}

impl Requests {
    pub fn play_on<S: Speakers>(self, speakers: S) -> Player<S> {
        Player { requests: self, playback: Playback::new(speakers, Instant::now()) }
    }
}

pub struct Player<S> {
    requests: Requests,
    playback: Playback<S>,
}

impl<S: Speakers> Player<S> {
    /// Waits for each request and plays it, until the `Sound` is dropped.
    pub fn run(mut self) {
        loop {
            let received = match self.catch_up() {
                Some(wait) => self.requests.commands.recv_timeout(wait),
                None => self.requests.commands.recv().map_err(Into::into),
            };
            match received {
                Ok(command) => self.playback.handle(command, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.playback.close(),
            }
        }
    }

    /// Plays what has been asked for, without waiting. Returns how soon to call it again even if
    /// nothing more is.
    pub fn catch_up(&mut self) -> Option<Duration> {
        let now = Instant::now();
        for command in self.requests.commands.try_iter() {
            self.playback.handle(command, now);
        }
        self.playback.check(now);
        self.requests.has_device.store(self.playback.has_device(), Ordering::Relaxed);
        self.playback.next_check().map(|check| check.saturating_duration_since(now))
    }
}
