//! The plays of both players throughout an endgame, remembered line by line.
//!
//! A move changes a few lines, and the same changes recur all over the tree. So the plays along a line
//! are generated once for each state of that line, and a position's plays are gathered from those.

use rustc_hash::FxHashMap;

use crate::board::{Action, BLANK, Grid, Hand, Hooks, LINES, Line, SUBSETS, bits};
use crate::engine::Kit;
use crate::generate::Generator;
use crate::index::scramble;

/// A board, with the state of each line as each side sees it. A state of 0 has no plays.
#[derive(Clone)]
pub(super) struct Node {
    pub grid: Grid,
    states: [[u64; LINES]; 2],
}

/// The tiles that one player had at the start. Their racks from then on are canonical masks of those.
pub(super) struct Side {
    /// The points of each subset.
    pub points: [i32; SUBSETS],
    canonical: [u8; SUBSETS],
    /// The letters that the hand can play.
    letters: u64,
}

impl Side {
    fn new(hand: Hand, kit: &Kit) -> Self {
        let letter = |&tile: &u8| if tile == BLANK { u64::MAX } else { 1 << tile };
        let subset = |mask: usize| hand.only(mask as u8);
        Self {
            points: std::array::from_fn(|mask| subset(mask).points(&kit.points)),
            canonical: std::array::from_fn(|mask| hand.mask_of(&subset(mask)).unwrap_or(0)),
            letters: hand.iter().map(letter).fold(0, |letters, more| letters | more),
        }
    }

    /// What is left of `rack` without the tiles of `used`.
    #[inline]
    pub(super) fn left(&self, rack: u8, used: u8) -> u8 {
        self.canonical[usize::from(rack ^ used) % SUBSETS]
    }

    #[inline]
    pub(super) fn points(&self, rack: u8) -> i32 {
        self.points[usize::from(rack) % SUBSETS]
    }

    /// A number for all that this hand's plays along a line depend on.
    #[inline]
    fn state(&self, name: usize, line: &Line) -> u64 {
        let mix = |state: u64, part: u64| {
            let wide = u128::from(state ^ part) * 0x9e37_79b9_7f4a_7c15;
            wide as u64 ^ (wide >> 64) as u64
        };
        let letters = u128::from_le_bytes(line.letters);
        let mut state = mix(mix(scramble(name as u64 + 1), letters as u64), (letters >> 64) as u64);
        let (mut open, mut blanks) = (line.anchors, 0);
        for at in bits(line.occupied) {
            blanks |= u64::from(line.points[at] == 0) << at;
        }
        for at in bits(line.crossed) {
            let allowed = line.allowed[at] & self.letters;
            let points = if allowed == 0 { 0 } else { line.points[at] as u64 };
            open &= !(u16::from(allowed == 0) << at);
            state = mix(mix(state, allowed), points);
        }
        let shape = u64::from(line.crossed) << 32 | u64::from(line.anchors) << 16 | blanks;
        if open == 0 { 0 } else { mix(state, shape) }
    }
}

/// Where the plays for one state of a line are, and which tiles they were generated for.
#[derive(Clone, Copy)]
struct Stored {
    start: u32,
    end: u32,
    rack: u8,
}

pub(super) struct Plays<'a> {
    kit: &'a Kit,
    pub sides: [Side; 2],
    generators: [Generator<'a>; 2],
    hooks: Hooks<'a>,
    bingo_bonus: u16,
    lines: FxHashMap<u64, Stored>,
    stored: Vec<Action>,
    /// Past this many plays, all are forgotten.
    room: usize,
}

impl<'a> Plays<'a> {
    /// Keeps about `bytes` of plays.
    pub(super) fn new(kit: &'a Kit, bytes: usize) -> Self {
        Self {
            kit,
            sides: [(); 2].map(|()| Side::new(Hand::default(), kit)),
            generators: [(); 2].map(|()| Generator::new(kit)),
            hooks: Hooks::new(&kit.words),
            bingo_bonus: 0,
            lines: FxHashMap::default(),
            stored: Vec::new(),
            room: bytes / size_of::<Action>() / 2,
        }
    }

    /// Starts on a new endgame, and returns its first node.
    pub(super) fn start(&mut self, grid: &Grid, hands: [Hand; 2], bingo_bonus: u16) -> Node {
        self.forget();
        self.bingo_bonus = bingo_bonus;
        self.sides = hands.map(|hand| Side::new(hand, self.kit));
        for (generator, hand) in self.generators.iter_mut().zip(hands) {
            generator.take(hand, &[0; SUBSETS]);
        }
        let mut node = Node { grid: grid.clone(), states: [[0; LINES]; 2] };
        self.restate(&mut node, crate::board::ALL_LINES);
        node
    }

    #[inline]
    pub(super) fn place(&mut self, node: &mut Node, play: &Action) {
        let changed = node.grid.place(play, &self.kit.points, &mut self.hooks);
        self.restate(node, changed);
    }

    #[inline]
    fn restate(&self, node: &mut Node, lines: u32) {
        for line in bits(lines) {
            for (at, side) in self.sides.iter().enumerate() {
                node.states[at][line] = side.state(at * LINES + line, &node.grid.lines[line]);
            }
        }
    }

    /// Calls `visit` with every play of `side` from `rack`.
    #[inline]
    pub(super) fn each(
        &mut self,
        node: &Node,
        side: usize,
        rack: u8,
        mut visit: impl FnMut(&Action),
    ) {
        for (line, &state) in node.states[side].iter().enumerate().filter(|(_, state)| **state != 0)
        {
            let stored = match self.lines.get(&state) {
                Some(&stored) if rack & !stored.rack == 0 => stored,
                other => {
                    let rack = rack | other.map_or(0, |stored| stored.rack);
                    self.generate(node, side, line, rack)
                }
            };
            let plays = &self.stored[stored.start as usize..stored.end as usize];
            plays.iter().filter(|play| play.used & !rack == 0).for_each(&mut visit);
        }
    }

    fn generate(&mut self, node: &Node, side: usize, line: usize, rack: u8) -> Stored {
        if self.stored.len() + 4 * self.lines.len() > self.room {
            self.forget();
        }
        let start = self.stored.len() as u32;
        self.generators[side].search(
            &node.grid,
            1 << line,
            rack,
            self.bingo_bonus,
            &mut self.stored,
        );
        let stored = Stored { start, end: self.stored.len() as u32, rack };
        self.lines.insert(node.states[side][line], stored);
        stored
    }

    fn forget(&mut self) {
        self.lines.clear();
        self.stored.clear();
    }
}
