//! Checks a graph by counting the words under each node once, so that the work is in step with the
//! size of the file, however many words it spells.

use super::file::{FileNode, GraphFile};
use crate::ImportError::{self, DamagedGraph};
use crate::MAX_WORDS;

/// No word of any language is longer. This bounds the recursion.
const DEEPEST: usize = 200;
const UNCOUNTED: u32 = 0;
/// Marks the nodes on the path that is being counted: to meet one again is to have found a loop.
const COUNTING: u32 = u32::MAX;

/// A graph with no loop, no dead end, and at most [`MAX_WORDS`] words.
pub(super) struct CheckedGraph<'a> {
    pub file: GraphFile<'a>,
    /// For each node, the words through it and its later siblings. Node 0, which is "none", has 0.
    words_from: Vec<u32>,
    /// A bit for each letter that some word has.
    letters: u64,
}

impl<'a> CheckedGraph<'a> {
    pub fn check(file: GraphFile<'a>) -> Result<Self, ImportError> {
        let mut graph = Self { words_from: vec![UNCOUNTED; file.len()], file, letters: 0 };
        let words = graph.count(graph.file.root, 0)? as usize;
        if graph.file.stated_words.is_some_and(|stated| stated != words % (1 << 24)) {
            return Err(DamagedGraph("it doesn't hold as many words as it says"));
        }
        if graph.file.letters.as_ref().is_some_and(|named| named.len() < graph.letters_needed()) {
            return Err(DamagedGraph("it uses a letter that it doesn't name"));
        }
        Ok(graph)
    }

    /// The words through the node `first` and its later siblings, by a depth-first search that
    /// remembers each answer.
    fn count(&mut self, first: usize, depth: usize) -> Result<u32, ImportError> {
        match self.words_from[first] {
            COUNTING => return Err(DamagedGraph("it loops")),
            UNCOUNTED if first != 0 => {}
            words => return Ok(words),
        }
        if depth == DEEPEST {
            return Err(DamagedGraph("a word goes on for hundreds of letters"));
        }
        let siblings = first..first + self.note_letters(first)?;
        // Lists of siblings may share their ends, so some may be counted already, or lie on the path.
        let mut words = 0;
        for at in siblings.rev() {
            if self.words_from[at] == COUNTING {
                return Err(DamagedGraph("it loops"));
            }
            if self.words_from[at] == UNCOUNTED {
                self.words_from[at] = COUNTING;
                let node = self.file.node(at);
                let through = u32::from(node.ends_word) + self.count(node.children, depth + 1)?;
                if through == 0 {
                    return Err(DamagedGraph("a path ends without a word"));
                }
                self.words_from[at] = words + through;
            }
            words = self.words_from[at];
            if words as usize > MAX_WORDS {
                return Err(ImportError::TooManyWords);
            }
        }
        Ok(words)
    }

    /// Checks the letters of a list of siblings, and returns how long it is.
    fn note_letters(&mut self, first: usize) -> Result<usize, ImportError> {
        let mut letters = 0_u64;
        for node in self.siblings(first) {
            let bit = 1_u64.checked_shl(node.letter as u32).filter(|bit| letters & bit == 0);
            letters |= bit.ok_or(DamagedGraph("a node has a letter that can't be there"))?;
        }
        self.letters |= letters;
        Ok(letters.count_ones() as usize)
    }

    /// The node at `first` and those after it up to the last. There are none at 0.
    pub fn siblings(&self, first: usize) -> impl Iterator<Item = FileNode> {
        let mut next = first;
        std::iter::from_fn(move || {
            let node = (next != 0).then(|| self.file.node(next))?;
            next = if node.is_last { 0 } else { next + 1 };
            Some(node)
        })
    }

    pub fn words(&self) -> usize {
        self.words_from[self.file.root] as usize
    }

    /// How many words end at `node` or go on from it.
    pub fn words_through(&self, node: FileNode) -> usize {
        usize::from(node.ends_word) + self.words_from[node.children] as usize
    }

    pub fn uses_letter(&self, letter: usize) -> bool {
        letter < 64 && self.letters >> letter & 1 == 1
    }

    /// How long an alphabet must be to have every letter that is used.
    pub fn letters_needed(&self) -> usize {
        (u64::BITS - self.letters.leading_zeros()) as usize
    }
}
