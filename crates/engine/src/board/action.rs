//! A move in sixteen bytes, and its translation to and from the rules' [`Move`].

use std::cmp::Ordering;

use tilery_crossword::{Board, Direction, Face, Move, Play, Square};
use tilery_tiles::Letter;

use super::{BLANK, Hand, RACK, SIDE, bits};

/// A play, or with nothing placed an exchange, or with nothing used either a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Action {
    /// The row, or [`SIDE`] plus the column.
    pub line: u8,
    /// The squares of that line that get a tile.
    pub placed: u16,
    /// The letter for each of those squares, marked with [`Self::AS_BLANK`] where a blank plays it.
    pub faces: [u8; RACK],
    /// The tiles that leave the hand, as a canonical mask.
    pub used: u8,
    pub score: i32,
}

impl Action {
    pub(crate) const AS_BLANK: u8 = 0x40;
    pub(crate) const PASS: Self = Self::exchange(0);

    pub(crate) const fn exchange(used: u8) -> Self {
        Self { line: 0, placed: 0, faces: [0; RACK], used, score: 0 }
    }

    /// Where the tiles of `play` go, with no hand and no score. They must be in one line.
    pub(crate) fn placing(play: &Play, board: &Board) -> Self {
        let mut action = Self::PASS;
        let direction = board.direction(play);
        for (slot, &(square, face)) in action.faces.iter_mut().zip(play.placed()) {
            let (line, at) = match direction {
                Direction::Across => (square.row(), square.column()),
                Direction::Down => (SIDE + square.column(), square.row()),
            };
            action.line = line as u8;
            action.placed |= 1 << at;
            *slot = Self::face(face);
        }
        action
    }

    pub(crate) fn face(face: Face) -> u8 {
        u8::from(face.letter) | if face.blank { Self::AS_BLANK } else { 0 }
    }

    /// The tile that shows `face`.
    #[inline]
    pub(crate) fn tile(face: u8) -> u8 {
        face.min(BLANK)
    }

    #[inline]
    pub(crate) fn is_play(&self) -> bool {
        self.placed != 0
    }

    /// Each new tile's place along the line, with its face.
    #[inline]
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (usize, u8)> + Clone + use<> {
        bits(self.placed).zip(self.faces)
    }

    pub(crate) fn to_move(self, hand: Hand) -> Move {
        let line = usize::from(self.line);
        let laid = |(at, face): (usize, u8)| {
            let square =
                if line < SIDE { Square::new(line, at) } else { Square::new(at, line - SIDE) };
            let letter = Letter::new((face & !Self::AS_BLANK).into())?;
            Some((square?, Face { letter, blank: face & Self::AS_BLANK != 0 }))
        };
        match (self.placed, self.used) {
            (0, 0) => Move::Pass,
            (0, used) => Move::Exchange(hand.only(used).to_tiles()),
            _ => Move::Play(self.tiles().filter_map(laid).collect()),
        }
    }
}

/// An action with its equity, in eighths of a point. The better choice is the greater, and no two
/// tie, so the best does not depend on the order of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub equity: i32,
    pub action: Action,
}

impl Ord for Choice {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |choice: &Self| (choice.equity, choice.action.score);
        merit(self).cmp(&merit(other)).then_with(|| other.action.cmp(&self.action))
    }
}

impl PartialOrd for Choice {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
