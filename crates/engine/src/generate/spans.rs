//! Spans: the stretches of a line that a word could fill, each with an upper bound on its equity.
//!
//! In the line `..CAT..`, the last six squares are a span of three new tiles, which SCATHE fills.
//! The bound supposes the best of everything at once, such as the dearest tile that fits on every
//! premium square, so it needs no word to be looked up.

use super::subsets::{Subsets, members};
use crate::index::LETTER_KEYS;
use crate::position::{Line, RACK_SIZE, SIDE, SUBSETS, bits};
use crate::tables::EIGHTHS;

/// Where a span lies, with its bound. Most spans are never looked at more closely than this.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BoundedSpan {
    /// No play here has more equity.
    pub bound: i32,
    pub line: u8,
    /// How many empty squares of the line come before it.
    pub first: u8,
    /// How many new tiles it takes.
    pub size: u8,
}

/// The squares of one word, with an empty square or the edge at both ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// The index key of the *playthrough*: the tiles that are there already.
    pub playthrough_key: u64,
    /// The points that don't depend on the new tiles: old tiles and the bingo bonus.
    pub fixed_points: i32,
    /// The most that letter premiums and cross words can add for the new tiles.
    pub most_extra: i32,
    /// The product of the word premiums.
    pub word_multiplier: i32,
    /// The empty squares.
    pub open: u16,
    pub line: u8,
    pub start: u8,
    pub length: u8,
    pub size: u8,
}

/// The most that the tiles and the leave of any subset in a group add to a play.
#[derive(Clone, Copy, Default)]
pub(super) struct RackBound {
    /// Under word premiums of 1, 2, 3 and 4.
    by_multiplier: [i32; 4],
    /// The most that each further step of premium adds.
    step: i32,
}

impl RackBound {
    /// Less than any equity, with room to add any score.
    const NEVER: i32 = i32::MIN;

    pub(super) fn of(
        size: usize,
        group: u64,
        subsets: &Subsets,
        adjustments: &[i32; SUBSETS],
    ) -> Self {
        let mut bound = Self { by_multiplier: [Self::NEVER; 4], step: 0 };
        for (_, mask) in members(size, group) {
            let points = EIGHTHS * subsets.points[mask];
            bound.step = bound.step.max(points);
            for (word_multiplier, best) in (1..).zip(&mut bound.by_multiplier) {
                *best = (*best).max(adjustments[mask] + word_multiplier * points);
            }
        }
        bound
    }

    /// Whether the group is empty.
    #[inline]
    fn is_never(&self) -> bool {
        self.by_multiplier[0] == Self::NEVER
    }

    /// The bound under any word multiplier.
    #[inline]
    pub(super) fn under(&self, word_multiplier: i32) -> i32 {
        let near = word_multiplier.clamp(1, 4);
        self.by_multiplier[near as usize - 1] + (word_multiplier - near) * self.step
    }
}

/// What comes before one empty square of a line. The sums over a span are the differences of two.
#[derive(Clone, Copy, Default)]
struct Prefix {
    /// The index key and the points of the tiles.
    key: u64,
    points: i32,
    /// The product of the word premiums of the empty squares.
    word_multiplier: u32,
    /// What their letter premiums add to the best tile that fits.
    letter_extra: i32,
    /// What that tile scores in the cross words.
    cross_extra: i32,
    /// What the old tiles score in the cross words.
    cross_fixed: i32,
    /// The square after this one.
    next: u8,
}

/// A line as one rack sees it. Its empty squares are numbered from 1. Number 0 stands for the edge
/// before them, and the one after the last for the other edge.
#[derive(Clone, Copy, Default)]
pub(super) struct LineSpans {
    prefixes: [Prefix; SIDE + 2],
    /// For each crossed square, the tiles that can go there.
    pub fits: [u8; SIDE + 1],
    empty: u16,
}

/// Sets of a line's empty squares, where bit 0 is the first of those.
#[derive(Default)]
struct Marks {
    /// Those whose cross-check some tile of the rack passes.
    usable: u16,
    anchors: u16,
    crossed: u16,
    /// Those that come just after a tile. The far edge counts as one more empty square.
    after_tile: u16,
}

/// What finding spans needs to know beside the line.
pub(super) struct SpanFinder<'a> {
    pub subsets: &'a Subsets,
    /// For each number of new tiles, two bounds. The first is for a span with no playthrough, where
    /// only a subset that is a word by itself will do. The second is of all subsets.
    pub rack_bounds: &'a [[RackBound; 2]; RACK_SIZE + 1],
    /// The tiles that may be used.
    pub tiles: u8,
    pub bingo_bonus: i32,
}

impl SpanFinder<'_> {
    /// Reads a line into `spans`, and calls `visit` with each span of it that the rack might fill.
    #[inline]
    pub(super) fn spans(
        &self,
        number: usize,
        line: &Line,
        spans: &mut LineSpans,
        mut visit: impl FnMut(BoundedSpan),
    ) {
        // The squares whose cross-check no tile of the rack passes.
        let mut blocked = 0;
        for at in bits(line.crossed) {
            spans.fits[at] = self.subsets.fitting(line.cross_sets[at]) & self.tiles;
            blocked |= u16::from(spans.fits[at] == 0) << at;
        }
        if line.anchors & !blocked == 0 {
            return;
        }
        let marks = self.read(line, spans);
        // A bit stands for the span of the present size from that empty square on. So shifting a set
        // tests one square of all those spans at once.
        let (mut usable, mut anchored, mut through) = (u16::MAX, 0, marks.after_tile);
        for size in 1..=(self.tiles.count_ones() as usize).min(RACK_SIZE) {
            usable &= marks.usable >> (size - 1);
            anchored |= marks.anchors >> (size - 1);
            through |= marks.after_tile >> size;
            let bounds = &self.rack_bounds[size];
            let possible = match size {
                // A lone tile that forms words both ways is found along its row.
                1 if number >= SIDE => through & !marks.crossed,
                _ if size == 1 || bounds[0].is_never() => through,
                _ => u16::MAX,
            };
            for first in bits(usable & anchored & possible) {
                let mut found = BoundedSpan {
                    bound: 0,
                    line: number as u8,
                    first: first as u8,
                    size: size as u8,
                };
                let span = spans.span(found, self.bingo_bonus);
                if line.dead_starts[usize::from(span.length) % (SIDE + 1)] >> span.start & 1 == 1 {
                    continue;
                }
                let from_rack =
                    bounds[usize::from(through >> first & 1)].under(span.word_multiplier);
                found.bound = EIGHTHS * (span.fixed_points + span.most_extra) + from_rack;
                visit(found);
            }
        }
    }

    #[inline]
    fn read(&self, line: &Line, spans: &mut LineSpans) -> Marks {
        let (mut marks, mut count) = (Marks::default(), 0);
        let mut sums = Prefix { word_multiplier: 1, ..Prefix::default() };
        spans.empty = !line.occupied & ((1 << SIDE) - 1);
        spans.prefixes[0] = sums;
        // Every square writes the prefix of the next empty one, so that there is no branch to mispredict.
        for at in 0..SIDE {
            let (is_empty, crossed) = (spans.empty >> at & 1, line.crossed >> at & 1);
            let fit = if crossed == 1 { spans.fits[at] } else { self.tiles * is_empty as u8 };
            sums.next = at as u8 + 1;
            spans.prefixes[count % (SIDE + 1) + 1] = sums;
            marks.usable |= u16::from(fit != 0) << count;
            marks.anchors |= (line.anchors >> at & 1) << count;
            marks.crossed |= crossed << count;
            marks.after_tile |= (is_empty ^ 1) << count;
            count += usize::from(is_empty);

            let best_tile_points = self.subsets.best_tile_points[usize::from(fit) % SUBSETS];
            let on_premium = best_tile_points * i32::from(line.letter_multipliers[at]);
            let word_multiplier = if is_empty == 1 { line.word_multipliers[at] } else { 1 };
            let cross_multiplier = i32::from(crossed) * i32::from(word_multiplier);
            let points = i32::from(line.points[at]);
            // An empty square has the blank's key, which adds nothing.
            let letter = usize::from(line.letters[at].wrapping_sub(1)) % LETTER_KEYS.len();
            sums.key = sums.key.wrapping_add(LETTER_KEYS[letter]);
            sums.points += points * i32::from(is_empty ^ 1);
            sums.word_multiplier *= u32::from(word_multiplier);
            sums.letter_extra += on_premium - best_tile_points;
            sums.cross_extra += on_premium * cross_multiplier;
            sums.cross_fixed += points * cross_multiplier;
        }
        spans.prefixes[count % (SIDE + 1) + 1] = Prefix { next: SIDE as u8 + 1, ..sums };
        marks
    }
}

impl LineSpans {
    /// All about one of the line's spans.
    #[inline]
    pub(super) fn span(
        &self,
        BoundedSpan { line, first, size, .. }: BoundedSpan,
        bingo_bonus: i32,
    ) -> Span {
        let place = |empty: u8| usize::from(empty) % (SIDE + 1);
        // The tiles count from the empty square before it, and the premiums from its own first one.
        let [before, own] = [0, 1].map(|more| &self.prefixes[place(first) + more]);
        let after = &self.prefixes[place(first + size) + 1];
        let word_multiplier = (after.word_multiplier / own.word_multiplier.max(1)) as i32;
        let bonus = if usize::from(size) == RACK_SIZE { bingo_bonus } else { 0 };
        let (start, end) = (before.next, after.next - 1);
        Span {
            playthrough_key: after.key.wrapping_sub(before.key),
            fixed_points: (after.points - before.points) * word_multiplier
                + (after.cross_fixed - own.cross_fixed)
                + bonus,
            most_extra: (after.letter_extra - own.letter_extra) * word_multiplier
                + (after.cross_extra - own.cross_extra),
            word_multiplier,
            open: self.empty & ((1 << end) - (1 << start)),
            line,
            start,
            length: end - start,
            size,
        }
    }
}
