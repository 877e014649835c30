//! The instruments, and one note of any of them.

use std::f32::consts::TAU;

/// Every note fades in and out over this long, so that none clicks.
const ATTACK: f32 = 0.003;
const RELEASE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// A warm, sustained tone with a little vibrato.
    Lead,
    /// A struck bar that dies away.
    Marimba,
    /// A soft, breathy pipe.
    Flute,
    /// A buzzing tone, as of an accordion.
    Reed,
    /// Struck metal that rings on.
    Bell,
    Bass,
    /// A short, hollow knock.
    Wood,
    /// A dull rush of noise; its pitch sets how bright.
    Noise,
    Hiss,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub voice: Voice,
    /// In seconds, like `length`.
    pub start: f32,
    pub length: f32,
    /// In semitones, where 69 is the A at 440 Hz.
    pub pitch: f32,
    /// How many semitones the pitch moves over the note's length.
    pub bend: f32,
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Note {
    pub const fn new(voice: Voice, start: f32, length: f32, pitch: f32, gain: f32) -> Self {
        Self { voice, start, length, pitch, bend: 0.0, gain, pan: 0.0 }
    }

    pub const fn bent(self, bend: f32) -> Self {
        Self { bend, ..self }
    }

    pub const fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

/// A note that is sounding.
pub struct Sounding {
    pub note: Note,
    age: f32,
    hertz: f32,
    /// How far through its cycle the wave is, from 0 to 1.
    phase: f32,
    noise: u32,
    smoothed: f32,
}

impl Sounding {
    pub fn new(note: Note) -> Self {
        let hertz = 440.0 * ((note.pitch - 69.0) / 12.0).exp2();
        Self { note, age: 0.0, hertz, phase: 0.0, noise: note.start.to_bits() | 1, smoothed: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.note.length + RELEASE
    }

    /// The next sample, `dt` seconds after the last.
    pub fn sample(&mut self, dt: f32) -> f32 {
        let (Note { voice, length, bend, gain, .. }, age) = (self.note, self.age);
        self.age += dt;
        self.hertz *= 1.0 + dt * bend / 12.0 * std::f32::consts::LN_2 / length;
        self.phase = (self.phase + self.hertz * dt).fract();
        let angle = TAU * self.phase;
        let dying = |rate: f32| (-rate * age).exp();
        let wave = match voice {
            Voice::Lead => {
                let angle = angle + 0.5 * age.min(0.4) * (TAU * 5.5 * age).sin();
                (angle + (0.7 + 0.8 * dying(7.0)) * angle.sin()).sin() * (0.7 + 0.3 * dying(5.0))
            }
            Voice::Marimba => (angle.sin() + 0.35 * dying(25.0) * (4.0 * angle).sin()) * dying(5.5),
            Voice::Flute => {
                let angle = angle + 0.7 * age.min(0.4) * (TAU * 5.0 * age).sin();
                let breath = 0.25 * dying(20.0) * self.split_noise(dt).0;
                (angle.sin() + 0.12 * (2.0 * angle).sin()) * (1.0 - dying(40.0)) + breath
            }
            Voice::Reed => 0.75 * (angle + 1.7 * (angle + 0.4 * angle.sin()).sin()).sin(),
            Voice::Bell => (angle + 1.2 * dying(4.0) * (3.0 * angle).sin()).sin() * dying(2.8),
            Voice::Bass => {
                (angle + 1.1 * dying(6.0) * angle.sin()).sin() * (0.55 + 0.45 * dying(6.0))
            }
            Voice::Wood => {
                (angle + 0.6 * dying(90.0) * (3.0 * angle).sin()).sin() * dying(3.5 / length)
            }
            Voice::Noise => 2.0 * self.split_noise(dt).0 * dying(4.0 / length),
            Voice::Hiss => self.split_noise(dt).1 * dying(4.0 / length),
        };
        wave * gain * (age / ATTACK).min((length + RELEASE - age) / RELEASE).clamp(0.0, 1.0)
    }

    /// White noise, as its parts below and above the note's pitch.
    fn split_noise(&mut self, dt: f32) -> (f32, f32) {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.noise.cast_signed() as f32 / i32::MAX as f32;
        self.smoothed += (white - self.smoothed) * (TAU * self.hertz * dt).min(0.8);
        (self.smoothed, white - self.smoothed)
    }
}
