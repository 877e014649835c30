//! Reading a word list as people have them: with headings, definitions, names and accents.

mod entry;
mod layout;
mod skip;

use std::collections::BTreeMap;

use tilery_tiles::{Letter, TileSet};

pub use skip::Skip;

use crate::lexicon::WordBuffer;
use crate::{Lexicon, MAX_WORD_LENGTH, MAX_WORDS, MIN_WORD_LENGTH};
use entry::{Entry, entries};
use layout::Layout;

/// The share of the work that is done once every line is read; compiling is the rest.
const READING: f32 = 0.8;

/// A word list that was read from text, and an account of every line.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// The words that were kept.
    pub lexicon: Lexicon,
    /// How many they are.
    pub kept: usize,
    /// How many lines were skipped for each reason. Empty lines don't count.
    pub skipped: BTreeMap<Skip, usize>,
    /// Each word that had a definition, in upper case, with that definition.
    pub definitions: Vec<(String, String)>,
    /// Whether this was a Hunspell dictionary, which lists no endings.
    pub stems_only: bool,
}

/// Why a text is no word list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It has nothing but empty lines.
    #[error("there are no words in it")]
    Empty,
    /// Every line was skipped; this was the commonest reason.
    #[error("no line holds a word that can be played (most often: {0})")]
    NothingKept(Skip),
    /// It has more lines than [`MAX_WORDS`].
    #[error("it has more than the limit of {MAX_WORDS} lines")]
    TooLong,
}

impl Import {
    /// Reads a list for `tiles`, and tells `progress` how far along it is, from 0 to 1.
    pub fn read(
        name: &str,
        text: &str,
        tiles: &TileSet,
        mut progress: impl FnMut(f32),
    ) -> Result<Self, ImportError> {
        let text = text.trim_start_matches('\u{feff}');
        let total = text.bytes().filter(|&byte| byte == b'\n').count();
        if total > MAX_WORDS {
            return Err(ImportError::TooLong);
        }
        let layout = Layout::of(text, tiles);
        let (mut words, mut definitions) = (WordBuffer::default(), Vec::new());
        let (mut accepted, mut skipped) = (0, BTreeMap::new());
        for (index, entry) in entries(text).enumerate() {
            if index % (1 << 14) == 0 {
                progress(READING * index as f32 / total.max(1) as f32);
            }
            match letters(&entry, index, &layout, tiles) {
                Ok(word) => {
                    accepted += 1;
                    words.push(&word);
                    if !entry.rest.is_empty() && !layout.hunspell {
                        definitions.push((tiles.alphabet().word(&word), entry.rest.to_owned()));
                    }
                }
                Err(why) => *skipped.entry(why).or_default() += 1,
            }
        }
        if accepted == 0 {
            let commonest = skipped.into_iter().max_by_key(|&(_, lines)| lines);
            return Err(
                commonest.map_or(ImportError::Empty, |(why, _)| ImportError::NothingKept(why))
            );
        }
        progress(READING);
        let lexicon = words.compile(name, tiles.alphabet());
        let kept = lexicon.word_count();
        skipped.extend((accepted > kept).then_some((Skip::Repeated, accepted - kept)));
        progress(1.0);
        Ok(Self { lexicon, kept, skipped, definitions, stems_only: layout.hunspell })
    }
}

fn letters(
    entry: &Entry,
    index: usize,
    layout: &Layout,
    tiles: &TileSet,
) -> Result<Vec<Letter>, Skip> {
    let word = layout.word(entry, index)?;
    let letters =
        tiles.alphabet().spell(word).map_err(|unknown| Skip::for_character(word, &unknown.0))?;
    match letters.len() {
        ..MIN_WORD_LENGTH => Err(Skip::TooShort),
        MIN_WORD_LENGTH..=MAX_WORD_LENGTH => Ok(letters),
        _ => Err(Skip::TooLong),
    }
}
