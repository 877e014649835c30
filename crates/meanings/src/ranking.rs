//! Puts the senses of all a word's readings in one order, and keeps a few.

use crate::entry::StoredSense;
use crate::inflection::{Form, Reading};
use crate::{PartOfSpeech, Sense};

/// Past this many inoffensive senses, only the first of each reading is kept.
const ENOUGH: usize = 4;

struct Candidate {
    sense: Sense,
    /// Senses written for this very spelling come first, in the order in which they were written.
    own_place: Option<usize>,
    is_first_of_reading: bool,
    frequency: f32,
}

pub fn rank(readings: Vec<Reading>) -> Vec<Sense> {
    let mut candidates = Vec::new();
    for Reading { base, form, senses } in readings {
        for (index, stored) in senses.into_iter().enumerate() {
            candidates.push(Candidate {
                own_place: stored.own_place.filter(|_| form == Form::Base),
                is_first_of_reading: index == 0,
                frequency: frequency(&stored, form),
                sense: Sense {
                    base: base.clone(),
                    part_of_speech: stored.part_of_speech,
                    gloss: stored.gloss,
                    is_offensive: stored.is_offensive,
                },
            });
        }
    }
    candidates.sort_by(|a, b| {
        (a.sense.is_offensive.cmp(&b.sense.is_offensive))
            .then(a.own_place.unwrap_or(usize::MAX).cmp(&b.own_place.unwrap_or(usize::MAX)))
            .then(b.frequency.total_cmp(&a.frequency))
    });

    let mut kept: Vec<Sense> = Vec::new();
    for Candidate { sense, is_first_of_reading, own_place, .. } in candidates {
        let is_wanted =
            kept.len() < ENOUGH || is_first_of_reading || own_place.is_some() || sense.is_offensive;
        // Two spellings of one base, like "ax" and "axe", share their glosses.
        if is_wanted && kept.iter().all(|earlier| earlier.gloss != sense.gloss) {
            kept.push(sense);
        }
    }
    kept
}

/// An estimate of how often the sense is meant in this form, good only for comparing.
fn frequency(sense: &StoredSense, form: Form) -> f32 {
    // Most senses were never tagged. Adding one lets the shares below order those too.
    let mut count = f32::from(sense.tag_count) + 1.0;
    // In about half of WordNet's tagged texts, only the verbs were tagged.
    if sense.part_of_speech == PartOfSpeech::Verb {
        count /= 2.0;
    }
    // A count covers all the forms of its base, of which each is only a rough share.
    let share = match form {
        Form::Base => 1.0,
        Form::Past => 0.6,
        Form::Plural => 0.4,
        Form::PresentParticiple => 0.25,
        Form::ThirdPerson | Form::Comparison => 0.1,
    };
    count * share
}
