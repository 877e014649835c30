//! One row or column of the board.

use tilery_crossword::Square;

use crate::index::PlacesByLength;

/// How many squares a line has.
pub(crate) const SIDE: usize = Square::SIDE;
/// How many lines there are: the rows, then the columns.
pub(crate) const LINES: usize = 2 * SIDE;
/// The set of all lines.
pub(crate) const ALL_LINES: u32 = (1 << LINES) - 1;

/// A word in one number, so that it is compared or hashed in one step. Each byte is a letter's index
/// plus one, from the lowest byte up, and zero is no letter: CAB is `0x02_01_03`.
pub(crate) type PackedWord = u128;

/// A row or a column, with all that a play along it depends on. Masks have a bit for each square.
/// Arrays have a spare sixteenth place, which lets `letters` be read as a [`PackedWord`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// Each square's letter index plus one, or zero if it is empty.
    pub letters: [u8; SIDE + 1],
    /// The points of each square's tile. A crossed square has its *cross-score* here: the points of
    /// the tiles that its cross word has already.
    pub points: [i16; SIDE + 1],
    pub letter_multipliers: [u8; SIDE + 1],
    pub word_multipliers: [u8; SIDE + 1],
    pub occupied: u16,
    /// The empty squares on which a tile would form a cross word.
    pub crossed: u16,
    /// The empty squares beside a tile, or the centre of an empty board. Every play covers one.
    pub anchors: u16,
    /// For each crossed square, its *cross-set*: the letters that make its cross word a word.
    pub cross_sets: [u64; SIDE + 1],
    /// For each length, squares on which no word can start, given the tiles that it would take in.
    pub dead_starts: PlacesByLength,
}

impl Line {
    /// Where the word would start and end that has a tile at `at`: its first square, and the square
    /// after its last. In `.CA.S..`, square 3 gives `(1, 5)`.
    #[inline]
    pub(crate) fn run_around(&self, at: usize) -> (usize, usize) {
        let occupied = u32::from(self.occupied);
        let before = (occupied << (31 - at) << 1).leading_ones() as usize;
        let after = (occupied >> (at + 1)).trailing_ones() as usize;
        (at - before, at + 1 + after)
    }

    /// The letters from `start` up to `end`, with a zero byte for each empty square.
    #[inline]
    pub(crate) fn spelling(&self, start: usize, end: usize) -> PackedWord {
        (u128::from_le_bytes(self.letters) & ((1 << (8 * end)) - 1)) >> (8 * start)
    }
}

/// The same square as `at` on `line`, by the other line through it.
#[inline]
pub(crate) fn crossing(line: usize, at: usize) -> (usize, usize) {
    if line < SIDE { (SIDE + at, line) } else { (at, line - SIDE) }
}
