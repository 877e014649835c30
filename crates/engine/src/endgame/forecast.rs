//! The endgame's evaluation function: what can be said of a move without making it.
//!
//! Every move gets a *guess* at its value, from the plays that both sides have now. That orders the
//! search, and stands in for it where the depth runs out.
//!
//! Some also get a certain *upper bound*. Say the opponent can go out for 30, and a move of 12
//! keeps 5 points of tiles and lies nowhere near that play. They can still make it, so the move is
//! worth at most 12 - 30 - 2 × 5 = -28. If another move is known to do better, this one is never
//! searched.
//!
//! An opponent with a stuck tile has no out-play, but can always pass. Then a move that keeps one tile
//! is worth at most its score, the most that tile could score next, and twice their rack. That spares
//! the last and widest level of a slow play-out.

use super::play_cache::StartingRack;
use super::value::INFINITY;
use crate::position::{CompactBoard, CompactMove, LINES, SIDE, SUBSETS, bits, crossing};

/// The score of a play that does not exist.
const NO_PLAY: i32 = -INFINITY;
/// How many of the opponent's out-plays are looked at.
const MAX_OUT_PLAYS: usize = 8;

/// Roughly where a play lies: the set of the lines through its tiles.
#[derive(Clone, Copy, Default)]
struct Footprint(u32);

impl Footprint {
    #[inline]
    fn of(mv: &CompactMove) -> Self {
        let shift = if usize::from(mv.line) < SIDE { SIDE } else { 0 };
        Self(1 << mv.line | u32::from(mv.placed) << shift)
    }

    /// Whether the two overlap or lie side by side.
    #[inline]
    fn meets(self, other: Self) -> bool {
        let shared = self.0 & (other.0 | other.0 << 1 | other.0 >> 1);
        shared & ((1 << SIDE) - 1) != 0 && shared >> SIDE != 0
    }
}

/// The best of some plans, and the best that lies elsewhere in case that one is spoiled.
#[derive(Clone, Copy)]
struct BestTwo([(i32, Footprint); 2]);

impl BestTwo {
    const NONE: Self = Self([(NO_PLAY, Footprint(0)); 2]);

    #[inline]
    fn offer(&mut self, value: i32, footprint: Footprint) {
        let [first, second] = &mut self.0;
        if value <= second.0 {
            return;
        }
        let apart = !footprint.meets(first.1);
        if value > first.0 {
            if apart {
                *second = *first;
            }
            *first = (value, footprint);
        } else if apart {
            *second = (value, footprint);
        }
    }

    /// Offers both plans of `other`, each with `more` added to its value.
    #[inline]
    fn offer_both(&mut self, other: &Self, more: impl Fn(Footprint) -> i32) {
        for &(value, footprint) in other.0.iter().filter(|(value, _)| *value != NO_PLAY) {
            self.offer(value + more(footprint), footprint);
        }
    }

    /// How many of the two are left after a play at `footprint`.
    #[inline]
    fn count_after(&self, footprint: Footprint) -> u8 {
        let is_left =
            |&(value, place): &(i32, Footprint)| value != NO_PLAY && !footprint.meets(place);
        self.0.iter().map(|plan| u8::from(is_left(plan))).sum()
    }

    /// The best that is left after a play at `footprint`.
    #[inline]
    fn after(&self, footprint: Footprint) -> i32 {
        let [first, second] = self.0;
        if !footprint.meets(first.1) {
            first.0
        } else if !footprint.meets(second.1) {
            second.0
        } else {
            NO_PLAY
        }
    }
}

/// What one side could do on the board as it is. Arrays are indexed by a mask of its tiles.
pub(super) struct RackPlans {
    held: u8,
    /// The best scores with exactly those tiles.
    exactly: [BestTwo; SUBSETS],
    /// The best last turns with those tiles: the score, less twice what is still on the rack.
    last_turn: [BestTwo; SUBSETS],
}

impl RackPlans {
    pub(super) fn new() -> Self {
        Self { held: 0, exactly: [BestTwo::NONE; SUBSETS], last_turn: [BestTwo::NONE; SUBSETS] }
    }

    #[inline]
    pub(super) fn reset(&mut self, held: u8) {
        self.held = held;
        for part in submasks(held) {
            self.exactly[part] = BestTwo::NONE;
        }
    }

    #[inline]
    pub(super) fn note(&mut self, play: &CompactMove) {
        self.exactly[usize::from(play.used) % SUBSETS].offer(play.score, Footprint::of(play));
    }

    /// Works out the last turns by dynamic programming, from the smaller parts of the rack to the
    /// larger: some tiles are either all played, or one of them is stuck.
    fn plan(&mut self, side: &StartingRack) {
        for part in submasks(self.held) {
            let mut best = self.exactly[part];
            for tile in bits(part as u8) {
                best.offer_both(&self.last_turn[part ^ 1 << tile], |_| -2 * side.points[1 << tile]);
            }
            self.last_turn[part] = best;
        }
    }

    /// The best last turn with the tiles `held`, after a play at `footprint`. At worst it is a
    /// pass.
    #[inline]
    fn last_turn_after(&self, held: u8, footprint: Footprint, side: &StartingRack) -> i32 {
        self.last_turn[usize::from(held) % SUBSETS].after(footprint).max(-2 * side.points(held))
    }
}

/// Every part of the mask `held` but the empty one, each after its own parts. Subtracting the mask
/// counts upwards in its bits alone: `0b101` gives `0b001`, `0b100`, `0b101`.
#[inline]
fn submasks(held: u8) -> impl Iterator<Item = usize> {
    let next = move |part: &u8| (*part != held).then(|| part.wrapping_sub(held) & held);
    std::iter::successors(Some(0), next).skip(1).map(|part| usize::from(part) % SUBSETS)
}

/// An out-play of the opponent: one that uses all their tiles, and so ends the game.
#[derive(Clone, Copy, Default)]
struct OutPlay {
    score: i32,
    /// On each line, the squares where a tile would change that play or its words.
    squares: [u16; LINES],
}

impl OutPlay {
    fn new(play: &CompactMove, board: &CompactBoard) -> Self {
        let mut squares = [0; LINES];
        let mut mark = |line: usize, at: usize| {
            if at < SIDE {
                let (other, there) = crossing(line, at);
                squares[line] |= 1 << at;
                squares[other] |= 1 << there;
            }
        };
        let (along, (start, end)) = (usize::from(play.line), board.main_word_extent(play));
        mark(along, start.wrapping_sub(1));
        mark(along, end);
        for (line, at) in bits(play.placed).map(|at| crossing(along, at)) {
            let (start, end) = board.lines[line].run_around(at);
            for at in [start.wrapping_sub(1), at, end] {
                mark(line, at);
            }
        }
        Self { score: play.score, squares }
    }
}

/// No single tile of that many `points` scores more on a square whose words `play` changes. Those are
/// the squares at the ends of the words that it forms, and none of those words is worth more than it.
#[inline]
fn last_tile_bound(play: &CompactMove, points: i32, board: &CompactBoard) -> i32 {
    let on_square = |line: usize, at: usize| {
        if at >= SIDE {
            return 0;
        }
        let (other, there) = crossing(line, at);
        let (line, other) = (&board.lines[line], &board.lines[other]);
        let old = play.score + i32::from(line.points[at]) + i32::from(other.points[there]);
        (old + 2 * points * i32::from(line.letter_multipliers[at]))
            * i32::from(line.word_multipliers[at])
    };
    let at_ends = |line, (start, end): (usize, usize)| {
        on_square(line, start.wrapping_sub(1)).max(on_square(line, end))
    };
    let along = usize::from(play.line);
    let crossings = bits(play.placed).map(|at| crossing(along, at));
    crossings.fold(at_ends(along, board.main_word_extent(play)), |most, (line, at)| {
        most.max(at_ends(line, board.lines[line].run_around(at)))
    })
}

/// Forecasts the moves of one position, from the plays that both sides have in it.
pub(super) struct Forecaster {
    pub own: RackPlans,
    other: RackPlans,
    /// The opponent's best out-play along each line of `lines_with_out`.
    best_out_by_line: [CompactMove; LINES],
    lines_with_out: u32,
    /// The best few of those, from the highest score down.
    out_plays: Vec<OutPlay>,
    /// The opponent's best pair of turns.
    two_turns: BestTwo,
}

/// What a move gains on the opponent by the end.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub guess: i32,
    /// No more than this, for certain.
    pub upper: i32,
    /// In how many places, up to two, the tiles that it keeps look able to go out next turn.
    pub outs_next: u8,
}

impl Forecaster {
    pub(super) fn new() -> Self {
        Self {
            own: RackPlans::new(),
            other: RackPlans::new(),
            best_out_by_line: [CompactMove::PASS; LINES],
            lines_with_out: 0,
            out_plays: Vec::with_capacity(MAX_OUT_PLAYS),
            two_turns: BestTwo::NONE,
        }
    }

    #[inline]
    pub(super) fn reset_other(&mut self, held: u8) {
        self.other.reset(held);
        self.lines_with_out = 0;
    }

    #[inline]
    pub(super) fn note_other(&mut self, play: &CompactMove) {
        self.other.note(play);
        if play.used == self.other.held {
            let best = &mut self.best_out_by_line[usize::from(play.line)];
            if self.lines_with_out >> play.line & 1 == 0 || play.score > best.score {
                *best = *play;
                self.lines_with_out |= 1 << play.line;
            }
        }
    }

    /// Gets ready for forecasts, once every play of both sides has been noted.
    pub(super) fn plan(&mut self, board: &CompactBoard, own: &StartingRack, other: &StartingRack) {
        self.own.plan(own);
        self.other.plan(other);
        let held = self.other.held;
        self.two_turns = BestTwo::NONE;
        for part in submasks(held).filter(|&part| part != usize::from(held)) {
            let left = other.left(held, part as u8);
            let then = |footprint| self.other.last_turn_after(left, footprint, other);
            self.two_turns.offer_both(&self.other.exactly[part], then);
        }
        self.out_plays.clear();
        while let Some(line) =
            bits(self.lines_with_out).max_by_key(|&line| self.best_out_by_line[line].score)
            && self.out_plays.len() < MAX_OUT_PLAYS
        {
            self.lines_with_out ^= 1 << line;
            self.out_plays.push(OutPlay::new(&self.best_out_by_line[line], board));
        }
    }

    /// The forecast of a move that does not end the game. It supposes that each side has two turns at
    /// most, and that a play takes away the plays near it and makes no new ones.
    #[inline]
    pub(super) fn forecast(
        &self,
        mv: &CompactMove,
        board: &CompactBoard,
        own: &StartingRack,
        other: &StartingRack,
    ) -> Forecast {
        let (footprint, left) = (Footprint::of(mv), own.left(self.own.held, mv.used));
        let is_unblocked = |out: &&OutPlay| out.squares[usize::from(mv.line)] & mv.placed == 0;
        let own_outs = &self.own.exactly[usize::from(left) % SUBSETS];
        let upper = match self.out_plays.iter().find(is_unblocked) {
            Some(out) => mv.score - out.score - 2 * own.points(left),
            None if left.is_power_of_two() && mv.is_play() => {
                let last = own_outs.0[0].0.max(last_tile_bound(mv, own.points(left), board));
                mv.score + last + 2 * other.points(self.other.held)
            }
            None => INFINITY,
        };
        // Either the mover goes out next turn, and the opponent has one turn, or each has two.
        let own_out = own_outs.after(footprint);
        let one_turn = self.other.last_turn_after(self.other.held, footprint, other);
        let two_turns = self.two_turns.after(footprint).max(one_turn);
        let slow = self.own.last_turn_after(left, footprint, own) - two_turns;
        let guess = (mv.score + slow.max(own_out - one_turn)).min(upper);
        Forecast { guess, upper, outs_next: own_outs.count_after(footprint) }
    }
}
