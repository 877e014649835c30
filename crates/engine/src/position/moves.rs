//! A move in sixteen bytes, and its translation to and from the rules' [`Move`].

use std::cmp::Ordering;

use tilery_crossword::{Board, Direction, Face, Illegal, Move, Play, SeatView, Square};
use tilery_tiles::Letter;

use super::{BLANK, CompactRack, RACK_SIZE, SIDE, bits};

/// A play, an exchange or a pass. An exchange has nothing `placed`, and a pass nothing `used`
/// either.
///
/// CAT across from H8 has `line` 7, bits 7 to 9 of `placed`, and the indices of C, A and T in
/// `faces`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CompactMove {
    /// The row, or [`SIDE`] plus the column.
    pub line: u8,
    /// The squares of that line that get a tile.
    pub placed: u16,
    /// The letter for each of those squares, marked with [`Self::AS_BLANK`] where a blank plays it.
    pub faces: [u8; RACK_SIZE],
    /// The tiles that leave the rack, as a canonical mask.
    pub used: u8,
    pub score: i32,
}

impl CompactMove {
    pub(crate) const AS_BLANK: u8 = 0x40;
    pub(crate) const PASS: Self = Self::exchange(0);

    pub(crate) const fn exchange(used: u8) -> Self {
        Self { line: 0, placed: 0, faces: [0; RACK_SIZE], used, score: 0 }
    }

    /// A move of the player of `view`, once the rules have checked all but its words.
    pub(crate) fn checked(view: &SeatView, mv: &Move) -> Result<Self, Illegal> {
        let score = view.check(mv, None)?.total();
        let tiles = CompactRack::of(&mv.tiles());
        let used = CompactRack::of(&view.rack).mask_of(&tiles).unwrap_or_default();
        Ok(match mv {
            Move::Play(play) => Self { used, score, ..Self::placing(play, &view.board) },
            Move::Exchange(_) | Move::Pass => Self::exchange(used),
        })
    }

    /// Where the tiles of `play` go, with no tiles used and no score. They must be in one line.
    pub(crate) fn placing(play: &Play, board: &Board) -> Self {
        let mut mv = Self::PASS;
        let direction = board.direction(play);
        for (slot, &(square, face)) in mv.faces.iter_mut().zip(play.placed()) {
            let (line, at) = match direction {
                Direction::Across => (square.row(), square.column()),
                Direction::Down => (SIDE + square.column(), square.row()),
            };
            mv.line = line as u8;
            mv.placed |= 1 << at;
            *slot = Self::face(face);
        }
        mv
    }

    /// A face in one byte, as [`Self::faces`] holds it.
    pub(crate) fn face(face: Face) -> u8 {
        u8::from(face.letter) | if face.blank { Self::AS_BLANK } else { 0 }
    }

    /// The tile that shows `face`. Any face marked as a blank is above [`BLANK`], and any other
    /// below.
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

    pub(crate) fn to_move(self, rack: CompactRack) -> Move {
        let line = usize::from(self.line);
        let laid = |(at, face): (usize, u8)| {
            let square =
                if line < SIDE { Square::new(line, at) } else { Square::new(at, line - SIDE) };
            let letter = Letter::new((face & !Self::AS_BLANK).into())?;
            Some((square?, Face { letter, blank: face & Self::AS_BLANK != 0 }))
        };
        if self.is_play() {
            Move::Play(self.tiles().filter_map(laid).collect())
        } else if self.used != 0 {
            Move::Exchange(rack.only(self.used).to_tiles())
        } else {
            Move::Pass
        }
    }
}

/// A move with its equity, in eighths of a point.
///
/// The better move compares as the greater: by equity, then by score, then by its place and
/// letters. No two tie, so the best does not depend on the order in which they are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatedMove {
    pub equity: i32,
    pub mv: CompactMove,
}

impl Ord for RatedMove {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |rated: &Self| (rated.equity, rated.mv.score);
        merit(self).cmp(&merit(other)).then_with(|| other.mv.cmp(&self.mv))
    }
}

impl PartialOrd for RatedMove {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
