//! Other programs' word graphs: `.kwg`, and Quackle's `.dawg`.

mod checked;
mod file;
mod letters;

use std::collections::BTreeMap;

use tilery_tiles::{Letter, TileSet};

use super::{Import, ImportError, Skip};
use crate::graph::{Graph, GraphBuilder};
use crate::{Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH};
use checked::CheckedGraph;
use file::GraphFile;

pub(super) fn is_sound(bytes: &[u8]) -> bool {
    GraphFile::open(bytes).and_then(CheckedGraph::check).is_ok()
}

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    tiles: &TileSet,
    progress: &mut dyn FnMut(f32),
) -> Result<Import, ImportError> {
    let graph = CheckedGraph::check(GraphFile::open(bytes)?)?;
    let (letters, doubt) = letters::match_to(&graph, tiles)?;
    let mut speller = Speller {
        graph: &graph,
        letters,
        word: Vec::new(),
        builder: GraphBuilder::default(),
        skipped: BTreeMap::new(),
        spelled: 0,
        progress,
    };
    speller.spell_from(graph.file.root);

    let Speller { builder, skipped, progress, .. } = speller;
    let lexicon = Lexicon::new(name, tiles.alphabet().clone(), Graph::built_by(builder));
    let mut import = Import::of(lexicon, graph.file.layout);
    import.skipped = skipped;
    import.doubts.extend(doubt);
    progress(1.0);
    Ok(import)
}

/// Spells a graph's words in the order of the tiles, so that no list of them need be kept or sorted.
struct Speller<'a> {
    graph: &'a CheckedGraph<'a>,
    /// The tile for each of the file's letters.
    letters: Vec<Option<Letter>>,
    word: Vec<u8>,
    builder: GraphBuilder,
    skipped: BTreeMap<Skip, usize>,
    spelled: usize,
    progress: &'a mut dyn FnMut(f32),
}

impl Speller<'_> {
    fn spell_from(&mut self, first: usize) {
        let mut nodes: Vec<_> =
            self.graph.siblings(first).map(|node| (self.letters[node.letter], node)).collect();
        nodes.sort_unstable_by_key(|&(letter, _)| letter);
        for (letter, node) in nodes {
            match letter {
                None => self.skip(Skip::ForeignLetter, self.graph.words_through(node)),
                Some(_) if self.word.len() == MAX_WORD_LENGTH => {
                    self.skip(Skip::TooLong, self.graph.words_through(node));
                }
                Some(letter) => {
                    self.word.push(letter.into());
                    if node.ends_word {
                        self.keep_word();
                    }
                    self.spell_from(node.children);
                    self.word.pop();
                }
            }
        }
    }

    fn keep_word(&mut self) {
        if self.word.len() < MIN_WORD_LENGTH {
            return self.skip(Skip::TooShort, 1);
        }
        self.builder.push(&self.word);
        self.spelled += 1;
        if self.spelled.is_multiple_of(1 << 14) {
            (self.progress)(self.spelled as f32 / self.graph.words() as f32);
        }
    }

    fn skip(&mut self, why: Skip, words: usize) {
        *self.skipped.entry(why).or_default() += words;
    }
}
