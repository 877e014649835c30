//! Where the next tile goes on a board that is being set up, and what a key does there.

use tilery_crossword::{Board, Direction, Face, Position, Square};
use tilery_session::coach::editor::Command;
use tilery_tiles::{Alphabet, Letter};

pub struct Cursor {
    pub square: Square,
    pub direction: Direction,
    /// The next tile is a blank.
    pub wants_blank: bool,
    /// The tile typed last, and its keys, which more may turn into another: C, then CH.
    last_keys: Option<(Square, String)>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self {
            square: Square::CENTRE,
            direction: Direction::Across,
            wants_blank: false,
            last_keys: None,
        }
    }
}

impl Cursor {
    /// It stops at the edge of the board.
    pub fn step(&mut self, direction: Direction, steps: isize) {
        self.square = self.square.step(direction, steps).unwrap_or(self.square);
        self.last_keys = None;
    }

    pub fn turn(&mut self) {
        self.direction = self.direction.other();
    }

    /// Goes to `square`, or turns if it is there already.
    pub fn point_at(&mut self, square: Square) {
        if square == self.square {
            self.turn();
        }
        (self.square, self.last_keys) = (square, None);
    }

    /// Lays `letter`, and moves on.
    pub fn put(&mut self, letter: Letter) -> Command {
        let (square, blank) = (self.square, std::mem::take(&mut self.wants_blank));
        self.step(self.direction, 1);
        Command::SetSquare(square, Some(Face { letter, blank }))
    }

    /// Clears its square, or if that is empty, the one before it.
    pub fn erase(&mut self, board: &Board) -> Command {
        if board.get(self.square).is_none() {
            self.step(self.direction, -1);
        }
        Command::SetSquare(self.square, None)
    }

    /// There is no command for a key that belongs to no tile.
    pub fn type_key(&mut self, key: char, position: &Position) -> Option<Command> {
        let alphabet = position.tiles.alphabet();
        // A full stop stands for the raised dot of Catalan's L·L, which few keyboards have.
        let key = alphabet.upper_case(&if key == '.' { '·' } else { key }.to_string());
        if let Some((square, mut keys)) = self.last_keys.take() {
            keys += &key;
            if let Some(letter) = letter_starting(&keys, alphabet)
                && let Some(face) = position.board.get(square)
            {
                self.last_keys = Some((square, keys));
                return Some(Command::SetSquare(square, Some(Face { letter, ..face })));
            }
        }
        let square = self.square;
        let command = self.put(letter_starting(&key, alphabet)?);
        self.last_keys = Some((square, key));
        Some(command)
    }
}

/// The letter that is spelled `keys`, or else the first whose spelling begins so.
fn letter_starting(keys: &str, alphabet: &Alphabet) -> Option<Letter> {
    let is_begun = |&letter: &Letter| alphabet.spelling(letter).starts_with(keys);
    alphabet.letter(keys).or_else(|| alphabet.letters().find(is_begun))
}
