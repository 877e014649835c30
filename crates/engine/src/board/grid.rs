//! The board as thirty lines, each with its cross-checks kept up to date.

use tilery_crossword::{Board, Layout, Square};
use tilery_tiles::Tile;

use super::{Action, Hooks, bits};

/// How many squares a line has.
pub(crate) const SIDE: usize = Square::SIDE;
/// How many lines there are: the rows, then the columns.
pub(crate) const LINES: usize = 2 * SIDE;
/// The set of all lines.
pub(crate) const ALL_LINES: u32 = (1 << LINES) - 1;
/// The set of the rows.
const ROWS: u32 = (1 << SIDE) - 1;

const SQUARES: u16 = (1 << SIDE) - 1;
const MIDDLE: usize = SIDE / 2;

/// A row or a column, with all that a play along it depends on. Masks have a bit a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    /// Each square's letter index plus one, or zero if it is empty.
    pub letters: [u8; SIDE + 1],
    /// The points of each square's tile, or on a crossed square those of its cross word's tiles.
    pub points: [i16; SIDE + 1],
    pub letter_times: [u8; SIDE + 1],
    pub word_times: [u8; SIDE + 1],
    pub occupied: u16,
    /// The empty squares on which a tile would form a cross word.
    pub crossed: u16,
    /// The empty squares of which a play must cover one.
    pub anchors: u16,
    /// For each crossed square, the letters that make its cross word a word.
    pub allowed: [u64; SIDE + 1],
}

impl Line {
    /// The first square of the tiles that lead up to `at`, and the square after those that follow it.
    #[inline]
    pub(crate) fn reach(&self, at: usize) -> (usize, usize) {
        let occupied = u32::from(self.occupied);
        let before = (occupied << (31 - at) << 1).leading_ones() as usize;
        let after = (occupied >> (at + 1)).trailing_ones() as usize;
        (at - before, at + 1 + after)
    }

    /// The letters from `start` up to `end`, the first in the lowest byte.
    #[inline]
    pub(crate) fn spelling(&self, start: usize, end: usize) -> u128 {
        (u128::from_le_bytes(self.letters) & ((1 << (8 * end)) - 1)) >> (8 * start)
    }
}

/// The tiles on the board and its premium squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub lines: [Line; LINES],
}

impl Grid {
    pub(crate) fn new(
        board: &Board,
        layout: &Layout,
        points: &[i32; Tile::KINDS],
        hooks: &mut Hooks,
    ) -> Self {
        let mut grid = Self { lines: [Line::default(); LINES] };
        for square in Square::all() {
            let (row, column) = (square.row(), square.column());
            for (line, at) in [(row, column), (SIDE + column, row)] {
                grid.lines[line].letter_times[at] = layout.letter_multiplier(square) as u8;
                grid.lines[line].word_times[at] = layout.word_multiplier(square) as u8;
            }
            if let Some(face) = board.get(square) {
                grid.put(row, column, Action::face(face), points);
            }
        }
        grid.check_all(hooks);
        grid
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines[..SIDE].iter().all(|line| line.occupied == 0)
    }

    /// The lines worth searching: on an empty symmetrical board the columns only mirror the rows.
    #[inline]
    pub(crate) fn distinct_lines(&self) -> u32 {
        let mirrored = self.lines[MIDDLE].occupied == 0 && self.lines[..SIDE] == self.lines[SIDE..];
        if mirrored { ROWS } else { ALL_LINES }
    }

    /// Lays the tiles of a play, and returns the set of lines that this changes.
    pub(crate) fn place(
        &mut self,
        play: &Action,
        points: &[i32; Tile::KINDS],
        hooks: &mut Hooks,
    ) -> u32 {
        let along = usize::from(play.line);
        play.tiles().for_each(|(at, face)| self.put(along, at, face, points));
        let mut changed = self.check_ends(along, play.placed.trailing_zeros() as usize, hooks);
        for at in bits(play.placed) {
            let (line, at) = crossing(along, at);
            changed |= self.check_ends(line, at, hooks);
        }
        bits(changed).for_each(|line| self.find_anchors(line));
        changed
    }

    /// The grid as it was before `play`.
    pub(crate) fn before(&self, play: &Action, hooks: &mut Hooks) -> Self {
        let mut grid = self.clone();
        let along = usize::from(play.line);
        for (line, at) in bits(play.placed).flat_map(|at| [(along, at), crossing(along, at)]) {
            grid.lines[line].letters[at] = 0;
            grid.lines[line].occupied &= !(1 << at);
        }
        grid.check_all(hooks);
        grid
    }

    /// The first square of the word along `play`, and the square after its last.
    #[inline]
    pub(crate) fn extent(&self, play: &Action) -> (usize, usize) {
        let line = &self.lines[usize::from(play.line)];
        let (first, last) = (play.placed.trailing_zeros(), play.placed.ilog2());
        (line.reach(first as usize).0, line.reach(last as usize).1)
    }

    /// Each word that `play` would form, spelled as a line spells it. The one along it is first.
    pub(crate) fn words(&self, play: &Action) -> impl Iterator<Item = u128> {
        let along = usize::from(play.line);
        let spelled = |face: u8, at: usize| u128::from((face & !Action::AS_BLANK) + 1) << (8 * at);
        let (start, end) = self.extent(play);
        let old = self.lines[along].spelling(start, end);
        let main = play.tiles().fold(old, |word, (at, face)| word | spelled(face, at - start));
        let crossed = play.tiles().filter(move |(at, _)| self.lines[along].crossed >> at & 1 == 1);
        std::iter::once(main).chain(crossed.map(move |(at, face)| {
            let (line, at) = crossing(along, at);
            let (start, end) = self.lines[line].reach(at);
            self.lines[line].spelling(start, end) | spelled(face, at - start)
        }))
    }

    #[inline]
    fn put(&mut self, line: usize, at: usize, face: u8, points: &[i32; Tile::KINDS]) {
        for (line, at) in [(line, at), crossing(line, at)] {
            let line = &mut self.lines[line];
            line.letters[at] = (face & !Action::AS_BLANK) + 1;
            line.points[at] = points[usize::from(Action::tile(face))] as i16;
            line.allowed[at] = 0;
            line.occupied |= 1 << at;
            line.crossed &= !(1 << at);
        }
    }

    fn check_all(&mut self, hooks: &mut Hooks) {
        for (line, at) in (0..LINES).flat_map(|line| (0..SIDE).map(move |at| (line, at))) {
            if self.lines[line].letters[at] == 0 {
                self.check(line, at, hooks);
            }
        }
        (0..LINES).for_each(|line| self.find_anchors(line));
        if self.is_empty() {
            self.lines[MIDDLE].anchors = 1 << MIDDLE;
            self.lines[SIDE + MIDDLE].anchors = 1 << MIDDLE;
        }
    }

    /// Checks the squares at both ends of the run through `at`. Returns the lines that changed.
    #[inline]
    fn check_ends(&mut self, line: usize, at: usize, hooks: &mut Hooks) -> u32 {
        let (start, end) = self.lines[line].reach(at);
        let mut changed = 1 << line;
        for gap in [start.wrapping_sub(1), end] {
            if gap < SIDE {
                self.check(line, gap, hooks);
                changed |= 1 << crossing(line, gap).0;
            }
        }
        changed
    }

    /// Works out the word that a tile on the empty square `gap` would form along `line`, for plays
    /// that cross it there.
    #[inline]
    fn check(&mut self, line: usize, gap: usize, hooks: &mut Hooks) {
        let source = &self.lines[line];
        let (start, end) = source.reach(gap);
        let crossed = end - start > 1;
        let pattern = source.spelling(start, end) | u128::from(Hooks::GAP) << (8 * (gap - start));
        let points = source.points[start..end].iter().sum::<i16>() - source.points[gap];
        let (line, at) = crossing(line, gap);
        let line = &mut self.lines[line];
        line.allowed[at] = if crossed { hooks.filling(pattern) } else { 0 };
        line.points[at] = points;
        line.crossed = line.crossed & !(1 << at) | u16::from(crossed) << at;
    }

    #[inline]
    fn find_anchors(&mut self, line: usize) {
        let line = &mut self.lines[line];
        let beside = line.occupied << 1 | line.occupied >> 1;
        line.anchors = (line.crossed | beside) & !line.occupied & SQUARES;
    }
}

/// The same square as `at` on `line`, by the other line through it.
#[inline]
pub(crate) fn crossing(line: usize, at: usize) -> (usize, usize) {
    if line < SIDE { (SIDE + at, line) } else { (at, line - SIDE) }
}
