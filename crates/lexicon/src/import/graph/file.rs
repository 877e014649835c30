//! The bytes of a `.kwg` and of a `.dawg`.
//!
//! Both are an array of nodes. A node has a letter, and points to its children, which stand side by
//! side up to one that is marked as the last. Node 0 points to the first letters of the words.
//!
//! | File | Before the nodes | A node, from its highest bit |
//! |---|---|---|
//! | `.kwg` | Nothing | 4 bytes, little-endian: letter from 1 (8), ends a word, last, children (22) |
//! | `.dawg` 0 | Nothing | 7 bytes: children (24), unused, last, ends a word, letter (5), rating (24) |
//! | `.dawg` 1 | Version, hash (16 bytes), count of words (3), count of letters, letters | 7 bytes: children (24), unused, last, letter (6), rating (24), which is 0 unless a word ends |
//!
//! A `.kwg` may hold a GADDAG too, under node 1. It has the same words, so it is not read.

use crate::ImportError::{self, DamagedGraph, Unsupported};
use crate::Layout;

/// As many as a `.kwg` can point to. Quackle's largest list, the Polish, has a tenth of this.
const MOST_NODES: usize = 1 << 22;
const CUT_SHORT: ImportError = DamagedGraph("it is cut short");

pub(super) struct GraphFile<'a> {
    pub layout: Layout,
    nodes: &'a [u8],
    /// The first node of the first letters, or 0 if there are no words.
    pub root: usize,
    /// The letters, if the file names them.
    pub letters: Option<Vec<&'a str>>,
    /// The lowest 24 bits of the number of words, if the file states it.
    pub stated_words: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct FileNode {
    /// From 0. A sound file's is below 64.
    pub letter: usize,
    pub ends_word: bool,
    pub is_last: bool,
    /// The first of them, or 0 if there are none.
    pub children: usize,
}

impl<'a> GraphFile<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ImportError> {
        let bare =
            |layout| Self { layout, nodes: bytes, root: 0, letters: None, stated_words: None };
        // A `.dawg`'s hash can make it start like a `.kwg`, but no `.kwg` has its letters and root.
        let mut file = match (Self::with_header(bytes), bytes) {
            (Some(dawg), _) => dawg,
            (_, [_, _, 0x40..0x80, 0, ..]) => bare(Layout::Kwg),
            (_, [0, 0, 1, ..]) => bare(Layout::OldDawg),
            (_, [1, ..]) => return Err(DamagedGraph("its list of letters can't be read")),
            _ => {
                return Err(Unsupported(
                    "it is neither a .kwg nor a .dawg of Quackle's versions 0 and 1",
                ));
            }
        };
        file.check_bounds()?;
        file.root = file.node(0).children;
        let has_gaddag = file.layout == Layout::Kwg && file.len() > 1 && file.node(1).children != 0;
        if file.root == 0 && has_gaddag {
            return Err(Unsupported("it holds only a GADDAG: make it again with its DAWG"));
        }
        Ok(file)
    }

    fn with_header(bytes: &'a [u8]) -> Option<Self> {
        let (_hash, rest) = bytes.strip_prefix(&[1])?.split_first_chunk::<16>()?;
        let (&[high, middle, low, count], mut rest) = rest.split_first_chunk()?;
        let mut letters = Vec::new();
        for _ in 0..count {
            let end = rest.iter().take(32).position(|&byte| byte == b' ')?;
            letters.push(str::from_utf8(&rest[..end]).ok()?.trim_matches(['|', '[', ']']));
            rest = &rest[end + 1..];
        }
        let is_letter = |letter: &&str| !letter.is_empty() && !letter.contains(char::is_control);
        let has_root = matches!(rest, [0, 0, 0 | 1, ..]);
        (count > 0 && letters.iter().all(is_letter) && has_root).then_some(Self {
            layout: Layout::Dawg,
            nodes: rest,
            root: 0,
            letters: Some(letters),
            stated_words: Some(big_endian([high, middle, low])),
        })
    }

    /// After this, every node's children and siblings are inside the file.
    fn check_bounds(&self) -> Result<(), ImportError> {
        if self.len() > MOST_NODES {
            return Err(Unsupported("it has more than the limit of 4,194,304 nodes"));
        }
        let is_whole = self.nodes.len().is_multiple_of(self.width())
            && self.len() > 0
            && self.node(self.len() - 1).is_last;
        if is_whole && (0..self.len()).all(|at| self.node(at).children < self.len()) {
            Ok(())
        } else {
            Err(CUT_SHORT)
        }
    }

    fn width(&self) -> usize {
        if self.layout == Layout::Kwg { 4 } else { 7 }
    }

    /// How many nodes there are.
    pub fn len(&self) -> usize {
        self.nodes.len() / self.width()
    }

    pub fn node(&self, at: usize) -> FileNode {
        let bytes = &self.nodes[at * self.width()..][..self.width()];
        if self.layout == Layout::Kwg {
            return FileNode {
                letter: bytes[3].wrapping_sub(1).into(),
                ends_word: bytes[2] & 0x80 != 0,
                is_last: bytes[2] & 0x40 != 0,
                children: big_endian([bytes[2] & 0x3f, bytes[1], bytes[0]]),
            };
        }
        let (letter, ends_word) = match self.layout {
            Layout::OldDawg => (bytes[3] & 0x1f, bytes[3] & 0x20 != 0),
            _ => (bytes[3] & 0x3f, bytes[4..] != [0; 3]),
        };
        FileNode {
            letter: letter.into(),
            ends_word,
            is_last: bytes[3] & 0x40 != 0,
            children: big_endian([bytes[0], bytes[1], bytes[2]]),
        }
    }
}

fn big_endian([high, middle, low]: [u8; 3]) -> usize {
    u32::from_be_bytes([0, high, middle, low]) as usize
}
