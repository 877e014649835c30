//! The effects, each a few notes.

use super::voice::Note;
use super::voice::Voice::{self, Bass, Bell, Flute, Hiss, Lead, Marimba, Noise, Reed, Wood};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    TilePicked,
    TilePlaced,
    Shuffle,
    WordPlayed,
    Refused,
    Paddle,
    Wall,
    Hit,
    Break,
    Explosion,
    Laser,
    PowerUp,
    PowerDown,
    LifeLost,
    LevelCleared,
    GameOver,
    Countdown,
    Launch,
    Bumper,
    Creature,
    Warp,
    Switch,
    Warning,
    BossHit,
    BossEnraged,
    BossBeaten,
    Star,
}

/// A pentatonic scale, in semitones: any of its notes sits well over the tunes.
const COMBO: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];

/// `pitches` one after another, `apart` seconds each, with the last held for `hold`.
fn arpeggio(voice: Voice, pitches: &[f32], apart: f32, hold: f32, gain: f32) -> Vec<Note> {
    let note = |(index, &pitch)| {
        let length = if index + 1 == pitches.len() { hold } else { apart };
        Note::new(voice, index as f32 * apart, length, pitch, gain)
    };
    pitches.iter().enumerate().map(note).collect()
}

impl Effect {
    /// The effect's notes, raised by `steps` of a scale.
    pub(super) fn notes(self, steps: u32) -> Vec<Note> {
        let one = |voice, length, pitch, gain| Note::new(voice, 0.0, length, pitch, gain);
        let notes = match self {
            Self::TilePicked => vec![one(Wood, 0.025, 84.0, 0.07)],
            Self::TilePlaced => vec![one(Wood, 0.04, 74.0, 0.1), one(Hiss, 0.012, 100.0, 0.03)],
            Self::Shuffle => arpeggio(Wood, &[79.0, 84.0, 76.0, 86.0, 81.0], 0.035, 0.04, 0.06),
            Self::WordPlayed => arpeggio(Marimba, &[72.0, 76.0, 79.0], 0.07, 0.4, 0.08),
            Self::Refused => arpeggio(Wood, &[55.0, 52.0], 0.1, 0.12, 0.13),
            Self::Paddle => vec![one(Wood, 0.11, 57.0, 0.34), one(Marimba, 0.08, 69.0, 0.08)],
            Self::Wall => vec![one(Wood, 0.05, 64.0, 0.17)],
            Self::Hit => vec![one(Wood, 0.07, 72.0, 0.22), one(Hiss, 0.02, 104.0, 0.06)],
            Self::Break => vec![one(Marimba, 0.22, 72.0, 0.2), one(Hiss, 0.07, 96.0, 0.08)],
            Self::Explosion => vec![
                one(Noise, 0.55, 80.0, 0.5).bent(-30.0),
                one(Wood, 0.35, 45.0, 0.3).bent(-14.0),
            ],
            Self::Laser => vec![one(Lead, 0.09, 91.0, 0.09).bent(-20.0)],
            Self::PowerUp => arpeggio(Lead, &[72.0, 76.0, 79.0, 84.0], 0.055, 0.16, 0.14),
            Self::PowerDown => arpeggio(Lead, &[67.0, 63.0, 60.0, 54.0], 0.065, 0.16, 0.14),
            Self::LifeLost => {
                vec![one(Bass, 0.6, 57.0, 0.3).bent(-19.0), one(Noise, 0.3, 70.0, 0.15)]
            }
            Self::LevelCleared => {
                arpeggio(Lead, &[67.0, 72.0, 76.0, 79.0, 76.0, 79.0, 84.0], 0.1, 0.6, 0.16)
            }
            Self::GameOver => arpeggio(Lead, &[67.0, 64.0, 62.0, 60.0, 57.0], 0.24, 0.9, 0.16),
            Self::Countdown => vec![one(Marimba, 0.16, 76.0, 0.18)],
            Self::Launch => vec![one(Wood, 0.14, 60.0, 0.24).bent(12.0)],
            Self::Bumper => vec![one(Bell, 0.2, 81.0, 0.16), one(Wood, 0.08, 52.0, 0.2).bent(14.0)],
            Self::Creature => arpeggio(Flute, &[88.0, 93.0, 86.0, 91.0], 0.04, 0.1, 0.16),
            Self::Warp => vec![one(Flute, 0.22, 62.0, 0.2).bent(26.0)],
            Self::Switch => arpeggio(Bell, &[67.0, 74.0, 79.0], 0.08, 0.4, 0.16),
            Self::Warning => arpeggio(Reed, &[81.0, 75.0, 81.0, 75.0], 0.12, 0.12, 0.12),
            Self::BossHit => {
                vec![one(Reed, 0.25, 50.0, 0.24).bent(-7.0), one(Noise, 0.2, 86.0, 0.25)]
            }
            Self::BossEnraged => {
                vec![one(Reed, 0.8, 38.0, 0.26).bent(12.0), one(Noise, 0.8, 60.0, 0.3).bent(24.0)]
            }
            Self::BossBeaten => {
                vec![one(Noise, 1.8, 88.0, 0.55).bent(-44.0), one(Bass, 1.4, 50.0, 0.3).bent(-24.0)]
            }
            Self::Star => vec![one(Bell, 0.45, 84.0, 0.14)],
        };
        let raise = COMBO[(steps as usize).min(COMBO.len() - 1)];
        notes.into_iter().map(|note| Note { pitch: note.pitch + raise, ..note }).collect()
    }
}
