//! The board as thirty lines, with their cross-checks and anchors kept up to date.
//!
//! Every square is held twice, in its row and in its column. So a play down is found, scored and
//! laid by the same code as a play across.

use tilery_crossword::{Board, Layout, Square};
use tilery_tiles::Tile;

use super::{ALL_LINES, CompactMove, CrossChecks, LINES, Line, PackedWord, SIDE, bits, crossing};

/// The set of the rows.
const ROWS: u32 = (1 << SIDE) - 1;

const ALL_SQUARES: u16 = (1 << SIDE) - 1;
const MIDDLE: usize = SIDE / 2;

/// The tiles on the board and its premium squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CompactBoard {
    pub lines: [Line; LINES],
}

impl CompactBoard {
    pub(crate) fn new(
        source: &Board,
        layout: &Layout,
        points: &[i32; Tile::KINDS],
        cross_checks: &mut CrossChecks,
    ) -> Self {
        let mut board = Self { lines: [Line::default(); LINES] };
        for square in Square::all() {
            let (row, column) = (square.row(), square.column());
            for (line, at) in [(row, column), (SIDE + column, row)] {
                board.lines[line].letter_multipliers[at] = layout.letter_multiplier(square) as u8;
                board.lines[line].word_multipliers[at] = layout.word_multiplier(square) as u8;
            }
            if let Some(face) = source.get(square) {
                board.put(row, column, CompactMove::face(face), points);
            }
        }
        board.update_all(cross_checks);
        board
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
        play: &CompactMove,
        points: &[i32; Tile::KINDS],
        cross_checks: &mut CrossChecks,
    ) -> u32 {
        let along = usize::from(play.line);
        for (at, face) in play.tiles() {
            self.put(along, at, face, points);
        }
        let mut changed =
            self.update_run_ends(along, play.placed.trailing_zeros() as usize, cross_checks);
        for at in bits(play.placed) {
            let (line, at) = crossing(along, at);
            changed |= self.update_run_ends(line, at, cross_checks);
        }
        for line in bits(changed) {
            self.update_anchors(line);
        }
        changed
    }

    /// The board as it was before `play`.
    pub(crate) fn before(&self, play: &CompactMove, cross_checks: &mut CrossChecks) -> Self {
        let mut board = self.clone();
        let along = usize::from(play.line);
        for (line, at) in bits(play.placed).flat_map(|at| [(along, at), crossing(along, at)]) {
            board.lines[line].letters[at] = 0;
            board.lines[line].occupied &= !(1 << at);
        }
        board.update_all(cross_checks);
        board
    }

    /// The first square of the word along `play`, and the square after its last.
    #[inline]
    pub(crate) fn main_word_extent(&self, play: &CompactMove) -> (usize, usize) {
        let line = &self.lines[usize::from(play.line)];
        let (first, last) = (play.placed.trailing_zeros(), play.placed.ilog2());
        (line.run_around(first as usize).0, line.run_around(last as usize).1)
    }

    /// Each word that `play` would form: the main word first, then the cross words.
    pub(crate) fn words(&self, play: &CompactMove) -> impl Iterator<Item = PackedWord> {
        let along = usize::from(play.line);
        let spelled =
            |face: u8, at: usize| u128::from((face & !CompactMove::AS_BLANK) + 1) << (8 * at);
        let (start, end) = self.main_word_extent(play);
        let old = self.lines[along].spelling(start, end);
        let main = play.tiles().fold(old, |word, (at, face)| word | spelled(face, at - start));
        let crossed = play.tiles().filter(move |(at, _)| self.lines[along].crossed >> at & 1 == 1);
        std::iter::once(main).chain(crossed.map(move |(at, face)| {
            let (line, at) = crossing(along, at);
            let (start, end) = self.lines[line].run_around(at);
            self.lines[line].spelling(start, end) | spelled(face, at - start)
        }))
    }

    /// Lays one tile, in both of its lines.
    #[inline]
    fn put(&mut self, line: usize, at: usize, face: u8, points: &[i32; Tile::KINDS]) {
        for (line, at) in [(line, at), crossing(line, at)] {
            let line = &mut self.lines[line];
            line.letters[at] = (face & !CompactMove::AS_BLANK) + 1;
            line.points[at] = points[usize::from(CompactMove::tile(face))] as i16;
            line.cross_sets[at] = 0;
            line.occupied |= 1 << at;
            line.crossed &= !(1 << at);
        }
    }

    /// Works out every cross-check and anchor afresh.
    fn update_all(&mut self, cross_checks: &mut CrossChecks) {
        for line in 0..LINES {
            self.lines[line].dead_starts = Default::default();
            for at in 0..SIDE {
                if self.lines[line].letters[at] == 0 {
                    self.update_cross_check(line, at, cross_checks);
                } else if self.lines[line].run_around(at).0 == at {
                    self.update_dead_starts(line, at, cross_checks);
                }
            }
        }
        for line in 0..LINES {
            self.update_anchors(line);
        }
        if self.is_empty() {
            self.lines[MIDDLE].anchors = 1 << MIDDLE;
            self.lines[SIDE + MIDDLE].anchors = 1 << MIDDLE;
        }
    }

    /// Updates the cross-checks of the empty squares at both ends of the run of tiles through `at`.
    /// No others can have changed. Returns the set of lines that this touches.
    #[inline]
    fn update_run_ends(&mut self, line: usize, at: usize, cross_checks: &mut CrossChecks) -> u32 {
        let (start, end) = self.lines[line].run_around(at);
        self.update_dead_starts(line, at, cross_checks);
        let mut changed = 1 << line;
        // A square before the first wraps around, and so is off the board too.
        for gap in [start.wrapping_sub(1), end] {
            if gap < SIDE {
                self.update_cross_check(line, gap, cross_checks);
                changed |= 1 << crossing(line, gap).0;
            }
        }
        changed
    }

    /// Rules out the words that could not take in the run of tiles through `at`.
    #[inline]
    fn update_dead_starts(&mut self, line: usize, at: usize, cross_checks: &CrossChecks) {
        let line = &mut self.lines[line];
        let (start, end) = line.run_around(at);
        if let Some(fragments) = cross_checks.fragments {
            fragments.rule_out(line.spelling(start, end), start, end, &mut line.dead_starts);
        }
    }

    /// Works out which letters on the empty square `gap` make a word along `line`. The answer is
    /// kept in the other line through that square, since plays along that one are bound by it.
    #[inline]
    fn update_cross_check(&mut self, line: usize, gap: usize, cross_checks: &mut CrossChecks) {
        let source = &self.lines[line];
        let (start, end) = source.run_around(gap);
        let crossed = end - start > 1;
        let pattern =
            source.spelling(start, end) | u128::from(CrossChecks::GAP) << (8 * (gap - start));
        let points = source.points[start..end].iter().sum::<i16>() - source.points[gap];
        let (line, at) = crossing(line, gap);
        let line = &mut self.lines[line];
        line.cross_sets[at] = if crossed { cross_checks.cross_set(pattern) } else { 0 };
        line.points[at] = points;
        line.crossed = line.crossed & !(1 << at) | u16::from(crossed) << at;
    }

    #[inline]
    fn update_anchors(&mut self, line: usize) {
        let line = &mut self.lines[line];
        let beside = line.occupied << 1 | line.occupied >> 1;
        line.anchors = (line.crossed | beside) & !line.occupied & ALL_SQUARES;
    }
}
