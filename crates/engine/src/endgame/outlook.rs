//! What can be said of a move in an endgame without making it: a guess at its value, to order the
//! search by, and sometimes a ceiling on it, which spares the search.

use super::UNKNOWN;
use super::plays::Side;
use crate::board::{Action, Grid, LINES, SIDE, SUBSETS, bits, crossing};

/// The score of a play that does not exist.
const NONE: i32 = -UNKNOWN;
/// How many of the opponent's ways out are looked at.
const EXITS: usize = 8;

/// Roughly where a play lies: the set of the lines through its tiles.
#[derive(Clone, Copy, Default)]
struct Spot(u32);

impl Spot {
    #[inline]
    fn of(action: &Action) -> Self {
        let shift = if usize::from(action.line) < SIDE { SIDE } else { 0 };
        Self(1 << action.line | u32::from(action.placed) << shift)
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
struct Options([(i32, Spot); 2]);

impl Options {
    const NONE: Self = Self([(NONE, Spot(0)); 2]);

    #[inline]
    fn offer(&mut self, value: i32, spot: Spot) {
        let [first, second] = &mut self.0;
        if value <= second.0 {
            return;
        }
        let apart = !spot.meets(first.1);
        if value > first.0 {
            *second = if apart { *first } else { *second };
            *first = (value, spot);
        } else if apart {
            *second = (value, spot);
        }
    }

    #[inline]
    fn offer_both(&mut self, other: &Self, more: impl Fn(Spot) -> i32) {
        for &(value, spot) in other.0.iter().filter(|(value, _)| *value != NONE) {
            self.offer(value + more(spot), spot);
        }
    }

    /// The best that is left after a play at `spot`.
    #[inline]
    fn after(&self, spot: Spot) -> i32 {
        let [first, second] = self.0;
        match (spot.meets(first.1), spot.meets(second.1)) {
            (false, _) => first.0,
            (true, false) => second.0,
            (true, true) => NONE,
        }
    }
}

/// What one side could do on the board as it is. Arrays are indexed by a part of its rack.
pub(super) struct Prospects {
    rack: u8,
    /// The best scores with exactly those tiles.
    exactly: [Options; SUBSETS],
    /// The best last turns with those tiles: the score, less twice what is still on the rack.
    last_turn: [Options; SUBSETS],
}

impl Prospects {
    pub(super) fn new() -> Self {
        Self { rack: 0, exactly: [Options::NONE; SUBSETS], last_turn: [Options::NONE; SUBSETS] }
    }

    #[inline]
    pub(super) fn reset(&mut self, rack: u8) {
        self.rack = rack;
        parts(rack).for_each(|part| self.exactly[part] = Options::NONE);
    }

    #[inline]
    pub(super) fn note(&mut self, play: &Action) {
        self.exactly[usize::from(play.used) % SUBSETS].offer(play.score, Spot::of(play));
    }

    /// Works out the last turns, from the smaller parts of the rack to the larger.
    fn plan(&mut self, side: &Side) {
        for part in parts(self.rack) {
            let mut best = self.exactly[part];
            for tile in bits(part as u8) {
                best.offer_both(&self.last_turn[part ^ 1 << tile], |_| -2 * side.points[1 << tile]);
            }
            self.last_turn[part] = best;
        }
    }

    #[inline]
    fn last_turn_after(&self, rack: u8, spot: Spot, side: &Side) -> i32 {
        self.last_turn[usize::from(rack) % SUBSETS].after(spot).max(-2 * side.points(rack))
    }
}

/// Every part of `rack` but the empty one, each after its own parts.
#[inline]
fn parts(rack: u8) -> impl Iterator<Item = usize> {
    let next = move |part: &u8| (*part != rack).then(|| part.wrapping_sub(rack) & rack);
    std::iter::successors(Some(0), next).skip(1).map(|part| usize::from(part) % SUBSETS)
}

/// A play with which the opponent could go out.
#[derive(Clone, Copy, Default)]
struct Exit {
    score: i32,
    /// On each line, the squares where a tile would change that play or its words.
    squares: [u16; LINES],
}

impl Exit {
    fn new(play: &Action, grid: &Grid) -> Self {
        let mut squares = [0; LINES];
        let mut mark = |line: usize, at: usize| {
            if at < SIDE {
                let (other, there) = crossing(line, at);
                squares[line] |= 1 << at;
                squares[other] |= 1 << there;
            }
        };
        let (along, (start, end)) = (usize::from(play.line), grid.extent(play));
        mark(along, start.wrapping_sub(1));
        mark(along, end);
        for (line, at) in bits(play.placed).map(|at| crossing(along, at)) {
            let (start, end) = grid.lines[line].reach(at);
            [start.wrapping_sub(1), at, end].into_iter().for_each(|at| mark(line, at));
        }
        Self { score: play.score, squares }
    }
}

/// Both sides' prospects in one position.
pub(super) struct Outlook {
    pub own: Prospects,
    other: Prospects,
    /// The opponent's best way out along each line.
    ways_out: [Action; LINES],
    lines_out: u32,
    exits: Vec<Exit>,
    /// The opponent's best pair of turns.
    two_turns: Options,
}

/// What a move gains on the opponent by the end.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub guess: i32,
    /// No more than this, for certain.
    pub ceiling: i32,
    /// Whether the tiles that it keeps look able to go out next turn.
    pub quick: bool,
}

impl Outlook {
    pub(super) fn new() -> Self {
        Self {
            own: Prospects::new(),
            other: Prospects::new(),
            ways_out: [Action::PASS; LINES],
            lines_out: 0,
            exits: Vec::with_capacity(EXITS),
            two_turns: Options::NONE,
        }
    }

    #[inline]
    pub(super) fn reset_other(&mut self, rack: u8) {
        self.other.reset(rack);
        self.lines_out = 0;
    }

    #[inline]
    pub(super) fn note_other(&mut self, play: &Action) {
        self.other.note(play);
        if play.used == self.other.rack {
            let best = &mut self.ways_out[usize::from(play.line)];
            if self.lines_out >> play.line & 1 == 0 || play.score > best.score {
                *best = *play;
                self.lines_out |= 1 << play.line;
            }
        }
    }

    /// Gets ready for forecasts, once every play of both sides has been noted.
    pub(super) fn plan(&mut self, grid: &Grid, own: &Side, other: &Side) {
        self.own.plan(own);
        self.other.plan(other);
        let rack = self.other.rack;
        self.two_turns = Options::NONE;
        for part in parts(rack).filter(|&part| part != usize::from(rack)) {
            let left = other.left(rack, part as u8);
            let then = |spot| self.other.last_turn_after(left, spot, other);
            self.two_turns.offer_both(&self.other.exactly[part], then);
        }
        self.exits.clear();
        while let Some(line) = bits(self.lines_out).max_by_key(|&line| self.ways_out[line].score)
            && self.exits.len() < EXITS
        {
            self.lines_out ^= 1 << line;
            self.exits.push(Exit::new(&self.ways_out[line], grid));
        }
    }

    /// The forecast of a move that does not end the game. It supposes that each side has two turns at
    /// most, and that a play takes away the plays near it and makes no new ones.
    #[inline]
    pub(super) fn forecast(&self, action: &Action, own: &Side, other: &Side) -> Forecast {
        let (spot, left) = (Spot::of(action), own.left(self.own.rack, action.used));
        let open = |exit: &&Exit| exit.squares[usize::from(action.line)] & action.placed == 0;
        let ceiling = match self.exits.iter().find(open) {
            Some(exit) => action.score - exit.score - 2 * own.points(left),
            None => UNKNOWN,
        };
        let own_out = self.own.exactly[usize::from(left) % SUBSETS].after(spot);
        let one_turn = self.other.last_turn_after(self.other.rack, spot, other);
        let two_turns = self.two_turns.after(spot).max(one_turn);
        let slow = self.own.last_turn_after(left, spot, own) - two_turns;
        let guess = (action.score + slow.max(own_out - one_turn)).min(ceiling);
        Forecast { guess, ceiling, quick: own_out != NONE }
    }
}
