//! An index of words by their letters, in any order.
//!
//! Each letter has a random key, and the key of some letters is the sum of theirs. Adding rack tiles
//! to board tiles is then one addition, in any alphabet. A blank needs no table of its own: a filter
//! knows every word less one letter, and only when it answers yes are the letters tried in turn.

mod filter;
mod stored;

use tilery_lexicon::{Lexicon, MAX_WORD_LENGTH};
use tilery_tiles::Tile;

use filter::Filter;

/// The key of each tile. A blank adds nothing.
pub(crate) const KEYS: [u64; Tile::KINDS] = {
    let mut keys = [0; Tile::KINDS];
    let mut letter = 0;
    while letter < Tile::KINDS - 1 {
        keys[letter] = scramble(letter as u64 + 1);
        letter += 1;
    }
    keys
};

/// Spreads the bits of `seed` over all 64, as `SplitMix64` does.
#[inline]
pub(crate) const fn scramble(seed: u64) -> u64 {
    let mut mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// The words of a list, on a shelf for each length, so that the short ones stay in the CPU's cache.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Index {
    shelves: Vec<Shelf>,
}

/// The words of one length.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shelf {
    /// The keys of the words.
    whole: Filter,
    /// The keys of the words less any one letter.
    short: Filter,
    /// Where each bucket starts in `words`, and where the last ends.
    starts: Vec<u32>,
    /// Letter indices plus one, the first in the lowest byte.
    words: Vec<u128>,
}

impl Index {
    pub(crate) fn of(words: &Lexicon) -> Self {
        let mut by_length = vec![Vec::new(); MAX_WORD_LENGTH + 1];
        words.for_each_word(|word| {
            let mut spelling = [0; 16];
            spelling.iter_mut().zip(word).for_each(|(byte, &letter)| *byte = u8::from(letter) + 1);
            by_length[word.len()].push(u128::from_le_bytes(spelling));
        });
        let shelves = by_length.into_iter().enumerate();
        Self { shelves: shelves.map(|(length, words)| Shelf::of(&words, length)).collect() }
    }

    #[inline]
    pub(crate) fn shelf(&self, length: usize) -> &Shelf {
        &self.shelves[length]
    }
}

impl Shelf {
    fn of(words: &[u128], length: usize) -> Self {
        let letter_keys = |word: u128| {
            word.to_le_bytes().into_iter().take(length).map(|byte| KEYS[usize::from(byte - 1)])
        };
        let keys: Vec<u64> =
            words.iter().map(|&word| letter_keys(word).fold(0, u64::wrapping_add)).collect();
        let buckets = words.len() + 1;
        let mut shelf = Self {
            whole: Filter::new(20 * words.len()),
            short: Filter::new(10 * length * words.len()),
            starts: vec![0; buckets + 1],
            words: vec![0; words.len()],
        };
        for (&word, &key) in words.iter().zip(&keys) {
            shelf.whole.insert(key);
            letter_keys(word).for_each(|letter| shelf.short.insert(key.wrapping_sub(letter)));
            shelf.starts[slot(key, buckets)] += 1;
        }
        // A counting sort: each bucket's entry becomes its end, and moves back as the bucket fills.
        (1..=buckets).for_each(|bucket| shelf.starts[bucket] += shelf.starts[bucket - 1]);
        for (&word, &key) in words.iter().zip(&keys) {
            let start = &mut shelf.starts[slot(key, buckets)];
            *start -= 1;
            shelf.words[*start as usize] = word;
        }
        shelf
    }

    /// False if no word has the letters of `key`. True is right about 99 times in 100.
    #[inline]
    pub(crate) fn may_spell(&self, key: u64) -> bool {
        self.whole.may_have(key)
    }

    /// False if no word has the letters of `key` and one more.
    #[inline]
    pub(crate) fn may_spell_with_blank(&self, key: u64) -> bool {
        self.short.may_have(key)
    }

    /// Every word with the letters of `key`, among a few others.
    #[inline]
    pub(crate) fn bucket(&self, key: u64) -> &[u128] {
        let bucket = slot(key, self.starts.len() - 1);
        &self.words[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}

/// The place of `key` among `slots`, by its high bits.
#[inline]
fn slot(key: u64, slots: usize) -> usize {
    ((u128::from(key) * slots as u128) >> 64) as usize
}
