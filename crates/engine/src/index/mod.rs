//! An anagram index: it finds words by their letters, in any order.
//!
//! Each letter has a random key, and the key of some letters is the sum of theirs. So CAT and ACT
//! have one key, and adding rack tiles to board tiles is one addition, in any alphabet. This is
//! Zobrist hashing with a sum in place of the exclusive or, which would make two Es cancel.
//!
//! Most sets of letters spell nothing, so a Bloom filter is asked before the hash table. A blank
//! needs no table of its own: a second filter knows every word less one letter, and only when that
//! answers yes are the letters tried in turn.

mod bloom;
mod fragments;
mod stored;

use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH};
use tilery_tiles::Tile;

use crate::hash::splitmix64;
use crate::position::PackedWord;
use bloom::BloomFilter;
pub(crate) use fragments::{Fragments, PlacesByLength};

/// The key of each tile. A blank adds nothing.
pub(crate) const LETTER_KEYS: [u64; Tile::KINDS] = {
    let mut keys = [0; Tile::KINDS];
    let mut letter = 0;
    while letter < Tile::KINDS - 1 {
        keys[letter] = splitmix64(letter as u64 + 1);
        letter += 1;
    }
    keys
};

/// The words of a list. Each length is kept apart, so that the short words stay in the CPU's cache.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct AnagramIndex {
    by_length: Vec<WordsOfLength>,
    pub fragments: Fragments,
}

/// The words of one length: a hash table by their keys, with two filters in front of it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordsOfLength {
    /// The keys of the words.
    whole_words: BloomFilter,
    /// The keys of the words less any one letter.
    less_one_letter: BloomFilter,
    /// Where each bucket starts in `words`, and where the last ends.
    bucket_starts: Vec<u32>,
    /// The words, bucket after bucket.
    words: Vec<PackedWord>,
}

impl AnagramIndex {
    pub(crate) fn of(words: &Lexicon) -> Self {
        let mut by_length = vec![Vec::new(); MAX_WORD_LENGTH + 1];
        words.for_each_word(|word| {
            let mut spelling = [0; 16];
            for (byte, &letter) in spelling.iter_mut().zip(word) {
                *byte = u8::from(letter) + 1;
            }
            by_length[word.len()].push(u128::from_le_bytes(spelling));
        });
        let file = |(length, words): (usize, Vec<_>)| WordsOfLength::new(&words, length);
        Self::new(by_length.into_iter().enumerate().map(file).collect())
    }

    fn new(by_length: Vec<WordsOfLength>) -> Self {
        let words: Vec<_> = by_length.iter().map(|table| table.words.as_slice()).collect();
        Self { fragments: Fragments::of(&words), by_length }
    }

    #[inline]
    pub(crate) fn of_length(&self, length: usize) -> &WordsOfLength {
        &self.by_length[length]
    }
}

impl WordsOfLength {
    fn new(words: &[PackedWord], length: usize) -> Self {
        let letter_keys = |word: PackedWord| {
            word.to_le_bytes()
                .into_iter()
                .take(length)
                .map(|byte| LETTER_KEYS[usize::from(byte - 1)])
        };
        let keys: Vec<u64> =
            words.iter().map(|&word| letter_keys(word).fold(0, u64::wrapping_add)).collect();
        let buckets = words.len() + 1;
        let mut table = Self {
            whole_words: BloomFilter::new(20 * words.len()),
            less_one_letter: BloomFilter::new(10 * length * words.len()),
            bucket_starts: vec![0; buckets + 1],
            words: vec![0; words.len()],
        };
        for (&word, &key) in words.iter().zip(&keys) {
            table.whole_words.insert(key);
            for letter in letter_keys(word) {
                table.less_one_letter.insert(key.wrapping_sub(letter));
            }
            table.bucket_starts[slot(key, buckets)] += 1;
        }
        // A counting sort: each bucket's entry becomes its end, and moves back as the bucket fills.
        for bucket in 1..=buckets {
            table.bucket_starts[bucket] += table.bucket_starts[bucket - 1];
        }
        for (&word, &key) in words.iter().zip(&keys) {
            let start = &mut table.bucket_starts[slot(key, buckets)];
            *start -= 1;
            table.words[*start as usize] = word;
        }
        table
    }

    /// False if no word has the letters of `key`. True is right about 99 times in 100.
    #[inline]
    pub(crate) fn may_spell(&self, key: u64) -> bool {
        self.whole_words.may_have(key)
    }

    /// False if no word has the letters of `key` and one more.
    #[inline]
    pub(crate) fn may_spell_with_blank(&self, key: u64) -> bool {
        self.less_one_letter.may_have(key)
    }

    /// Every word with the letters of `key`, among a few others.
    #[inline]
    pub(crate) fn bucket(&self, key: u64) -> &[PackedWord] {
        let bucket = slot(key, self.bucket_starts.len() - 1);
        &self.words[self.bucket_starts[bucket] as usize..self.bucket_starts[bucket + 1] as usize]
    }
}

/// The place of `key` among `slots`, by its high bits.
#[inline]
fn slot(key: u64, slots: usize) -> usize {
    if usize::BITS < 64 {
        // The same product by halves, since WebAssembly calls a function to multiply 128 bits.
        let (high, low) = ((key >> 32) * slots as u64, u64::from(key as u32) * slots as u64);
        return ((high + (low >> 32)) >> 32) as usize;
    }
    ((u128::from(key) * slots as u128) >> 64) as usize
}
