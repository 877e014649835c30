//! The stretches of a line that a word could fill, each with a ceiling on what it can be worth.

use super::subsets::{Subsets, members};
use crate::board::{Line, RACK, SIDE, SUBSETS, bits};
use crate::index::KEYS;
use crate::value::EIGHTHS;

/// The squares of one word, with an empty square or the edge at both ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// The index key of the tiles that are there already.
    pub through: u64,
    /// No play here has more equity.
    pub ceiling: i32,
    /// The points that don't depend on the new tiles: old tiles and the bingo bonus.
    pub fixed: i32,
    /// The most that letter premiums and cross words can add for the new tiles.
    pub extra: i32,
    /// The product of the word premiums.
    pub times: i32,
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
pub(super) struct Ceiling {
    /// Under word premiums of 1, 2, 3 and 4.
    by_times: [i32; 4],
    /// The most that each further step of premium adds.
    step: i32,
}

impl Ceiling {
    /// Less than any equity, with room to add any score.
    const NEVER: i32 = i32::MIN;

    pub(super) fn of(size: usize, group: u64, subsets: &Subsets, worth: &[i32; SUBSETS]) -> Self {
        let mut ceiling = Self { by_times: [Self::NEVER; 4], step: 0 };
        for (_, mask) in members(size, group) {
            let points = EIGHTHS * subsets.points[mask];
            ceiling.step = ceiling.step.max(points);
            for (times, best) in (1..).zip(&mut ceiling.by_times) {
                *best = (*best).max(worth[mask] + times * points);
            }
        }
        ceiling
    }

    #[inline]
    fn under(&self, times: i32) -> i32 {
        let near = times.clamp(1, 4);
        self.by_times[near as usize - 1] + (times - near) * self.step
    }
}

/// An empty square of a line, as one hand sees it, with the run of tiles that follows it.
#[derive(Clone, Copy, Default)]
struct Gap {
    square: u16,
    times: i32,
    /// What its letter premium adds to the best tile that fits.
    letter_extra: i32,
    /// What that tile scores in the cross word.
    cross_extra: i32,
    /// What the old tiles score in the cross word.
    cross_fixed: i32,
    run: Run,
}

/// Tiles side by side, or none.
#[derive(Clone, Copy, Default)]
struct Run {
    key: u64,
    points: i32,
    length: u8,
}

/// What finding spans needs to know beside the line.
pub(super) struct Survey<'a> {
    pub subsets: &'a Subsets,
    /// For each size: of the subsets that are words by themselves, and of them all.
    pub ceilings: &'a [[Ceiling; 2]; RACK + 1],
    /// The tiles that may be used.
    pub tiles: u8,
    pub bingo_bonus: i32,
}

impl Survey<'_> {
    /// Calls `visit` with each span of a line that the hand might fill. `fits` gets, for each
    /// crossed square, the tiles that can go there.
    #[inline]
    pub(super) fn spans(
        &self,
        number: usize,
        line: &Line,
        fits: &mut [u8; SIDE + 1],
        mut visit: impl FnMut(Span),
    ) {
        let mut blocked = 0;
        for at in bits(line.crossed) {
            fits[at] = self.subsets.fitting(line.allowed[at]) & self.tiles;
            blocked |= u16::from(fits[at] == 0) << at;
        }
        if line.anchors & !blocked == 0 {
            return;
        }
        let mut gaps = [Gap::default(); SIDE + 1];
        let count = self.read_gaps(line, fits, &mut gaps);
        let most = self.tiles.count_ones() as usize;
        // A lone tile that forms words both ways is found along its row.
        let lone_barred = if number < SIDE { 0 } else { line.crossed };
        for first in 1..=count {
            let mut run = gaps[first - 1].run;
            let start = gaps[first].square.trailing_zeros() as u8 - run.length;
            let (mut open, mut times) = (0, 1);
            let (mut letter_extra, mut cross_extra, mut cross_fixed) = (0, 0, 0);
            for (size, gap) in (1..=most.min(RACK)).zip(&gaps[first..=count]) {
                if gap.square & blocked != 0 {
                    break;
                }
                open |= gap.square;
                times *= gap.times;
                letter_extra += gap.letter_extra;
                cross_extra += gap.cross_extra;
                cross_fixed += gap.cross_fixed;
                run.key = run.key.wrapping_add(gap.run.key);
                run.points += gap.run.points;
                run.length += gap.run.length;
                if open & line.anchors == 0
                    || size == 1 && (run.length == 0 || open & lone_barred != 0)
                {
                    continue;
                }
                let bonus = if size == RACK { self.bingo_bonus } else { 0 };
                let fixed = run.points * times + cross_fixed + bonus;
                let extra = letter_extra * times + cross_extra;
                let tiles = self.ceilings[size][usize::from(run.length > 0)].under(times);
                visit(Span {
                    through: run.key,
                    ceiling: EIGHTHS * (fixed + extra) + tiles,
                    fixed,
                    extra,
                    times,
                    open,
                    line: number as u8,
                    start,
                    length: run.length + size as u8,
                    size: size as u8,
                });
            }
        }
    }

    /// Fills `gaps` from 1 on, and returns how many there are. Gap 0 stands for the edge.
    #[inline]
    fn read_gaps(&self, line: &Line, fits: &[u8; SIDE + 1], gaps: &mut [Gap; SIDE + 1]) -> usize {
        let mut count = 0;
        for at in bits(!line.occupied & ((1 << SIDE) - 1)) {
            let crossed = i32::from(line.crossed >> at & 1);
            let fit = if crossed == 1 { fits[at] } else { self.tiles };
            let top = self.subsets.top[usize::from(fit) % SUBSETS];
            let letter_times = i32::from(line.letter_times[at]);
            let times = i32::from(line.word_times[at]);
            count += 1;
            gaps[count] = Gap {
                square: 1 << at,
                times,
                letter_extra: top * letter_times - top,
                cross_extra: crossed * top * letter_times * times,
                cross_fixed: i32::from(line.points[at]) * times,
                run: Run::default(),
            };
        }
        for (earlier_tiles, at) in bits(line.occupied).enumerate() {
            let run = &mut gaps[at - earlier_tiles].run;
            run.key = run.key.wrapping_add(KEYS[usize::from(line.letters[at] - 1) % KEYS.len()]);
            run.points += i32::from(line.points[at]);
            run.length += 1;
        }
        count
    }
}
