//! The desktop's sound output.

mod pulse;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as System;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use tilery_sound::{Samples, Sound, Speakers};

use pulse::Backoff;

/// Sound through the desktop's output, whenever there is one. It has a thread of its own, so that a
/// slow or missing sound system never holds up the window.
pub fn open() -> Sound {
    let (sound, requests) = Sound::new();
    // Never joined: closing a device can hang once its server has died.
    std::thread::spawn(move || requests.play_on(SystemSpeakers::default()).run());
    sound
}

/// Whichever output the desktop has at the moment of opening.
#[derive(Default)]
struct SystemSpeakers {
    device: Option<Device<f32>>,
    pulse: Backoff,
}

impl Speakers for SystemSpeakers {
    fn open(&mut self, mut samples: Samples) -> bool {
        let may_try_pulse = cfg!(not(any(windows, target_os = "macos")))
            && self.pulse.allows_try(pulse::socket_made_at());
        let pulse = if may_try_pulse { connect(vec![System::PulseAudio]) } else { None };
        let is_pulse = pulse.is_some();
        let Some(context) = pulse.or_else(|| connect(other_systems())) else { return false };
        self.device = DeviceBuilder::playback()
            .f32()
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .context(&context)
            .with_callback(move |_, stereo| samples.fill(stereo))
            .ok();
        if is_pulse && self.device.is_some() {
            self.pulse = Backoff::default();
        }
        self.device.is_some()
    }

    fn start(&mut self) -> bool {
        self.device.as_mut().is_some_and(|device| device.device_start().is_ok())
    }

    fn stop(&mut self) {
        if let Some(device) = &mut self.device {
            // If it is gone, the next start says so.
            device.device_stop().ok();
        }
    }

    fn close(&mut self) {
        let Some(mut device) = self.device.take() else { return };
        // Closing a device can hang once its server has died, and surely does unless it is stopped.
        std::thread::spawn(move || device.device_stop().ok());
    }
}

fn connect(systems: Vec<System>) -> Option<Context> {
    ContextBuilder::new().preferred_backends(systems).build().ok()
}

fn other_systems() -> Vec<System> {
    // With no card, ALSA fills the terminal with errors at every try.
    let mut nodes = std::fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let has_card = nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"pcm"));
    let has_alsa = has_card || std::env::var_os("ALSA_CONFIG_PATH").is_some();
    let usual = [System::Wasapi, System::CoreAudio];
    usual.into_iter().chain(has_alsa.then_some(System::Alsa)).collect()
}
