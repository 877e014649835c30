//! A track each for music and effects, mixed into the samples that a device plays.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use web_time::Instant;

use super::limiter::Limiter;
use super::music::TUNES;
use super::performance::{FadeOut, Performance};
use super::{Effect, Volumes};

pub const SAMPLE_RATE: u32 = 48_000;
/// The same effect again within this time would only be louder.
const LEAST_GAP: Duration = Duration::from_millis(35);
const MOST_EFFECTS: usize = 16;

pub struct Mixer {
    _manager: AudioManager<RendererOnly>,
    music: TrackHandle,
    effects: TrackHandle,
    /// Dropping it fades the tune out.
    playing: Option<(usize, FadeOut)>,
    last_played: HashMap<Effect, Instant>,
    was_heard: Arc<AtomicBool>,
}

/// The device's end of a mixer.
pub struct Samples {
    renderer: Renderer,
    was_heard: Arc<AtomicBool>,
}

impl Samples {
    /// Fills `stereo` with what comes next, left and right in turn.
    pub fn fill(&mut self, stereo: &mut [f32]) {
        self.was_heard.store(true, Ordering::Relaxed);
        self.renderer.on_start_processing();
        self.renderer.process(stereo, 2);
    }
}

/// A backend for kira that only gives up its renderer.
struct RendererOnly(Option<Renderer>);

impl Backend for RendererOnly {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Mixer {
    pub fn new(volumes: Volumes) -> Option<(Self, Samples)> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let Ok(mut manager) = AudioManager::<RendererOnly>::new(settings);
        let track = |percent| TrackBuilder::new().volume(decibels(percent));
        let music = manager.add_sub_track(track(volumes.music)).ok()?;
        let effects =
            manager.add_sub_track(track(volumes.effects).sound_capacity(MOST_EFFECTS)).ok()?;
        let was_heard = Arc::new(AtomicBool::new(false));
        let renderer = manager.backend_mut().0.take()?;
        let samples = Samples { renderer, was_heard: Arc::clone(&was_heard) };
        Some((
            Self {
                _manager: manager,
                music,
                effects,
                playing: Default::default(),
                last_played: Default::default(),
                was_heard,
            },
            samples,
        ))
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.music.set_volume(decibels(volumes.music), Tween::default());
        self.effects.set_volume(decibels(volumes.effects), Tween::default());
    }

    /// Changes to `tune`, or to no music, unless that is what is playing.
    pub fn keep_playing(&mut self, tune: Option<usize>) {
        if tune != self.playing.as_ref().map(|&(number, _)| number) {
            self.playing = tune.and_then(|number| {
                let (performance, fade_out) = TUNES[number].performance().stoppable();
                self.music.play(performance).ok().map(|()| (number, fade_out))
            });
        }
    }

    pub fn play(&mut self, effect: Effect, steps: u32, now: Instant) {
        if self.last_played.get(&effect).is_none_or(|&last| now - last >= LEAST_GAP) {
            self.last_played.insert(effect, now);
            // When the track is full, one more would not be heard.
            self.effects.play(Performance::once(effect.notes(steps))).ok();
        }
    }

    /// Whether the device has taken any samples since this was last called.
    pub fn take_was_heard(&self) -> bool {
        self.was_heard.swap(false, Ordering::Relaxed)
    }
}

/// The square of the percentage, which the ear hears as even steps.
fn decibels(percent: u8) -> Decibels {
    Decibels((40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0))
}
