//! Cross-checks: which letters can go on an empty square, given the word that they would form
//! across the play.
//!
//! With C above a square and T below it, a play along that row can lay only A, O or U there. That
//! set of letters is the square's *cross-set*. The technique is from Appel and Jacobson (1988).

use tilery_lexicon::Node;
use tilery_tiles::Letter;

use super::PackedWord;
use crate::data::EngineData;
use crate::hash::GOLDEN_RATIO;
use crate::index::Fragments;

/// The cache has two to the power of this many slots.
const SLOT_BITS: u32 = 12;

/// Works out cross-sets for one word list.
pub(crate) struct CrossChecks<'a> {
    root: Node<'a>,
    /// `None` until the index is built.
    pub(super) fragments: Option<&'a Fragments>,
    /// A direct-mapped cache of patterns and their cross-sets. A search meets the same few again and
    /// again.
    cache: Vec<(PackedWord, u64)>,
}

impl<'a> CrossChecks<'a> {
    /// Stands for the gap in a pattern.
    pub(crate) const GAP: u8 = 0xff;

    pub(crate) fn new(data: &'a EngineData) -> Self {
        let fragments = data.index.get().map(|index| &index.fragments);
        Self { root: data.words.root(), fragments, cache: vec![(0, 0); 1 << SLOT_BITS] }
    }

    /// The letters that make a word of `pattern`, which has one [`Self::GAP`].
    #[inline]
    pub(crate) fn cross_set(&mut self, pattern: PackedWord) -> u64 {
        let folded = pattern as u64 ^ ((pattern >> 64) as u64).rotate_left(29);
        let slot = folded.wrapping_mul(GOLDEN_RATIO) >> (64 - SLOT_BITS);
        let (cached, cross_set) = &mut self.cache[slot as usize];
        if *cached != pattern {
            (*cached, *cross_set) = (pattern, walk_word_graph(self.root, pattern));
        }
        *cross_set
    }
}

/// Follows the letters before the gap, and then tries the rest of the word behind each next letter.
fn walk_word_graph(root: Node, pattern: PackedWord) -> u64 {
    let bytes = pattern.to_le_bytes();
    // The gap and the zero at the end are both no letter.
    let mut letters = bytes.iter().map(|&byte| Letter::new(byte.wrapping_sub(1).into()));
    let Some(before) = root.walk(letters.by_ref().map_while(|letter| letter)) else { return 0 };
    let after = letters.map_while(|letter| letter);
    (before.children())
        .filter(|(_, node)| node.walk(after.clone()).is_some_and(Node::is_word))
        .fold(0, |mask, (letter, _)| mask | 1 << letter.index())
}
