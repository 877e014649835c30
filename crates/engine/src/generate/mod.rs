//! The move generator.
//!
//! It lists the *spans* of the board that a word could fill, each with a ceiling on its equity, and
//! takes them from the highest ceiling down, until the rest cannot beat what it has. To fill a span it
//! asks the [`Index`] which subsets of the hand make a word with the tiles already there.

mod fill;
mod sinks;
mod spans;
mod subsets;

use tilery_lexicon::Node;
use tilery_tiles::Tile;

use crate::board::{Grid, Hand, LINES, RACK, SIDE, SUBSETS, bits};
use crate::engine::Kit;
use crate::index::Index;
use crate::value::EIGHTHS;
use fill::Filler;
pub(crate) use sinks::{Best, Sink, Top};
use spans::{Ceiling, Span, Survey};
use subsets::{Subsets, touching};

/// More spans than a board has.
const MOST_SPANS: usize = LINES * SIDE * RACK + 1;
/// Spans are sorted into this many bands by their ceilings.
const BANDS: usize = 64;
const BAND_WIDTH: i32 = 2 * EIGHTHS;
const MEMO_BITS: u32 = 9;

/// Finds the plays of one hand at a time. It allocates only when it is made.
pub(crate) struct Generator<'a> {
    kit: &'a Kit,
    hand: Prepared<'a>,
    ceilings: [[Ceiling; 2]; RACK + 1],
    /// The spans of a search, each with the place of the next in its band. Place 0 ends a band.
    spans: Vec<(Span, u16)>,
}

/// A hand, ready to fill spans.
struct Prepared<'a> {
    root: Node<'a>,
    index: Option<&'a Index>,
    points: &'a [i32; Tile::KINDS],
    letters: usize,
    subsets: Subsets,
    /// What is added to the score of a play for the subset that it uses.
    worth: [i32; SUBSETS],
    /// For each crossed square of each line, the tiles that can go there.
    fits: [[u8; SIDE + 1]; LINES],
    /// Recent answers of [`Subsets::spelling`]: many spans run through the same tiles.
    memo: Vec<(u64, u64)>,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(kit: &'a Kit) -> Self {
        let hand = Prepared {
            root: kit.words.root(),
            index: None,
            points: &kit.points,
            letters: kit.tiles.alphabet().letters().len(),
            subsets: Subsets::new(),
            worth: [0; SUBSETS],
            fits: [[0; SIDE + 1]; LINES],
            memo: vec![(0, 0); 1 << MEMO_BITS],
        };
        Self { kit, hand, ceilings: Default::default(), spans: Vec::with_capacity(MOST_SPANS) }
    }

    /// Takes up `hand`. A play's equity will be its score plus the `worth` of the subset that it uses.
    pub(crate) fn take(&mut self, hand: Hand, worth: &[i32; SUBSETS]) {
        let prepared = &mut self.hand;
        // The index may arrive in the middle of a long search.
        prepared.index = self.kit.index.get();
        prepared.subsets.set(hand, prepared.points);
        prepared.worth = *worth;
        for size in 1..=hand.len() {
            let groups = [prepared.spelling(size, 0, size), prepared.subsets.group(size)];
            self.ceilings[size] =
                groups.map(|group| Ceiling::of(size, group, &prepared.subsets, worth));
        }
    }

    /// Offers to `sink` the plays along `lines` that use only `tiles`, a canonical mask of the hand.
    pub(crate) fn search<S: Sink>(
        &mut self,
        grid: &Grid,
        lines: u32,
        tiles: u8,
        bingo_bonus: u16,
        sink: &mut S,
    ) {
        let Self { hand, ceilings, spans, .. } = self;
        let bingo_bonus = bingo_bonus.into();
        let survey = Survey { subsets: &hand.subsets, ceilings, tiles, bingo_bonus };
        let floor = sink.floor();
        let mut bands = [0; BANDS];
        spans.clear();
        spans.push(Default::default());
        for line in bits(lines).filter(|&line| grid.lines[line].anchors != 0) {
            survey.spans(line, &grid.lines[line], &mut hand.fits[line], |span| {
                if span.ceiling >= floor {
                    let first = &mut bands[if S::CHOOSY { band(span.ceiling) } else { 0 }];
                    spans.push((span, *first));
                    *first = spans.len() as u16 - 1;
                }
            });
        }
        for (at, &first) in bands.iter().enumerate().take(if S::CHOOSY { BANDS } else { 1 }).rev() {
            if at < band(sink.floor()) {
                break;
            }
            let mut next = first;
            while next != 0 {
                let (span, after) = &spans[usize::from(next)];
                if span.ceiling >= sink.floor() {
                    hand.fill(span, grid, tiles, sink);
                }
                next = *after;
            }
        }
    }
}

#[inline]
fn band(equity: i32) -> usize {
    (equity / BAND_WIDTH).clamp(0, BANDS as i32 - 1) as usize
}

impl Prepared<'_> {
    #[inline]
    fn fill(&mut self, span: &Span, grid: &Grid, tiles: u8, sink: &mut impl Sink) {
        let (size, length) = (usize::from(span.size), usize::from(span.length));
        let line = &grid.lines[usize::from(span.line)];
        let mut group = self.spelling(size, span.through, length) & !touching(size, !tiles);
        if group == 0 {
            return;
        }
        for at in bits(span.open & line.crossed) {
            group &= touching(size, self.fits[usize::from(span.line)][at]);
        }
        let Self { subsets, worth, points, .. } = &*self;
        let mut filler = Filler { span, line, subsets, worth, points, sink };
        // Past two blanks there are too many letters to try.
        let blanks = subsets.blanks & tiles;
        let third_blank = blanks & blanks << 1 & blanks << 2;
        match self.index {
            Some(index) if third_blank == 0 => {
                filler.by_index(group, index.shelf(length), self.letters);
            }
            _ if group != 0 => filler.by_graph(self.root, tiles),
            _ => {}
        }
    }

    /// The subsets of `size` that may make a word of `length` with the tiles of `through`.
    #[inline]
    fn spelling(&mut self, size: usize, through: u64, length: usize) -> u64 {
        let Some(index) = self.index else { return self.subsets.group(size) };
        let hand = self.subsets.keys[usize::from(self.subsets.hand.all()) % SUBSETS];
        let shape = (size + 8 * usize::from(self.subsets.blanks)) as u64;
        let tag = (through ^ hand.rotate_left(32) ^ shape).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = &mut self.memo[(tag >> (64 - MEMO_BITS)) as usize];
        if entry.0 != tag {
            *entry = (tag, self.subsets.spelling(size, through, index.shelf(length)));
        }
        entry.1
    }
}
