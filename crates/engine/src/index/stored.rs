//! The index as bytes, for lists so long that reading it beats building it.

use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH};

use super::{Filter, Index, Shelf};
use crate::stored::{Damaged, Reader, Writer, require};

const MAGIC: &[u8] = b"tilery-index\x01";

impl Index {
    pub(crate) fn to_bytes(&self, words: &Lexicon) -> Vec<u8> {
        let mut writer = Writer::new(MAGIC, words.fingerprint());
        for shelf in &self.shelves {
            writer.list(shelf.whole.0.iter().map(|block| block.to_le_bytes()));
            writer.list(shelf.short.0.iter().map(|block| block.to_le_bytes()));
            writer.list(shelf.starts.iter().map(|start| start.to_le_bytes()));
            writer.list(shelf.words.iter().map(|word| word.to_le_bytes()));
        }
        writer.finish()
    }

    pub(crate) fn from_bytes(bytes: &[u8], words: &Lexicon) -> Result<Self, Damaged> {
        let mut reader = Reader::new(bytes, MAGIC, words.fingerprint())?;
        let shelves = (0..=MAX_WORD_LENGTH).map(|_| {
            let shelf = Shelf {
                whole: Filter(reader.values(u64::from_le_bytes)?),
                short: Filter(reader.values(u64::from_le_bytes)?),
                starts: reader.values(u32::from_le_bytes)?,
                words: reader.values(u128::from_le_bytes)?,
            };
            require(!shelf.whole.0.is_empty() && !shelf.short.0.is_empty())?;
            require(shelf.starts.len() > 1 && shelf.starts.is_sorted())?;
            require(shelf.starts.last() == Some(&(shelf.words.len() as u32)))?;
            Ok(shelf)
        });
        Ok(Self { shelves: shelves.collect::<Result<_, _>>()? })
    }
}
