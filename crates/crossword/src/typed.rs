//! Moves as a player types them, which is looser than notation: case need not mean anything, and
//! blanks are used where the rack needs them.

use tilery_tiles::{Rack, Symbol, Tile, UnknownLetter};

use crate::notation::{Written, lay};
use crate::{Direction, Face, NotationError, Play, SeatView, Square, excerpt};

/// One line of a play being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// One tile, as in `A1 A`. It is a blank only if typed as `?A`.
    Tile(Square, Face),
    /// A whole play, as in `8H APPLE` or `AP.LE A1 down`.
    Play(Play),
}

/// A place in a typed word, and whether it was in lower case.
type Key = (Written, bool);

impl Typed {
    /// Reads a line for the player who has this view. Whether it is legal is not looked at.
    pub fn parse(line: &str, view: &SeatView) -> Result<Self, NotationError> {
        let (start, implied, named, keys) = split(line, view)?;
        match (keys.as_slice(), named) {
            (&[(Written::Letter(face), _)], None) => Ok(Self::Tile(start, face)),
            _ => play(start, named.unwrap_or(implied), &keys, view, true).map(Self::Play),
        }
    }
}

/// Reads a line as a play, even of one tile. Unless `rack_is_whole`, the rack says nothing about
/// where the blanks are.
pub(crate) fn whole_play(
    line: &str,
    view: &SeatView,
    rack_is_whole: bool,
) -> Result<Play, NotationError> {
    let (start, implied, named, keys) = split(line, view)?;
    play(start, named.unwrap_or(implied), &keys, view, rack_is_whole)
}

/// A line's square, the direction that it implies, any that is named, and the word.
fn split(
    line: &str,
    view: &SeatView,
) -> Result<(Square, Direction, Option<Direction>, Vec<Key>), NotationError> {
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
    Ok((start, implied, named, keys(word, view)?))
}

fn direction(name: &str) -> Option<Direction> {
    match name.to_ascii_lowercase().as_str() {
        "horizontally" | "horizontal" | "across" | "h" | "a" => Some(Direction::Across),
        "vertically" | "vertical" | "down" | "v" | "d" => Some(Direction::Down),
        _ => None,
    }
}

fn keys(word: &str, view: &SeatView) -> Result<Vec<Key>, NotationError> {
    let mut keys = Vec::new();
    let mut blank = false;
    for symbol in view.tiles.alphabet().scan(word)? {
        match symbol {
            Symbol::Letter { letter, lower_case } => {
                let face = Face { letter, blank: std::mem::take(&mut blank) };
                keys.push((Written::Letter(face), lower_case));
            }
            _ if blank => break,
            Symbol::Other('?') => blank = true,
            Symbol::Other('.') => keys.push((Written::Through, false)),
            Symbol::Other('(' | ')') => {}
            Symbol::Other(other) => return Err(UnknownLetter(other.into()).into()),
        }
    }
    if blank { Err(NotationError::BareBlank) } else { Ok(keys) }
}

fn play(
    start: Square,
    direction: Direction,
    keys: &[Key],
    view: &SeatView,
    rack_is_whole: bool,
) -> Result<Play, NotationError> {
    let read = |case_counts: bool| {
        let written = keys.iter().map(|&(written, lower_case)| match written {
            Written::Letter(face) if case_counts && lower_case => {
                Written::Letter(Face::blank(face.letter))
            }
            other => other,
        });
        lay(start, direction, &written.collect::<Vec<_>>(), &view.board, view.tiles.alphabet())
    };
    let has_upper_case = keys.iter().any(|key| matches!(key, (Written::Letter(_), false)));
    let as_printed = read(has_upper_case)?;
    if !rack_is_whole {
        return Ok(as_printed);
    }
    let blanks = as_printed.placed().iter().filter(|(_, face)| face.blank).count();
    let play = if blanks <= view.rack.count(Tile::Blank) { as_printed } else { read(false)? };
    Ok(with_blanks(&play, view).unwrap_or(play))
}

/// The play with as few further blanks as make it fit the rack, put where they cost least.
fn with_blanks(play: &Play, view: &SeatView) -> Option<Play> {
    let placed = Some(play.placed()).filter(|placed| placed.len() <= Rack::SIZE)?;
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
