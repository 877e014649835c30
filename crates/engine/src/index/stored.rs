//! The index as bytes, for lists so long that reading it beats building it.

use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH};

use super::{AnagramIndex, BloomFilter, WordsOfLength};
use crate::stored::{Damaged, Reader, Writer, require};

const MAGIC: &[u8] = b"tilery-index\x01";

impl AnagramIndex {
    pub(crate) fn to_bytes(&self, words: &Lexicon) -> Vec<u8> {
        let mut writer = Writer::new(MAGIC, words.fingerprint());
        for table in &self.by_length {
            writer.list(table.whole_words.0.iter().map(|block| block.to_le_bytes()));
            writer.list(table.less_one_letter.0.iter().map(|block| block.to_le_bytes()));
            writer.list(table.bucket_starts.iter().map(|start| start.to_le_bytes()));
            writer.list(table.words.iter().map(|word| word.to_le_bytes()));
        }
        writer.finish()
    }

    pub(crate) fn from_bytes(bytes: &[u8], words: &Lexicon) -> Result<Self, Damaged> {
        let mut reader = Reader::new(bytes, MAGIC, words.fingerprint())?;
        let by_length = (0..=MAX_WORD_LENGTH).map(|_| {
            let table = WordsOfLength {
                whole_words: BloomFilter(reader.values(u64::from_le_bytes)?),
                less_one_letter: BloomFilter(reader.values(u64::from_le_bytes)?),
                bucket_starts: reader.values(u32::from_le_bytes)?,
                words: reader.values(u128::from_le_bytes)?,
            };
            require(!table.whole_words.0.is_empty() && !table.less_one_letter.0.is_empty())?;
            require(table.bucket_starts.len() > 1 && table.bucket_starts.is_sorted())?;
            require(table.bucket_starts.last() == Some(&(table.words.len() as u32)))?;
            Ok(table)
        });
        Ok(Self::new(by_length.collect::<Result<_, _>>()?))
    }
}
