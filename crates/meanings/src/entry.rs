//! One word's line in the data file: the word, and then fields that are set apart by tabs.
//!
//! | Field | Says |
//! |---|---|
//! | `noun12 a gloss` | A sense, which WordNet's tagged texts use 12 times. No number means never |
//! | `noun*!.12 a gloss` | The same with every mark: written for Tilery, offensive, takes no ending |
//! | `verb=see` | The word is an irregular form of this one, and no rule for a verb's endings applies |

use crate::PartOfSpeech;

#[derive(Default)]
pub struct Entry {
    pub senses: Vec<StoredSense>,
    /// The word's lines in the exception lists. A word that only looks inflected names itself.
    pub exceptions: Vec<(PartOfSpeech, String)>,
}

pub struct StoredSense {
    pub part_of_speech: PartOfSpeech,
    pub gloss: String,
    pub tag_count: u16,
    /// Its place in the line, if it was written for Tilery and is not WordNet's.
    pub own_place: Option<usize>,
    pub is_offensive: bool,
    /// False for SAW as the past of "see", which SAWS must not inherit.
    pub takes_endings: bool,
}

impl Entry {
    pub fn parse(fields: &str) -> Self {
        let mut entry = Self::default();
        for field in fields.split('\t') {
            let name_len = field.bytes().take_while(u8::is_ascii_lowercase).count();
            let (name, rest) = field.split_at(name_len);
            let Some(part_of_speech) = PartOfSpeech::named(name) else { continue };
            if let Some(base) = rest.strip_prefix('=') {
                entry.exceptions.push((part_of_speech, base.to_owned()));
            } else if let Some((marks, gloss)) = rest.split_once(' ') {
                entry.senses.push(StoredSense {
                    part_of_speech,
                    gloss: gloss.to_owned(),
                    tag_count: marks.trim_start_matches(['*', '!', '.']).parse().unwrap_or(0),
                    own_place: marks.contains('*').then_some(entry.senses.len()),
                    is_offensive: marks.contains('!'),
                    takes_endings: !marks.contains('.'),
                });
            }
        }
        entry
    }
}
