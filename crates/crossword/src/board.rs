//! The tiles on the board, and where new ones may go.

use std::fmt;

use serde::{Deserialize, Serialize};
use tilery_tiles::{Letter, Rack};

use crate::{Direction, Face, Play, Square};

/// The tiles that have been played. The default is an empty board.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Play", into = "Play")]
pub struct Board([Option<Face>; Square::COUNT]);

/// Why some tiles can't go where they were laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misplaced {
    /// The play has no new tile.
    #[error("a play needs at least one new tile")]
    NoTiles,
    /// The play has more tiles than a rack holds.
    #[error("a play has at most {limit} new tiles, not {0}", limit = Rack::SIZE)]
    TooMany(usize),
    /// A square is taken.
    #[error("{0} already has a tile")]
    Occupied(Square),
    /// The tile on this square is out of line.
    #[error("{0} is not in one row or column with the other tiles")]
    NotInLine(Square),
    /// This square between the tiles is empty.
    #[error("the tiles leave a gap at {0}")]
    Gap(Square),
    /// The first play misses the centre.
    #[error("the first play must cover the centre square, {}", Square::CENTRE)]
    OffCentre,
    /// The first play is a single tile.
    #[error("the first play needs at least two tiles")]
    LoneTile,
    /// The play touches no old tile.
    #[error("a play must touch a tile that is already on the board")]
    Detached,
}

/// Two or more tiles in a row or column, with none before or after them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// The square of the first tile.
    pub start: Square,
    /// The way that it runs.
    pub direction: Direction,
    /// Its tiles, old and new.
    pub faces: Vec<Face>,
}

impl Word {
    /// The word's letters.
    pub fn letters(&self) -> Vec<Letter> {
        self.faces.iter().map(|face| face.letter).collect()
    }

    /// The word's tiles with their squares.
    pub fn placed(&self) -> impl Iterator<Item = (Square, Face)> + '_ {
        self.start.onward(self.direction).zip(self.faces.iter().copied())
    }
}

impl Default for Board {
    fn default() -> Self {
        Self([None; Square::COUNT])
    }
}

impl Board {
    /// The tile on `square`, if any.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Face> {
        self.0[square.index()]
    }

    /// Puts a tile on `square`, or clears it, whatever the rules say.
    #[inline]
    pub fn set(&mut self, square: Square, face: Option<Face>) {
        self.0[square.index()] = face;
    }

    /// Whether no tile has been played.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Every tile with its square, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = (Square, Face)> + '_ {
        Square::all().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// Lays the tiles of a play, without checking it.
    pub fn put(&mut self, play: &Play) {
        for &(square, face) in play.placed() {
            self.set(square, Some(face));
        }
    }

    /// Takes the tiles of a play off again.
    pub fn lift(&mut self, play: &Play) {
        for &(square, _) in play.placed() {
            self.set(square, None);
        }
    }

    /// Checks where a play's tiles lie. Whose they are and what they spell is not looked at.
    pub fn check(&self, play: &Play) -> Result<(), Misplaced> {
        self.check_line(play)?;
        let mut squares = play.placed().iter().map(|&(square, _)| square);
        if !self.is_empty() {
            let touches = squares.flat_map(Square::neighbours).any(|next| self.get(next).is_some());
            return if touches { Ok(()) } else { Err(Misplaced::Detached) };
        }
        if !squares.any(|square| square == Square::CENTRE) {
            return Err(Misplaced::OffCentre);
        }
        if play.placed().len() < 2 { Err(Misplaced::LoneTile) } else { Ok(()) }
    }

    /// Checks that a play's tiles are on empty squares, in one line with no gap.
    pub(crate) fn check_line(&self, play: &Play) -> Result<(), Misplaced> {
        let placed = play.placed();
        let (&(first, _), &(last, _)) =
            placed.first().zip(placed.last()).ok_or(Misplaced::NoTiles)?;
        if placed.len() > Rack::SIZE {
            return Err(Misplaced::TooMany(placed.len()));
        }
        let direction = self.direction(play);
        for (index, &(square, _)) in placed.iter().enumerate() {
            if self.get(square).is_some() || placed[..index].iter().any(|&(at, _)| at == square) {
                return Err(Misplaced::Occupied(square));
            }
            if !first.onward(direction).any(|on_line| on_line == square) {
                return Err(Misplaced::NotInLine(square));
            }
        }
        let mut between = first.onward(direction).take_while(|&square| square < last);
        let gap = between.find(|&square| self.face_after(play, square).is_none());
        gap.map_or(Ok(()), |square| Err(Misplaced::Gap(square)))
    }

    /// The way that a play runs. For a single tile that is the way of its longer word.
    pub fn direction(&self, play: &Play) -> Direction {
        let down = match *play.placed() {
            [] => false,
            [(only, _)] => {
                let length = |direction| self.run(play, only, direction).faces.len();
                length(Direction::Down) > length(Direction::Across)
            }
            [(first, _), (second, _), ..] => first.row() != second.row(),
        };
        if down { Direction::Down } else { Direction::Across }
    }

    /// The words that a play would form: the one along it, then those that cross it.
    pub fn words(&self, play: &Play) -> Vec<Word> {
        let crossing = self.direction(play).other();
        let cross_words = play.placed().iter().map(|&(square, _)| self.run(play, square, crossing));
        self.main_run(play).into_iter().chain(cross_words).filter(|w| w.faces.len() > 1).collect()
    }

    /// Every word on the board.
    pub fn all_words(&self) -> Vec<Word> {
        let nothing = Play::default();
        let from = |square| Direction::BOTH.map(|way| (square, self.run(&nothing, square, way)));
        let runs = self.placed().flat_map(|(square, _)| from(square));
        runs.filter(|(at, run)| run.start == *at && run.faces.len() > 1)
            .map(|(_, run)| run)
            .collect()
    }

    /// The tiles along a play, even if that is only one.
    pub(crate) fn main_run(&self, play: &Play) -> Option<Word> {
        let &(first, _) = play.placed().first()?;
        Some(self.run(play, first, self.direction(play)))
    }

    /// The unbroken line of tiles through a square once `play` is laid. It may be a single tile.
    fn run(&self, play: &Play, through: Square, direction: Direction) -> Word {
        let mut start = through;
        while let Some(before) =
            start.step(direction, -1).filter(|&s| self.face_after(play, s).is_some())
        {
            start = before;
        }
        let faces =
            start.onward(direction).map_while(|square| self.face_after(play, square)).collect();
        Word { start, direction, faces }
    }

    /// The tile on `square` once `play` is laid.
    fn face_after(&self, play: &Play, square: Square) -> Option<Face> {
        self.get(square).or_else(|| play.get(square))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.placed()).finish()
    }
}

impl From<Play> for Board {
    fn from(play: Play) -> Self {
        let mut board = Self::default();
        board.put(&play);
        board
    }
}

impl From<Board> for Play {
    fn from(board: Board) -> Self {
        board.placed().collect()
    }
}
