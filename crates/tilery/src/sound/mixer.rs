//! The sound thread: it owns the device, and a track each for music and effects.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::device::Output;
use super::performance::{FadeOut, Performance};
use super::tunes::TUNES;
use super::{Effect, Volumes};

/// After this long without a sound, the device is stopped.
const IDLE: Duration = Duration::from_secs(4);
/// The same effect again within this time would only be louder.
const LEAST_GAP: Duration = Duration::from_millis(35);
const MOST_EFFECTS: usize = 16;

#[derive(Clone, Copy)]
pub enum Command {
    Effect(Effect, u32),
    Tune(Option<usize>),
    Volumes(Volumes),
}

struct Mixer {
    manager: AudioManager<Output>,
    music: TrackHandle,
    effects: TrackHandle,
    volumes: Volumes,
    wanted_tune: Option<usize>,
    /// Dropping it fades the tune out.
    playing: Option<(usize, FadeOut)>,
    last_played: HashMap<Effect, Instant>,
}

/// Obeys `commands` until they end. Returns at once if there is no device.
pub fn run(commands: &Receiver<Command>) {
    let Some(mut mixer) = Mixer::open() else { return };
    loop {
        let may_rest = mixer.playing.is_none() && mixer.manager.backend_mut().is_running();
        match if may_rest {
            commands.recv_timeout(IDLE)
        } else {
            commands.recv().map_err(Into::into)
        } {
            Ok(command) => mixer.obey(command),
            Err(RecvTimeoutError::Timeout) => mixer.manager.backend_mut().set_running(false),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Mixer {
    fn open() -> Option<Self> {
        let mut manager = AudioManager::<Output>::new(AudioManagerSettings::default()).ok()?;
        let music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let effects =
            manager.add_sub_track(TrackBuilder::new().sound_capacity(MOST_EFFECTS)).ok()?;
        let (volumes, last_played) = Default::default();
        Some(Self {
            manager,
            music,
            effects,
            volumes,
            wanted_tune: None,
            playing: None,
            last_played,
        })
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Effect(effect, steps) => self.play(effect, steps),
            Command::Tune(tune) => self.wanted_tune = tune,
            Command::Volumes(volumes) => {
                self.volumes = volumes;
                self.music.set_volume(decibels(volumes.music), Tween::default());
                self.effects.set_volume(decibels(volumes.effects), Tween::default());
            }
        }
        let tune = self.wanted_tune.filter(|_| !self.volumes.muted && self.volumes.music > 0);
        if tune != self.playing.as_ref().map(|&(number, _)| number) {
            self.playing = tune.and_then(|number| {
                self.manager.backend_mut().set_running(true);
                let (performance, fade_out) = TUNES[number].performance().stoppable();
                self.music.play(performance).ok().map(|()| (number, fade_out))
            });
        }
    }

    fn play(&mut self, effect: Effect, steps: u32) {
        let is_fresh = self.last_played.get(&effect).is_none_or(|last| last.elapsed() >= LEAST_GAP);
        if is_fresh && !self.volumes.muted && self.volumes.effects > 0 {
            self.last_played.insert(effect, Instant::now());
            self.manager.backend_mut().set_running(true);
            // When the track is full, one more would not be heard.
            self.effects.play(Performance::once(effect.notes(steps))).ok();
        }
    }
}

/// The square of the percentage, which the ear hears as even steps.
fn decibels(percent: u8) -> Decibels {
    Decibels((40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0))
}
