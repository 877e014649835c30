//! Which letters can fill a gap between tiles, with a cache, since the same few gaps keep recurring.

use tilery_lexicon::{Lexicon, Node};
use tilery_tiles::Letter;

const SLOT_BITS: u32 = 12;

/// Answers cross-checks for one word list.
pub(crate) struct Hooks<'a> {
    root: Node<'a>,
    recent: Vec<(u128, u64)>,
}

impl<'a> Hooks<'a> {
    /// Stands for the gap in a pattern.
    pub(crate) const GAP: u8 = 0xff;

    pub(crate) fn new(words: &'a Lexicon) -> Self {
        Self { root: words.root(), recent: vec![(0, 0); 1 << SLOT_BITS] }
    }

    /// The letters that make a word of `pattern`, which is spelled as a
    /// [`Line`](super::Line) spells its letters and has one [`Self::GAP`].
    #[inline]
    pub(crate) fn filling(&mut self, pattern: u128) -> u64 {
        let folded = pattern as u64 ^ ((pattern >> 64) as u64).rotate_left(29);
        let slot = folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS);
        let entry = &mut self.recent[slot as usize];
        if entry.0 != pattern {
            *entry = (pattern, search(self.root, pattern));
        }
        entry.1
    }
}

fn search(root: Node, pattern: u128) -> u64 {
    let bytes = pattern.to_le_bytes();
    // The gap and the zero at the end are both no letter.
    let mut letters = bytes.iter().map(|&byte| Letter::new(byte.wrapping_sub(1).into()));
    let Some(before) = root.walk(letters.by_ref().map_while(|letter| letter)) else { return 0 };
    let after = letters.map_while(|letter| letter);
    (before.children())
        .filter(|(_, node)| node.walk(after.clone()).is_some_and(Node::is_word))
        .fold(0, |mask, (letter, _)| mask | 1 << letter.index())
}
