//! Checks a graph that came from storage, so that walking it can neither panic nor run away.

use super::Graph;
use super::compile::WORD_ENDS;
use crate::{MAX_WORD_LENGTH, MAX_WORDS};

/// What lies under a node.
#[derive(Clone, Copy)]
struct Below {
    words: u32,
    depth: u8,
}

impl Graph {
    /// How many words the graph spells, if it is well formed, uses only the first `letters` letters
    /// and keeps to the limits on words.
    pub(crate) fn count_if_sound(&self, letters: usize) -> Option<usize> {
        let mut below: Vec<Option<Below>> = vec![None; self.cells.len()];
        let mut at = 0;
        while at < self.cells.len() {
            let bits = u64::from(self.cells[at]) | u64::from(*self.cells.get(at + 1)?) << 32;
            let following = bits & !WORD_ENDS;
            if following >> letters != 0 {
                return None;
            }
            let end = at + 2 + following.count_ones() as usize;
            let mut here = Below { words: u32::from(bits != following), depth: 0 };
            for &child in self.cells.get(at + 2..end)? {
                let child = (*below.get(child as usize)?).filter(|child| child.words > 0)?;
                here.words += child.words;
                here.depth = here.depth.max(child.depth + 1);
            }
            if usize::from(here.depth) > MAX_WORD_LENGTH || here.words as usize > MAX_WORDS {
                return None;
            }
            below[at] = Some(here);
            at = end;
        }
        Some((*below.get(self.root as usize)?)?.words as usize)
    }
}
