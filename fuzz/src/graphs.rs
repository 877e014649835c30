//! Other programs' word graphs: sound ones to start from, and a use for what is read.

use std::sync::LazyLock;

use tilery_lexicon::Import;
use tilery_tiles::{Rng, TileSet};

use crate::{accepted, words};

static SETS: LazyLock<Vec<TileSet>> =
    LazyLock::new(|| TileSet::languages().filter_map(TileSet::built_in).collect());

pub struct Node {
    /// From 0.
    pub letter: u8,
    pub ends_word: bool,
    pub is_last: bool,
    pub children: u8,
}

/// A root, then some layers of siblings, each of which leads to a later layer or ends a word.
pub fn example(rng: &mut Rng) -> Vec<Node> {
    let (layers, width) = (2 + rng.below(16), 1 + rng.below(3));
    let mut nodes = vec![Node { letter: 0, ends_word: false, is_last: true, children: 1 }];
    for layer in 0..layers {
        for place in 0..width {
            let next = layer + 1 + rng.below(3);
            let children = if next < layers { 1 + next * width } else { 0 };
            nodes.push(Node {
                letter: (place + layer % 2) as u8,
                ends_word: children == 0 || rng.below(3) == 0,
                is_last: place + 1 == width,
                children: children as u8,
            });
        }
    }
    nodes
}

/// How many words begin at `first` or its later siblings.
pub fn count(nodes: &[Node], first: u8) -> u32 {
    let Some(node) = nodes.get(usize::from(first)).filter(|_| first != 0) else { return 0 };
    let later = if node.is_last { 0 } else { count(nodes, first + 1) };
    u32::from(node.ends_word) + count(nodes, node.children) + later
}

pub fn read(bytes: &[u8]) {
    let progress = |done| assert!((0.0..=1.0).contains(&done));
    let tiles = &SETS[bytes.len() % SETS.len()];
    if let Some(import) = accepted(Import::read_graph("list", bytes, tiles, progress)) {
        assert!(Import::is_graph(bytes) && import.kept > 0);
        assert!(import.doubts.iter().all(|doubt| !doubt.to_string().is_empty()));
        words::search(&import.lexicon);
    }
}
