//! What a line of the board offers to a rack that is not known yet, estimated with no word looked up.
//!
//! For each span, the number of words that fit it is about the number of words of that length, times
//! the share that has the right letter at each place. That times the chance of holding the letters says
//! how often a play is there, and the premiums say what it scores. A play that needs a hook is no more
//! likely than holding the hook, however many words would do.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::prospect::{Fit, Prospect};
use crate::letter_places::{LONGEST, PLACES, first_place};
use crate::position::{Line, RACK_SIZE, SIDE, bits};

/// How many heights of score are told apart: ten for ordinary plays, and then six for bingos.
pub(super) const HEIGHTS: usize = 16;
pub(super) const FIRST_BINGO: usize = 10;
/// The score from which a play starts to count for each height, and that from which it counts in full.
/// A bingo's bonus is left out.
const FROM: ByHeight =
    [8., 14., 20., 26., 32., 38., 45., 54., 66., 84., -1., 10., 18., 28., 42., 70.];
const FULL: ByHeight =
    [18., 24., 30., 36., 42., 50., 60., 72., 90., 120., 0., 20., 30., 44., 70., 120.];

pub(super) type ByHeight = [f32; HEIGHTS];

/// The orders in which a rack can give each number of tiles.
const ORDERS: [f32; RACK_SIZE + 1] = [1., 7., 42., 210., 840., 2520., 5040., 5040.];
/// The words that a span is taken to hold if it runs through a word, and was not ruled out. Letters
/// that spell something go together far more often than their shares say.
const EXTENSIONS: f32 = 0.4;

/// For each height, the chances of a play along one line that scores so much.
#[derive(Clone, Copy, Default)]
pub(super) struct Openings {
    /// In the likeliest span.
    pub best: ByHeight,
    /// The sum over all spans.
    pub total: ByHeight,
    /// In the likeliest span, with a heavy tile on its best square.
    pub heavy: ByHeight,
}

/// Reads the lines of a board for one rack.
pub(super) struct Scout<'a> {
    prospect: Prospect<'a>,
    /// The fit to each crossed square of the present line, and last to a square with no cross-check.
    fits: [Fit; SIDE + 1],
    /// What a point counts for, so that any set of tiles scores about as the English do.
    point: f32,
}

/// A span as it grows square by square.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
    size: usize,
    word_multiplier: f32,
    old_points: f32,
    cross_points: f32,
    /// The sums of the letter multipliers, along the word and in its cross words.
    along: f32,
    across: f32,
    /// The chance of holding a tile for its hardest cross-check.
    holds: f32,
}

impl<'a> Scout<'a> {
    #[inline(always)]
    pub(super) fn new(prospect: Prospect<'a>, point: f32) -> Self {
        Self { fits: [prospect.fit(u64::MAX); SIDE + 1], prospect, point }
    }

    pub(super) fn read(&mut self, line: &Line) -> Openings {
        if line.anchors == 0 {
            return Openings::default();
        }
        dispatch!(Level::new(), simd => self.read_with(simd, line))
    }

    #[inline(always)]
    fn read_with<S: Simd>(&mut self, simd: S, line: &Line) -> Openings {
        let mut sums = [f32x16::splat(simd, 0.0); 3];
        let mut blocked = 0_u16;
        for at in bits(line.crossed) {
            match line.cross_sets[at] {
                0 => blocked |= 1 << at,
                letters => self.fits[at] = self.prospect.fit(letters),
            }
        }
        for start in bits(!(line.occupied << 1) & ((1 << (SIDE - 1)) - 1)) {
            if line.anchors >> start & ((1 << LONGEST) - 1) == 0 {
                continue;
            }
            let mut span = Span::at(start);
            for at in (start..SIDE).take(LONGEST) {
                if blocked >> at & 1 == 1 {
                    break;
                }
                span.grow(line, self.fit_at(line, at));
                if span.size > RACK_SIZE {
                    break;
                }
                if span.can_be_played(line) {
                    self.add(simd, &span, line, &mut sums);
                }
            }
        }
        let [best, total, heavy] = sums;
        Openings { best: best.into(), total: total.into(), heavy: heavy.into() }
    }

    #[inline(always)]
    fn fit_at(&self, line: &Line, at: usize) -> &Fit {
        &self.fits[if line.crossed >> at & 1 == 1 { at } else { SIDE }]
    }

    /// Adds one span to the three `sums` of [`Openings`].
    #[inline(always)]
    fn add<S: Simd>(&self, simd: S, span: &Span, line: &Line, sums: &mut [f32x16<S>; 3]) {
        let Prospect { places, class_points, usual_points, .. } = &self.prospect;
        let length = span.end - span.start;
        let place = |at: usize| (first_place(length) + at - span.start) % PLACES;
        let (mut words, old) = (places.words[length], span.squares() & line.occupied);
        for at in bits(old) {
            words *= places.shares[usize::from(line.letters[at] - 1)][place(at)];
        }
        let runs = (old & !(old << 1)).count_ones();
        if runs == 1 && old.count_ones() > 1 {
            words = words.max(EXTENSIONS);
        }
        // The plays that an average rack has here, and the square where a tile scores the most.
        let (mut plays, mut hottest, mut heat) = (words * ORDERS[span.size], 0, 0.0);
        for at in bits(span.squares() & !line.occupied) {
            plays *= self.fit_at(line, at).any[place(at)];
            let across = f32::from(line.word_multipliers[at] * (line.crossed >> at & 1) as u8);
            let times = f32::from(line.letter_multipliers[at]) * (span.word_multiplier + across);
            if times > heat {
                (hottest, heat) = (at, times);
            }
        }
        if plays < 1e-3 {
            return;
        }
        let others = span.along * span.word_multiplier + span.across - heat;
        let score =
            span.old_points * span.word_multiplier + span.cross_points + others * usual_points;
        let fit = self.fit_at(line, hottest);
        let [middling, heavy] =
            [0, 1].map(|class| fit.of_class[class][place(hottest)] / fit.any[place(hottest)]);
        let slopes =
            f32x16::from_slice(simd, if span.size == RACK_SIZE { &BINGOS } else { &ORDINARY });
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let (mut missed, mut of_class) = (one, zero);
        for (class, share) in [1.0 - middling - heavy, middling, heavy].into_iter().enumerate() {
            let (plays, most) = (plays * share.max(0.0), span.holds.min(fit.holds[class]));
            let chance = plays * most / (plays + most + 1e-9);
            let score = f32x16::splat(simd, (score + heat * class_points[class]) * self.point);
            of_class =
                ((score - f32x16::from_slice(simd, &FROM)) * slopes).min(one).max(zero) * chance;
            missed *= one - of_class;
        }
        let [best, total, with_heavy] = *sums;
        *sums = [best.max(one - missed), total + (one - missed), with_heavy.max(of_class)];
    }
}

/// What each point past [`FROM`] counts for at each height, for ordinary plays and for bingos.
const ORDINARY: ByHeight = slopes(0, FIRST_BINGO);
const BINGOS: ByHeight = slopes(FIRST_BINGO, HEIGHTS);

const fn slopes(mut height: usize, end: usize) -> ByHeight {
    let mut slopes = [0.0; HEIGHTS];
    while height < end {
        slopes[height] = 1.0 / (FULL[height] - FROM[height]);
        height += 1;
    }
    slopes
}

impl Span {
    #[inline(always)]
    fn at(start: usize) -> Self {
        Self {
            start,
            end: start,
            size: 0,
            word_multiplier: 1.0,
            old_points: 0.0,
            cross_points: 0.0,
            along: 0.0,
            across: 0.0,
            holds: 1.0,
        }
    }

    /// Takes in the next square, to which the rack has that `fit`.
    #[inline(always)]
    fn grow(&mut self, line: &Line, fit: &Fit) {
        let at = self.end;
        self.end += 1;
        if line.occupied >> at & 1 == 1 {
            self.old_points += f32::from(line.points[at]);
            return;
        }
        let (letter, word) =
            (f32::from(line.letter_multipliers[at]), f32::from(line.word_multipliers[at]));
        self.size += 1;
        self.word_multiplier *= word;
        self.along += letter;
        if line.crossed >> at & 1 == 1 {
            self.cross_points += f32::from(line.points[at]) * word;
            self.across += letter * word;
            self.holds = self.holds.min(fit.holds_any);
        }
    }

    #[inline(always)]
    fn squares(&self) -> u16 {
        (1 << self.end) - (1 << self.start)
    }

    #[inline(always)]
    fn can_be_played(&self, line: &Line) -> bool {
        let length = self.end - self.start;
        length > 1
            && self.squares() & line.anchors != 0
            && line.occupied >> self.end & 1 == 0
            && line.dead_starts[length] >> self.start & 1 == 0
    }
}
