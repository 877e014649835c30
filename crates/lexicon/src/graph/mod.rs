//! The words of a list as a DAWG, a directed acyclic word graph.
//!
//! It is a trie, in which the path from the root spells a word, with equal endings stored once:
//! CATS and DOGS lead to the same last node. A look-up takes one step a letter, however long the
//! list.

mod compile;
mod validate;

use tilery_tiles::{Letter, LetterSet};

pub(crate) use compile::GraphBuilder;
use compile::WORD_ENDS;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Graph {
    cells: Vec<u32>,
    root: u32,
}

/// A place in a word list that some letters lead to: the start of zero or more words.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    cells: &'a [u32],
    place: u32,
}

/// What to do with some words.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edit {
    Add,
    Remove,
}

impl Graph {
    /// The graph of `words`, each a run of letter indices, in any order and with any repeats.
    pub(crate) fn of(mut words: Vec<&[u8]>) -> Self {
        words.sort_unstable();
        let (cells, root) = compile::compile(words.into_iter());
        Self { cells, root }
    }

    pub(crate) fn built_by(builder: GraphBuilder) -> Self {
        let (cells, root) = builder.finish();
        Self { cells, root }
    }

    /// Reads what [`Self::to_bytes`] wrote, without a check: see [`Self::count_if_sound`].
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (cells, []) = bytes.as_chunks::<4>() else { return None };
        let mut cells: Vec<u32> = cells.iter().map(|&cell| u32::from_le_bytes(cell)).collect();
        let root = cells.pop()?;
        Some(Self { cells, root })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        compile::to_bytes(&self.cells, self.root)
    }

    #[inline]
    pub(crate) fn root(&self) -> Node<'_> {
        Node { cells: &self.cells, place: self.root }
    }

    /// A number that changes with the graph, the same on every platform (FNV-1a over the cells).
    pub(crate) fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, &cell: &u32| (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3);
        self.cells.iter().chain([&self.root]).fold(0xcbf2_9ce4_8422_2325, mix)
    }

    /// Adds or removes `words`, which are in order, by path copying, as in a persistent tree. Other
    /// words share the nodes on their paths, so those are left alone, and changed copies lead from a
    /// new root.
    pub(crate) fn edit(&mut self, words: &[impl AsRef<[Letter]>], edit: Edit) {
        if let Some(root) = self.copy_paths(Some(self.root), words, 0, edit) {
            self.root = root;
        } else {
            self.root = compile::push_node(&mut self.cells, 0, &[]);
        }
    }

    /// The copy of the node at `place` with `words` changed, unless that leaves nothing under it.
    /// Their first `depth` letters lead there.
    fn copy_paths(
        &mut self,
        place: Option<u32>,
        words: &[impl AsRef<[Letter]>],
        depth: usize,
        edit: Edit,
    ) -> Option<u32> {
        let node = place.map(|place| Node { cells: &self.cells, place });
        let mut ends = node.is_some_and(Node::is_word);
        let mut letters = node.map(Node::letters).unwrap_or_default();
        let mut places = [0; Letter::LIMIT];
        for (letter, child) in node.into_iter().flat_map(Node::children) {
            places[letter.index()] = child.place;
        }
        for group in words.chunk_by(|a, b| a.as_ref().get(depth) == b.as_ref().get(depth)) {
            let Some(&next) = group[0].as_ref().get(depth) else {
                ends = edit == Edit::Add;
                continue;
            };
            let old = letters.contains(next).then_some(places[next.index()]);
            if let Some(new) = self.copy_paths(old, group, depth + 1, edit) {
                places[next.index()] = new;
                letters.insert(next);
            } else {
                letters = letters.iter().filter(|&letter| letter != next).collect();
            }
        }
        let places: Vec<u32> = letters.iter().map(|letter| places[letter.index()]).collect();
        let bits = letters.bits() | if ends { WORD_ENDS } else { 0 };
        (bits != 0).then(|| compile::push_node(&mut self.cells, bits, &places))
    }
}

impl<'a> Node<'a> {
    #[inline]
    fn bits(self) -> u64 {
        let at = self.place as usize;
        u64::from(self.cells[at]) | u64::from(self.cells[at + 1]) << 32
    }

    /// Whether the letters that led here are a word.
    #[inline]
    pub fn is_word(self) -> bool {
        self.bits() & WORD_ENDS != 0
    }

    /// The letters with which some word goes on from here.
    #[inline]
    pub fn letters(self) -> LetterSet {
        LetterSet::from_bits(self.bits())
    }

    /// The node after one more letter, if some word goes on that way.
    #[inline]
    pub fn child(self, letter: Letter) -> Option<Self> {
        let letters = self.letters();
        letters.contains(letter).then(|| {
            // Children are stored in the order of their letters, with no gaps.
            let earlier = (letters.bits() & ((1 << letter.index()) - 1)).count_ones();
            Self { place: self.cells[(self.place + 2 + earlier) as usize], ..self }
        })
    }

    /// Each letter that can follow, in order, with the node that it leads to.
    #[inline]
    pub fn children(self) -> impl Iterator<Item = (Letter, Self)> + 'a {
        let places = &self.cells[self.place as usize + 2..];
        self.letters().iter().zip(places.iter().map(move |&place| Self { place, ..self }))
    }

    /// The node after all of `letters`, if some word goes on that way.
    #[inline]
    pub fn walk(self, letters: impl IntoIterator<Item = Letter>) -> Option<Self> {
        letters.into_iter().try_fold(self, Self::child)
    }

    /// Calls `visit` with `path` extended by each way to finish a word, in alphabetical order.
    pub(crate) fn visit_words(self, path: &mut Vec<Letter>, visit: &mut impl FnMut(&[Letter])) {
        if self.is_word() {
            visit(path);
        }
        for (letter, child) in self.children() {
            path.push(letter);
            child.visit_words(path, visit);
            path.pop();
        }
    }
}
