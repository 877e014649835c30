//! Notes being played, once or round and round.

use std::sync::{Arc, Weak};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::voice::{Note, Sounding};

const FADE_SECONDS: f32 = 0.35;
/// Room for the notes that sound at once, so that the audio thread never allocates.
const VOICES: usize = 32;

/// A note that rings past the end of a loop simply goes on ringing, so a loop has no seam.
pub struct Performance {
    /// In order of their start.
    notes: Vec<Note>,
    loop_seconds: Option<f64>,
    time: f64,
    next: usize,
    sounding: Vec<Sounding>,
    wanted: Option<Weak<()>>,
    level: f32,
}

/// Keeps a performance going for as long as it is held.
pub struct FadeOut(#[expect(dead_code, reason = "only its lifetime matters")] Arc<()>);

impl Performance {
    pub fn once(mut notes: Vec<Note>) -> Self {
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let sounding = Vec::with_capacity(VOICES);
        Self { notes, loop_seconds: None, time: 0.0, next: 0, sounding, wanted: None, level: 1.0 }
    }

    pub fn looping(notes: Vec<Note>, seconds: f64) -> Self {
        Self { loop_seconds: Some(seconds), ..Self::once(notes) }
    }

    pub fn stoppable(self) -> (Self, FadeOut) {
        let held = Arc::new(());
        (Self { wanted: Some(Arc::downgrade(&held)), ..self }, FadeOut(held))
    }

    /// Fills `frames`, which are `dt` seconds apart.
    pub fn render(&mut self, frames: &mut [Frame], dt: f64) {
        let fading = self.wanted.as_ref().is_some_and(|wanted| wanted.strong_count() == 0);
        let fade_step = if fading { dt as f32 / FADE_SECONDS } else { 0.0 };
        for frame in frames {
            self.start_due_notes();
            *frame = Frame::ZERO;
            for sounding in &mut self.sounding {
                let (sample, pan) = (sounding.sample(dt as f32) * self.level, sounding.note.pan);
                *frame += Frame::new(sample * (1.0 - pan).min(1.0), sample * (1.0 + pan).min(1.0));
            }
            self.level = (self.level - fade_step).max(0.0);
            self.time += dt;
        }
        self.sounding.retain(|sounding| !sounding.is_over());
    }

    fn start_due_notes(&mut self) {
        if let Some(length) = self.loop_seconds.filter(|&length| self.time >= length) {
            (self.time, self.next) = (self.time - length, 0);
        }
        while let Some(&note) =
            self.notes.get(self.next).filter(|note| f64::from(note.start) <= self.time)
        {
            self.next += 1;
            if self.sounding.len() < VOICES {
                self.sounding.push(Sounding::new(note));
            }
        }
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
        self.render(out, dt);
    }

    fn finished(&self) -> bool {
        let played_out = self.loop_seconds.is_none() && self.next == self.notes.len();
        self.level == 0.0 || played_out && self.sounding.is_empty()
    }
}

impl SoundData for Performance {
    type Error = std::convert::Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Self::Error> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Effect;
    use crate::music::TUNES;

    const RATE: f64 = 12_000.0;

    fn record(performance: &mut Performance, seconds: f64) -> Vec<f32> {
        let mut frames = vec![Frame::ZERO; (seconds * RATE) as usize];
        for chunk in frames.chunks_mut(128) {
            performance.render(chunk, 1.0 / RATE);
        }
        frames.iter().map(|frame| frame.left).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn each_tune_goes_round_without_clipping_or_a_click() {
        for tune in &TUNES {
            let mut performance = tune.performance();
            let seconds = performance.loop_seconds.unwrap();
            let samples = record(&mut performance, seconds + 1.0);
            let seam = (seconds * RATE) as usize;
            assert!(seconds > 60.0 && (0.2..0.6).contains(&peak(&samples)), "{}", peak(&samples));
            assert!(peak(&samples[seam..]) > 0.1, "it plays on after the loop");

            let jumps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
            let (at, before) =
                (peak(&jumps[seam - 3..seam + 3]), peak(&jumps[seam - 200..seam - 3]));
            assert!(at <= 2.0 * before, "{at} after {before} at {} beats", tune.beats_per_minute);
        }
    }

    #[test]
    fn a_tune_fades_out_once_it_is_let_go() {
        let (mut performance, held) = TUNES[0].performance().stoppable();
        record(&mut performance, 1.0);
        assert!(!performance.finished());
        drop(held);
        assert!(peak(&record(&mut performance, 0.4)[..100]) > 0.0 && performance.finished());
    }

    #[test]
    fn tile_sounds_are_quieter_than_those_of_bricks_and_all_come_to_an_end() {
        let loudness = |effect: Effect| {
            let mut performance = Performance::once(effect.notes(99));
            let samples = record(&mut performance, 3.0);
            assert!(performance.finished() && samples.last() == Some(&0.0));
            peak(&samples)
        };
        let [tile, word, paddle, lost] =
            [Effect::TilePlaced, Effect::WordPlayed, Effect::Paddle, Effect::LifeLost]
                .map(loudness);
        assert!(0.0 < tile && tile.max(word) < paddle.min(lost));
    }
}
