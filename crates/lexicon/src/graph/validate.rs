//! Checks a graph that came from storage, so that walking it can neither panic nor run away.

use super::Graph;
use super::compile::WORD_ENDS;
use crate::{MAX_WORD_LENGTH, MAX_WORDS, MIN_WORD_LENGTH};

/// What lies under a node. A cell where no node starts has the default, which no sound graph reaches.
/// There is one for each cell, so it is packed.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
struct Below {
    words: u32,
    /// The letters left in the shortest word, and in the longest.
    least: u8,
    depth: u8,
}

impl Graph {
    /// How many words the graph spells, if it is well formed, uses only the first `letters` letters
    /// and keeps to the limits on words.
    pub(crate) fn count_if_sound(&self, letters: usize) -> Option<usize> {
        let mut below = vec![Below::default(); self.cells.len()];
        let mut at = 0;
        while at < self.cells.len() {
            let bits = u64::from(self.cells[at]) | u64::from(*self.cells.get(at + 1)?) << 32;
            let following = bits & !WORD_ENDS;
            if following >> letters != 0 {
                return None;
            }
            let end = at + 2 + following.count_ones() as usize;
            let is_word = bits != following;
            let least = if is_word { 0 } else { u8::MAX };
            let mut here = Below { words: is_word.into(), least, depth: 0 };
            for &child in self.cells.get(at + 2..end)? {
                let child = below.get(child as usize).filter(|child| child.words > 0)?;
                here.words += child.words;
                here.least = here.least.min(child.least + 1);
                here.depth = here.depth.max(child.depth + 1);
            }
            if usize::from(here.depth) > MAX_WORD_LENGTH || here.words as usize > MAX_WORDS {
                return None;
            }
            below[at] = here;
            at = end;
        }
        let root = below.get(self.root as usize)?;
        (usize::from(root.least) >= MIN_WORD_LENGTH).then_some(root.words as usize)
    }
}
