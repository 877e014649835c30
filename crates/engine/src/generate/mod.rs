//! The move generator: a branch-and-bound search over the places where a word could go.
//!
//! 1. It lists the *spans* of the board, the stretches that one word could fill. Each gets an upper
//!    bound on the equity of any play there.
//! 2. It fills the spans from the highest bound down, and stops when no bound that is left can beat
//!    the moves that it has.
//! 3. To fill a span, it asks the [`AnagramIndex`] which subsets of the rack make a word with the
//!    tiles that are there already.
//!
//! There is no GADDAG: a span has a known start and length, so no word is ever grown backwards.

mod fill;
mod shortfalls;
mod sinks;
mod spans;
mod subsets;
#[cfg(test)]
mod worked_example;

use tilery_lexicon::Node;
use tilery_tiles::Tile;

use crate::data::EngineData;
use crate::hash::GOLDEN_RATIO;
use crate::index::AnagramIndex;
use crate::position::{CompactBoard, CompactRack, LINES, RACK_SIZE, SIDE, SUBSETS, bits};
use crate::tables::EIGHTHS;
use fill::SpanFiller;
use shortfalls::Shortfalls;
pub(crate) use sinks::{BestMove, MoveSink, TopMoves};
use spans::{BoundedSpan, LineSpans, RackBound, Span, SpanFinder};
use subsets::{Subsets, touching};

/// More spans than a board has.
const MAX_SPANS: usize = LINES * SIDE * RACK_SIZE + 1;
/// Spans are put in rough order by a bucket sort: their bounds fall into this many bands.
const BANDS: usize = 64;
const BAND_WIDTH: i32 = 2 * EIGHTHS;
/// The cache of spellings has two to the power of this many slots.
const CACHE_BITS: u32 = 9;

/// Finds the plays of one rack at a time. It allocates only when it is made.
pub(crate) struct MoveGenerator<'a> {
    data: &'a EngineData,
    rack: PreparedRack<'a>,
    /// For each number of tiles: see [`SpanFinder::rack_bounds`].
    rack_bounds: [[RackBound; 2]; RACK_SIZE + 1],
    /// The spans of a search. Each band is a linked list through this, so a span comes with the
    /// place of the next one. Place 0 ends a list.
    spans: Vec<(BoundedSpan, u16)>,
    lines: Box<[LineSpans; LINES]>,
}

/// A rack, ready to fill spans.
struct PreparedRack<'a> {
    root: Node<'a>,
    index: Option<&'a AnagramIndex>,
    points: &'a [i32; Tile::KINDS],
    /// How many letters the alphabet has.
    letters: usize,
    subsets: Subsets,
    /// What is added to the score of a play for the subset that it uses.
    adjustments: [i32; SUBSETS],
    shortfalls: Shortfalls,
    /// For each size, the subsets that may be a word by themselves.
    words_alone: [u64; RACK_SIZE + 1],
    /// Recent answers of [`Subsets::spelling`]: many spans run through the same tiles.
    spelling_cache: Vec<(u64, u64)>,
}

impl<'a> MoveGenerator<'a> {
    pub(crate) fn new(data: &'a EngineData) -> Self {
        let rack = PreparedRack {
            root: data.words.root(),
            index: None,
            points: &data.points,
            letters: data.tiles.alphabet().letters().len(),
            subsets: Subsets::new(),
            adjustments: [0; SUBSETS],
            shortfalls: Shortfalls::default(),
            words_alone: [0; RACK_SIZE + 1],
            spelling_cache: vec![(0, 0); 1 << CACHE_BITS],
        };
        Self {
            data,
            rack,
            rack_bounds: Default::default(),
            spans: Vec::with_capacity(MAX_SPANS),
            lines: Box::default(),
        }
    }

    /// Gets ready for `rack`. A play's equity will be its score plus the one of `adjustments` for
    /// the subset that it uses.
    pub(crate) fn set_rack(&mut self, rack: CompactRack, adjustments: &[i32; SUBSETS]) {
        let prepared = &mut self.rack;
        // The index may arrive in the middle of a long search.
        prepared.index = self.data.index.get();
        prepared.subsets.set(rack, prepared.points);
        prepared.adjustments = *adjustments;
        for size in 1..=rack.len() {
            let all = prepared.subsets.group(size);
            prepared.words_alone[size] = prepared.spelling(size, all, 0, size);
            let bounds = [prepared.words_alone[size], all]
                .map(|group| RackBound::of(size, group, &prepared.subsets, adjustments));
            prepared.shortfalls.set(size, |by| bounds[1].under(by), &prepared.subsets, adjustments);
            self.rack_bounds[size] = bounds;
        }
    }

    /// Offers to `sink` the plays along `lines` that use only `tiles`, a canonical mask of the rack.
    pub(crate) fn generate<S: MoveSink>(
        &mut self,
        board: &CompactBoard,
        lines: u32,
        tiles: u8,
        bingo_bonus: u16,
        sink: &mut S,
    ) {
        let Self { rack, rack_bounds, spans, lines: read_lines, .. } = self;
        let bingo_bonus = bingo_bonus.into();
        let finder = SpanFinder { subsets: &rack.subsets, rack_bounds, tiles, bingo_bonus };
        let cutoff = sink.cutoff();
        let mut bands = [0; BANDS];
        spans.clear();
        spans.push(Default::default());
        for line in bits(lines).filter(|&line| board.lines[line].anchors != 0) {
            finder.spans(line, &board.lines[line], &mut read_lines[line], |span| {
                if span.bound >= cutoff {
                    let first = &mut bands[if S::PRUNES { band_of(span.bound) } else { 0 }];
                    spans.push((span, *first));
                    *first = spans.len() as u16 - 1;
                }
            });
        }
        let bands_used = if S::PRUNES { BANDS } else { 1 };
        for (band, &first) in bands[..bands_used].iter().enumerate().rev() {
            if band < band_of(sink.cutoff()) {
                break;
            }
            let mut next = first;
            while next != 0 {
                let (found, after) = spans[usize::from(next)];
                if found.bound >= sink.cutoff() {
                    let line = &read_lines[usize::from(found.line)];
                    rack.fill(&line.span(found, bingo_bonus), &line.fits, board, tiles, sink);
                }
                next = after;
            }
        }
    }
}

#[inline]
fn band_of(equity: i32) -> usize {
    (equity / BAND_WIDTH).clamp(0, BANDS as i32 - 1) as usize
}

impl PreparedRack<'_> {
    /// Offers the plays of `tiles` in one span. `fits` has the tiles that pass each cross-check of its line.
    #[inline]
    fn fill<S: MoveSink>(
        &mut self,
        span: &Span,
        fits: &[u8; SIDE + 1],
        board: &CompactBoard,
        tiles: u8,
        sink: &mut S,
    ) {
        let (size, length) = (usize::from(span.size), usize::from(span.length));
        let line = &board.lines[usize::from(span.line)];
        let mut group = !touching(size, !tiles);
        if S::PRUNES {
            let from_board = EIGHTHS * (span.fixed_points + span.most_extra);
            let needed = sink.cutoff().saturating_sub(from_board);
            group &= self.shortfalls.reaching(size, span.word_multiplier, needed);
        }
        // A subset is of no use unless it has a tile for each cross-check.
        for at in bits(span.open & line.crossed) {
            group &= touching(size, fits[at]);
        }
        group &= if length == size {
            self.words_alone[size]
        } else if S::PRUNES {
            self.spelling(size, group, span.playthrough_key, length)
        } else {
            self.cached_spelling(size, span.playthrough_key, length)
        };
        if group == 0 {
            return;
        }
        let Self { subsets, adjustments, points, .. } = &*self;
        let mut filler = SpanFiller { span, line, subsets, adjustments, points, sink };
        // With a third blank there are too many letters to try. Blanks lie side by side in a rack.
        let blanks = subsets.blanks & tiles;
        let third_blank = blanks & blanks << 1 & blanks << 2;
        if let Some(index) = self.index
            && third_blank == 0
        {
            filler.by_index(group, index.of_length(length), self.letters);
        } else {
            filler.by_graph(self.root, tiles);
        }
    }

    /// Those of `group` that may make a word of `length` with the tiles of `playthrough_key`.
    #[inline]
    fn spelling(&self, size: usize, group: u64, playthrough_key: u64, length: usize) -> u64 {
        match self.index {
            Some(index) => {
                self.subsets.spelling(size, group, playthrough_key, index.of_length(length))
            }
            None => self.subsets.group(size) & group,
        }
    }

    /// The same for all subsets of `size`, which is worth keeping where no span is pruned.
    #[inline]
    fn cached_spelling(&mut self, size: usize, playthrough_key: u64, length: usize) -> u64 {
        let Some(index) = self.index else { return self.subsets.group(size) };
        let rack_key = self.subsets.keys[usize::from(self.subsets.rack.all()) % SUBSETS];
        let shape = (size + 8 * usize::from(self.subsets.blanks)) as u64;
        let tag = (playthrough_key ^ rack_key.rotate_left(32) ^ shape).wrapping_mul(GOLDEN_RATIO);
        let (cached, group) = &mut self.spelling_cache[(tag >> (64 - CACHE_BITS)) as usize];
        if *cached != tag {
            *group =
                self.subsets.spelling(size, u64::MAX, playthrough_key, index.of_length(length));
            *cached = tag;
        }
        *group
    }
}
