//! Moves as a player types them, which is looser than notation: case need not mean anything, and
//! blanks are used where the rack needs them.

use tilery_tiles::{Rack, Symbol, Tile, UnknownLetter};

use crate::notation::{Written, lay};
use crate::{Direction, Face, Move, NotationError, Play, SeatView, Square, excerpt};

/// One line of a play being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// One tile, as in `A1 A`. It is a blank only if typed as `?A`.
    Tile(Square, Face),
    /// A whole play, as in `8H APPLE` or `AP.LE A1 down`.
    Play(Play),
}

/// How much of the player's rack is known. Only a whole one says where the blanks must be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RackKnown {
    Wholly,
    Partly,
}

/// A line cut into its parts.
struct TypedLine {
    start: Square,
    /// The direction that the square implies: `8H` is across, and `H8` down.
    implied: Direction,
    /// The direction that is written out, which overrules that.
    named: Option<Direction>,
    word: Vec<TypedSymbol>,
}

/// One place in a typed word.
#[derive(Clone, Copy)]
struct TypedSymbol {
    written: Written,
    lower_case: bool,
}

/// What a letter in lower case stands for.
#[derive(Clone, Copy, PartialEq)]
enum LowerCase {
    Blank,
    Letter,
}

impl Typed {
    /// Reads a line for the player who has this view. Whether it is legal is not looked at.
    pub fn parse(line: &str, view: &SeatView) -> Result<Self, NotationError> {
        let line = split(line, view)?;
        if line.named.is_none()
            && let [TypedSymbol { written: Written::Letter(face), .. }] = line.word[..]
        {
            return Ok(Self::Tile(line.start, face));
        }
        play(&line, view, RackKnown::Wholly).map(Self::Play)
    }
}

impl SeatView {
    /// Reads a whole move as a player types it: `8h quart`, `QUART H8 down`, `-ABC` or `-`.
    pub fn read_move(&self, line: &str) -> Result<Move, NotationError> {
        if line.trim_start().starts_with('-') {
            return Move::parse(line, &self.board, self.tiles.alphabet());
        }
        whole_play(line, self, RackKnown::Wholly).map(Move::Play)
    }
}

/// Reads a line as a play, even of one tile.
pub(crate) fn whole_play(
    line: &str,
    view: &SeatView,
    rack: RackKnown,
) -> Result<Play, NotationError> {
    play(&split(line, view)?, view, rack)
}

fn split(line: &str, view: &SeatView) -> Result<TypedLine, NotationError> {
    let shape = || NotationError::Shape(excerpt(line.trim()));
    let has_digit = |field: &str| field.contains(|c: char| c.is_ascii_digit());
    let fields: Vec<&str> = line.split_whitespace().take(4).collect();
    let (coordinate, word, rest) = match *fields.as_slice() {
        [_, _, _, _] => return Err(shape()),
        [first, second, ref rest @ ..] if has_digit(first) => (first, second, rest),
        [first, second, ref rest @ ..] if has_digit(second) => (second, first, rest),
        _ => return Err(shape()),
    };
    let named = rest.first().map(|name| direction(name).ok_or_else(shape)).transpose()?;
    let (start, implied) = Square::from_coordinate(coordinate)?;
    Ok(TypedLine { start, implied, named, word: symbols(word, view)? })
}

fn direction(name: &str) -> Option<Direction> {
    match name.to_ascii_lowercase().as_str() {
        "horizontally" | "horizontal" | "across" | "h" | "a" => Some(Direction::Across),
        "vertically" | "vertical" | "down" | "v" | "d" => Some(Direction::Down),
        _ => None,
    }
}

fn symbols(word: &str, view: &SeatView) -> Result<Vec<TypedSymbol>, NotationError> {
    let mut symbols = Vec::new();
    let mut blank = false;
    for symbol in view.tiles.alphabet().scan(word)? {
        match symbol {
            Symbol::Letter { letter, lower_case } => {
                let face = Face { letter, blank: std::mem::take(&mut blank) };
                symbols.push(TypedSymbol { written: Written::Letter(face), lower_case });
            }
            _ if blank => break,
            Symbol::Other('?') => blank = true,
            Symbol::Other('.') => {
                symbols.push(TypedSymbol { written: Written::Through, lower_case: false })
            }
            Symbol::Other('(' | ')') => {}
            Symbol::Other(other) => return Err(UnknownLetter(other.into()).into()),
        }
    }
    if blank { Err(NotationError::BareBlank) } else { Ok(symbols) }
}

/// The play that a line means. In `QUaRT` the A is a blank, as in notation, if the rack has one to
/// spare. In `quart`, which has no capital, case means nothing.
fn play(line: &TypedLine, view: &SeatView, rack: RackKnown) -> Result<Play, NotationError> {
    let direction = line.named.unwrap_or(line.implied);
    let read = |meaning: LowerCase| {
        let written = line.word.iter().map(|symbol| match symbol.written {
            Written::Letter(face) if symbol.lower_case && meaning == LowerCase::Blank => {
                Written::Letter(Face::blank(face.letter))
            }
            other => other,
        });
        lay(line.start, direction, &written.collect::<Vec<_>>(), &view.board, view.tiles.alphabet())
    };
    let is_capital =
        |symbol: &TypedSymbol| symbol.written != Written::Through && !symbol.lower_case;
    let has_capital = line.word.iter().any(is_capital);
    let as_printed = read(if has_capital { LowerCase::Blank } else { LowerCase::Letter })?;
    if rack == RackKnown::Partly {
        return Ok(as_printed);
    }
    let blanks = as_printed.placed().iter().filter(|(_, face)| face.blank).count();
    let play =
        if blanks <= view.rack.count(Tile::Blank) { as_printed } else { read(LowerCase::Letter)? };
    Ok(with_blanks(&play, view).unwrap_or(play))
}

/// The play with as few further blanks as make it fit the rack, put where they cost least.
fn with_blanks(play: &Play, view: &SeatView) -> Option<Play> {
    let placed = Some(play.placed()).filter(|placed| placed.len() <= Rack::SIZE)?;
    // Every set of the tiles is tried as the blanks, with a bit for each tile.
    let variant = |blanks: u32| -> Play {
        let face = |(index, &(square, face)): (usize, &(Square, Face))| {
            (square, Face { blank: face.blank || blanks >> index & 1 == 1, ..face })
        };
        placed.iter().enumerate().map(face).collect()
    };
    (0..1_u32 << placed.len())
        .map(|blanks| (blanks.count_ones(), variant(blanks)))
        .filter(|(_, play)| view.rack.without(&play.tiles()).is_ok())
        .max_by_key(|(blanks, play)| (std::cmp::Reverse(*blanks), view.score(play).total()))
        .map(|(_, play)| play)
}
