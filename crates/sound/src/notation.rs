//! How a tune is written down, and the notes that follow from it.
//!
//! A bar is eight steps, parted by spaces. `.` is a rest and `-` holds the step before.

use super::performance::Performance;
use super::voice::{Note, Voice};

const STEPS_PER_BAR: usize = 8;

pub struct Tune {
    pub beats_per_minute: f32,
    pub sections: &'static [Section],
}

/// Some bars, and how they are played this time round.
pub struct Section {
    /// Each is a chord such as `Am`, and a melody of notes such as `F#5`.
    pub bars: &'static [(&'static str, &'static str)],
    pub lead: Voice,
    /// The notes of each bar's chord: `1`, `3`, `5` and `8`.
    pub bass: &'static str,
    /// The same, two octaves up.
    pub ripple: &'static str,
    /// Any of `k` for kick, `s` for snare, `h` for hat and `o` for open hat.
    pub drums: &'static str,
}

impl Tune {
    pub fn performance(&self) -> Performance {
        let step = 30.0 / self.beats_per_minute;
        let bar = step * STEPS_PER_BAR as f32;
        let bars = self
            .sections
            .iter()
            .flat_map(|section| section.bars.iter().map(move |bar| (section, bar)));
        let notes = bars.clone().enumerate().flat_map(|(number, (section, &(chord, melody)))| {
            let later = move |note: Note| Note { start: note.start + number as f32 * bar, ..note };
            section.bar(chord, melody, step).into_iter().map(later)
        });
        Performance::looping(notes.collect(), f64::from(bars.count() as f32 * bar))
    }
}

impl Section {
    fn bar(&self, chord: &str, melody: &str, step: f32) -> Vec<Note> {
        let mut notes = Vec::new();
        for (name, start, length) in steps(melody, step) {
            let (letter, octave) = name.split_at(name.len() - 1);
            let octave: f32 = octave.parse().expect("a note ends with its octave");
            let note = Note::new(
                self.lead,
                start,
                length * 0.92,
                semitones(letter) + 12.0 * (octave + 1.0),
                0.12,
            );
            // A faint echo, which gives the melody some room.
            notes.extend([
                note,
                Note {
                    gain: 0.025,
                    start: (start + 1.5 * step).min(7.9 * step),
                    ..note.panned(0.7)
                },
            ]);
        }
        for (degree, start, length) in steps(self.bass, step) {
            notes.push(Note::new(
                Voice::Bass,
                start,
                length * 0.85,
                chord_note(chord, degree),
                0.15,
            ));
        }
        for (degree, start, length) in steps(self.ripple, step) {
            notes.push(
                Note::new(Voice::Marimba, start, length, chord_note(chord, degree) + 24.0, 0.045)
                    .panned(-0.5),
            );
        }
        for (drums, start, _) in steps(self.drums, step) {
            notes.extend(drums.chars().flat_map(|drum| drum_notes(drum, start)));
        }
        notes
    }
}

/// Each sounding step of a bar, with its start and its length in seconds.
fn steps(bar: &str, step: f32) -> Vec<(&str, f32, f32)> {
    let names: Vec<&str> = bar.split_whitespace().collect();
    debug_assert_eq!(names.len(), STEPS_PER_BAR, "in {bar:?}");
    let held = |at: usize| 1 + names[at + 1..].iter().take_while(|&&name| name == "-").count();
    let sounding = names.iter().enumerate().filter(|(_, name)| !["-", "."].contains(name));
    sounding.map(|(at, &name)| (name, at as f32 * step, held(at) as f32 * step)).collect()
}

/// How far above C a note such as `F#` is.
fn semitones(name: &str) -> f32 {
    let names = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "Bb", "B"];
    names.iter().position(|&known| known == name).expect("the tests play every tune") as f32
}

/// A note of a chord, with its root in the octave from the bass's low E.
fn chord_note(chord: &str, degree: &str) -> f32 {
    let (root, third) = chord.strip_suffix('m').map_or((chord, 4.0), |root| (root, 3.0));
    let above_root = match degree {
        "3" => third,
        "5" => 7.0,
        "8" => 12.0,
        _ => 0.0,
    };
    40.0 + (semitones(root) + 8.0) % 12.0 + above_root
}

fn drum_notes(drum: char, start: f32) -> Vec<Note> {
    let hit = |voice, length, pitch, gain| Note::new(voice, start, length, pitch, gain);
    match drum {
        'k' => vec![hit(Voice::Wood, 0.13, 48.0, 0.2).bent(-22.0)],
        's' => vec![hit(Voice::Hiss, 0.13, 88.0, 0.08), hit(Voice::Wood, 0.07, 55.0, 0.07)],
        'o' => vec![hit(Voice::Hiss, 0.2, 112.0, 0.06).panned(0.3)],
        _ => vec![hit(Voice::Hiss, 0.035, 114.0, 0.07).panned(0.3)],
    }
}
