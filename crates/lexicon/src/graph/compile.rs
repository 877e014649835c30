//! Builds the smallest graph that spells some sorted words (Daciuk, Mihov, Watson and Watson, 2000).
//!
//! The build script includes this file too, so it knows letters only as numbers.
//!
//! A graph is a list of 32-bit cells, and a node is a run of them: two that hold a bit for each
//! letter that can follow, then the place of the node that each of those letters leads to. A node
//! comes after all those it leads to, so there can be no loop.

use rustc_hash::FxHashMap;

/// The bit beside a node's letters that says that a word ends there.
pub(crate) const WORD_ENDS: u64 = 1 << 63;

/// The cells of the graph of `words`, which must be sorted, and the place of its root.
pub(crate) fn compile<'a>(words: impl Iterator<Item = &'a [u8]>) -> (Vec<u32>, u32) {
    let mut builder = GraphBuilder::default();
    for word in words {
        builder.push(word);
    }
    builder.finish()
}

/// The cells and then the root, in little-endian order.
pub(crate) fn to_bytes(cells: &[u32], root: u32) -> Vec<u8> {
    cells.iter().chain([&root]).flat_map(|cell| cell.to_le_bytes()).collect()
}

/// Appends a node to `cells` and returns its place.
pub(crate) fn push_node(cells: &mut Vec<u32>, bits: u64, children: &[u32]) -> u32 {
    let place = cells.len() as u32;
    cells.extend([bits as u32, (bits >> 32) as u32]);
    cells.extend_from_slice(children);
    place
}

/// A node that may still get children, with the same parts as a stored one.
#[derive(Default, PartialEq, Eq, Hash)]
struct OpenNode {
    bits: u64,
    children: Vec<u32>,
}

/// Takes sorted words one at a time, and keeps only their graph.
#[derive(Default)]
pub(crate) struct GraphBuilder {
    cells: Vec<u32>,
    latest: Vec<u8>,
    /// The nodes along the latest word, which later words may still add to.
    open: Vec<OpenNode>,
    /// The place of each node that is finished. An equal node is never stored again, and that is
    /// what makes the graph minimal.
    register: FxHashMap<OpenNode, u32>,
}

impl GraphBuilder {
    pub(crate) fn push(&mut self, word: &[u8]) {
        let shared = word.iter().zip(&self.latest).take_while(|(a, b)| a == b).count();
        self.close_beyond(shared);
        self.open.resize_with(word.len() + 1, OpenNode::default);
        self.open[word.len()].bits |= WORD_ENDS;
        word.clone_into(&mut self.latest);
    }

    /// The cells, and the place of the root.
    pub(crate) fn finish(mut self) -> (Vec<u32>, u32) {
        self.close_beyond(0);
        let root = self.close_last();
        (self.cells, root)
    }

    /// Finishes the nodes of the latest word past its first `depth` letters. The words are sorted,
    /// so once CATS is followed by COG, nothing more can come under CA.
    fn close_beyond(&mut self, depth: usize) {
        for at in (depth..self.latest.len()).rev() {
            let child = self.close_last();
            self.open[at].bits |= 1 << self.latest[at];
            self.open[at].children.push(child);
        }
    }

    /// Finishes the deepest open node, and returns its place or that of its equal.
    fn close_last(&mut self) -> u32 {
        let node = self.open.pop().unwrap_or_default();
        let entry = self.register.entry(node);
        *entry.or_insert_with_key(|node| push_node(&mut self.cells, node.bits, &node.children))
    }
}
