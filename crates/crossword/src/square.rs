//! Places on the board, and the two ways in which a word can run.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The way in which a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    /// Across, then down.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The direction that crosses this one.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// One of the board's squares, written `A1` to `O15`. Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

/// A piece of text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square: columns are A to O, and rows 1 to 15")]
pub struct BadSquare(String);

impl Square {
    /// How many rows the board has, and how many columns.
    pub const SIDE: usize = 15;
    /// How many squares the board has.
    pub const COUNT: usize = Self::SIDE * Self::SIDE;
    /// H8, which the first play covers.
    pub const CENTRE: Self = Self(Self::COUNT as u8 / 2);

    /// The square in that row and column, both counted from 0, if it is on the board.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE {
            Some(Self((row * Self::SIDE + column) as u8))
        } else {
            None
        }
    }

    /// Every square, in reading order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The square's place in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// The column as the board labels it.
    pub const fn column_letter(self) -> char {
        (b'A' + self.column() as u8) as char
    }

    /// The square that many steps on, or back if negative, unless that is off the board.
    #[inline]
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().checked_add_signed(steps)?),
            Direction::Down => Self::new(self.row().checked_add_signed(steps)?, self.column()),
        }
    }

    /// This square and those after it, up to the edge.
    pub fn onward(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |square| square.step(direction, 1))
    }

    /// The squares that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let sides = Direction::BOTH.into_iter().flat_map(|way| [(way, -1), (way, 1)]);
        sides.filter_map(move |(direction, steps)| self.step(direction, steps))
    }

    /// Where a word starts, as clubs write it: `8H` across, `H8` down.
    pub fn coordinate(self, direction: Direction) -> String {
        match direction {
            Direction::Across => format!("{}{}", self.row() + 1, self.column_letter()),
            Direction::Down => self.to_string(),
        }
    }

    /// Reads a [`coordinate`](Self::coordinate), in any case.
    pub fn from_coordinate(text: &str) -> Result<(Self, Direction), BadSquare> {
        let read = || {
            let (column, row, direction) = match text.as_bytes() {
                [column, ..] if column.is_ascii_alphabetic() => {
                    (column, &text[1..], Direction::Down)
                }
                [.., column] if column.is_ascii_alphabetic() => {
                    (column, &text[..text.len() - 1], Direction::Across)
                }
                _ => return None,
            };
            let row = row.parse::<usize>().ok().filter(|_| !row.starts_with('+'))?;
            let column = usize::from(column.to_ascii_uppercase() - b'A');
            Some((Self::new(row.checked_sub(1)?, column)?, direction))
        };
        read().ok_or_else(|| BadSquare(crate::excerpt(text)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `H8` or `8H`, in any case.
impl FromStr for Square {
    type Err = BadSquare;

    fn from_str(text: &str) -> Result<Self, BadSquare> {
        Self::from_coordinate(text).map(|(square, _)| square)
    }
}

impl TryFrom<String> for Square {
    type Error = BadSquare;

    fn try_from(text: String) -> Result<Self, BadSquare> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}
