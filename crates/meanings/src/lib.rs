//! What English words mean: WordNet 3.0's senses, after model-written ones for the shortest, the
//! commonest and the newest words.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.
//!
//! ```
//! use tilery_meanings::Dictionary;
//!
//! let senses = Dictionary::built_in().senses("GEESE");
//! assert_eq!(senses[0].base, "goose");
//! ```

mod blocks;
mod entry;
mod inflection;
mod ranking;
mod sense;

use std::borrow::Cow;
use std::fmt;

pub use blocks::BadData;
use blocks::Reader;
pub use sense::{PartOfSpeech, Sense};

/// WordNet's notice, which must go with every copy of the meanings.
pub const WORDNET_LICENSE: &str = include_str!("../data/WORDNET-LICENSE");

/// The meanings of English words. It stays compressed, and a look-up unpacks only what it needs.
#[derive(Clone)]
pub struct Dictionary {
    blocks: Cow<'static, [u8]>,
}

impl Dictionary {
    /// The meanings that are part of the program. This reads nothing, so it costs nothing.
    pub const fn built_in() -> Self {
        static FILE: &[u8] = include_bytes!("../data/english.meanings");
        Self { blocks: Cow::Borrowed(FILE.split_at(blocks::HEADER_LEN).1) }
    }

    /// Takes the bytes of `data/english.meanings`, for a build that loads them later.
    ///
    /// # Errors
    /// If they are in another format, cut short or damaged.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, BadData> {
        let mut bytes = bytes.into();
        blocks::check(&bytes)?;
        bytes.drain(..blocks::HEADER_LEN);
        Ok(Self { blocks: Cow::Owned(bytes) })
    }

    /// A few senses of `word` and of the words that it is a form of: the everyday one first, and
    /// offensive ones last. `CRANE` and `crane` both mean the lower-case word.
    pub fn senses(&self, word: &str) -> Vec<Sense> {
        if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Vec::new();
        }
        let word = word.to_ascii_lowercase();
        let mut reader = Reader::new(&self.blocks);
        ranking::rank(inflection::readings(&word, &mut reader))
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("bytes", &self.blocks.len()).finish()
    }
}
