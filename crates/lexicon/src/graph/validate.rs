//! Checks a graph that came from storage, so that walking it can neither panic nor run away.

use super::Graph;
use super::compile::WORD_ENDS;
use crate::{MAX_WORD_LENGTH, MAX_WORDS, MIN_WORD_LENGTH};

/// What lies under a node. A cell where no node starts has the default, which no sound graph reaches.
/// There is one for each cell, so it is packed.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
struct Subgraph {
    words: u32,
    /// The letters left in the shortest word, and in the longest.
    shortest: u8,
    longest: u8,
}

impl Graph {
    /// How many words the graph spells, if it is well formed, uses only the first `letters` letters
    /// and keeps to the limits on words.
    pub(crate) fn count_if_sound(&self, letters: usize) -> Option<usize> {
        let mut subgraphs = vec![Subgraph::default(); self.cells.len()];
        // A node is stored after its children, so one pass in order meets them first.
        let mut at = 0;
        while at < self.cells.len() {
            let bits = u64::from(self.cells[at]) | u64::from(*self.cells.get(at + 1)?) << 32;
            let following = bits & !WORD_ENDS;
            if following >> letters != 0 {
                return None;
            }
            let end = at + 2 + following.count_ones() as usize;
            let is_word = bits != following;
            let shortest = if is_word { 0 } else { u8::MAX };
            let mut here = Subgraph { words: is_word.into(), shortest, longest: 0 };
            for &child in self.cells.get(at + 2..end)? {
                let child = subgraphs.get(child as usize).filter(|child| child.words > 0)?;
                here.words += child.words;
                here.shortest = here.shortest.min(child.shortest + 1);
                here.longest = here.longest.max(child.longest + 1);
            }
            if usize::from(here.longest) > MAX_WORD_LENGTH || here.words as usize > MAX_WORDS {
                return None;
            }
            subgraphs[at] = here;
            at = end;
        }
        let root = subgraphs.get(self.root as usize)?;
        (usize::from(root.shortest) >= MIN_WORD_LENGTH).then_some(root.words as usize)
    }
}
