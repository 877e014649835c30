//! Spans: the stretches of a line that a word could fill, each with an upper bound on its equity.
//!
//! In the line `..CAT..`, the last six squares are a span of three new tiles, which SCATHE fills.
//! The bound supposes the best of everything at once, such as the dearest tile that fits on every
//! premium square, so it needs no word to be looked up.

use super::subsets::{Subsets, members};
use crate::index::LETTER_KEYS;
use crate::position::{Line, RACK_SIZE, SIDE, SUBSETS, bits};
use crate::tables::EIGHTHS;

/// The squares of one word, with an empty square or the edge at both ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// The index key of the *playthrough*: the tiles that are there already.
    pub playthrough_key: u64,
    /// No play here has more equity.
    pub bound: i32,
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
    /// How many new tiles it takes.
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

    /// The bound under any word multiplier.
    #[inline]
    fn under(&self, word_multiplier: i32) -> i32 {
        let near = word_multiplier.clamp(1, 4);
        self.by_multiplier[near as usize - 1] + (word_multiplier - near) * self.step
    }
}

/// An empty square of a line, as one rack sees it, with the run of tiles that follows it.
#[derive(Clone, Copy, Default)]
struct EmptySquare {
    /// The mask of this one square.
    square: u16,
    word_multiplier: i32,
    /// What its letter premium adds to the best tile that fits.
    letter_extra: i32,
    /// What that tile scores in the cross word.
    cross_extra: i32,
    /// What the old tiles score in the cross word.
    cross_fixed: i32,
    run: TileRun,
}

/// Tiles side by side, or none.
#[derive(Clone, Copy, Default)]
struct TileRun {
    key: u64,
    points: i32,
    length: u8,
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
    /// Calls `visit` with each span of a line that the rack might fill. `fits` gets, for each
    /// crossed square, the tiles that can go there.
    #[inline]
    pub(super) fn spans(
        &self,
        number: usize,
        line: &Line,
        fits: &mut [u8; SIDE + 1],
        mut visit: impl FnMut(Span),
    ) {
        // The squares whose cross-check no tile of the rack passes.
        let mut blocked = 0;
        for at in bits(line.crossed) {
            fits[at] = self.subsets.fitting(line.cross_sets[at]) & self.tiles;
            blocked |= u16::from(fits[at] == 0) << at;
        }
        if line.anchors & !blocked == 0 {
            return;
        }
        let mut empties = [EmptySquare::default(); SIDE + 1];
        let count = self.read_empty_squares(line, fits, &mut empties);
        let most_tiles = self.tiles.count_ones() as usize;
        // A lone tile that forms words both ways is found along its row.
        let found_in_row = if number < SIDE { 0 } else { line.crossed };
        // Each empty square in turn is the first to get a tile, and the span grows from there.
        for first in 1..=count {
            let mut run = empties[first - 1].run;
            let start = empties[first].square.trailing_zeros() as u8 - run.length;
            let (mut open, mut word_multiplier) = (0, 1);
            let (mut letter_extra, mut cross_extra, mut cross_fixed) = (0, 0, 0);
            for (size, empty) in (1..=most_tiles.min(RACK_SIZE)).zip(&empties[first..=count]) {
                if empty.square & blocked != 0 {
                    break;
                }
                open |= empty.square;
                word_multiplier *= empty.word_multiplier;
                letter_extra += empty.letter_extra;
                cross_extra += empty.cross_extra;
                cross_fixed += empty.cross_fixed;
                run.key = run.key.wrapping_add(empty.run.key);
                run.points += empty.run.points;
                run.length += empty.run.length;
                if open & line.anchors == 0 {
                    continue;
                }
                if size == 1 && (run.length == 0 || open & found_in_row != 0) {
                    continue;
                }
                let bonus = if size == RACK_SIZE { self.bingo_bonus } else { 0 };
                let fixed_points = run.points * word_multiplier + cross_fixed + bonus;
                let most_extra = letter_extra * word_multiplier + cross_extra;
                let from_rack =
                    self.rack_bounds[size][usize::from(run.length > 0)].under(word_multiplier);
                visit(Span {
                    playthrough_key: run.key,
                    bound: EIGHTHS * (fixed_points + most_extra) + from_rack,
                    fixed_points,
                    most_extra,
                    word_multiplier,
                    open,
                    line: number as u8,
                    start,
                    length: run.length + size as u8,
                    size: size as u8,
                });
            }
        }
    }

    /// Fills `empties` from 1 on, and returns how many there are. Number 0 stands for the edge of
    /// the board, and holds the tiles that the line starts with.
    #[inline]
    fn read_empty_squares(
        &self,
        line: &Line,
        fits: &[u8; SIDE + 1],
        empties: &mut [EmptySquare; SIDE + 1],
    ) -> usize {
        let mut count = 0;
        for at in bits(!line.occupied & ((1 << SIDE) - 1)) {
            let crossed = i32::from(line.crossed >> at & 1);
            let fit = if crossed == 1 { fits[at] } else { self.tiles };
            let best_tile_points = self.subsets.best_tile_points[usize::from(fit) % SUBSETS];
            let letter_multiplier = i32::from(line.letter_multipliers[at]);
            let word_multiplier = i32::from(line.word_multipliers[at]);
            count += 1;
            empties[count] = EmptySquare {
                square: 1 << at,
                word_multiplier,
                letter_extra: best_tile_points * letter_multiplier - best_tile_points,
                cross_extra: crossed * best_tile_points * letter_multiplier * word_multiplier,
                cross_fixed: i32::from(line.points[at]) * word_multiplier,
                run: TileRun::default(),
            };
        }
        for (earlier_tiles, at) in bits(line.occupied).enumerate() {
            let letter = usize::from(line.letters[at] - 1) % LETTER_KEYS.len();
            // Its run belongs to the last empty square before it.
            let run = &mut empties[at - earlier_tiles].run;
            run.key = run.key.wrapping_add(LETTER_KEYS[letter]);
            run.points += i32::from(line.points[at]);
            run.length += 1;
        }
        count
    }
}
