//! The desktop's sound output, as a backend for kira.

use kira::backend::{Backend, Renderer};
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as System;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

pub const SAMPLE_RATE: u32 = 48_000;
/// Up to here, samples pass the limiter unchanged.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

#[derive(Default)]
pub struct Output {
    device: Option<Device<f32>>,
    running: bool,
}

impl Output {
    /// Starts or stops the flow of samples. A stopped device costs no processor time.
    pub fn set_running(&mut self, running: bool) {
        if let Some(device) = self.device.as_mut().filter(|_| running != self.running) {
            let changed = if running { device.device_start() } else { device.device_stop() };
            self.running ^= changed.is_ok();
        }
    }

    pub fn is_running(&self) -> bool {
        self.running
    }
}

impl Backend for Output {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), MaudioError> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let context = ContextBuilder::new().preferred_backends(systems()).build()?;
        let device = DeviceBuilder::playback()
            .f32()
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .context(&context)
            .with_callback(move |_, samples| {
                renderer.on_start_processing();
                renderer.process(samples, 2);
                samples.iter_mut().for_each(|sample| *sample = limit(*sample));
            })?;
        self.device = Some(device);
        Ok(())
    }
}

fn systems() -> Vec<System> {
    // With no card, ALSA fills the terminal with errors.
    let has_alsa =
        std::path::Path::new("/dev/snd").exists() || std::env::var_os("ALSA_CONFIG_PATH").is_some();
    let usual = [System::Wasapi, System::CoreAudio, System::PulseAudio];
    usual.into_iter().chain(has_alsa.then_some(System::Alsa)).collect()
}

/// Rounds off the peaks of many sounds at once, which would otherwise clip.
fn limit(sample: f32) -> f32 {
    let room = CEILING - KNEE;
    if sample.abs() <= KNEE {
        sample
    } else {
        (KNEE + room * ((sample.abs() - KNEE) / room).tanh()).copysign(sample)
    }
}
