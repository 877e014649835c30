//! CGP, the Crossword Game Position format: a position on one line, like FEN in chess.
//!
//! Its fields are the board, the racks, the scores and the number of scoreless turns, and then any
//! options. In a row of the board a number stands for empty squares, so `6CAT6` is a whole row.

mod options;
mod write;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use tilery_tiles::text::unmarked;
use tilery_tiles::{Alphabet, Symbol, TileSet};

use crate::named::no_such_tiles;
use crate::{Board, Face, Hand, Impossible, MAX_SCORE, Named, Position, Square, excerpt};
use options::CgpOptions;

/// The most time on a clock, as in a new game.
const MOST_MINUTES: u16 = 999;
/// The longest position that is read, in bytes. Real ones are under 500.
const LONGEST: usize = 8192;

/// Why a text can't be read as a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CgpError {
    /// The text is far too long.
    #[error("a position is at most {LONGEST} bytes long")]
    TooLong,
    /// One of the four fields is missing.
    #[error("a position needs a board, racks, scores and the number of scoreless turns")]
    MissingField,
    /// The board has this many rows.
    #[error("the board has {0} {noun}, not 15", noun = if *.0 == 1 { "row" } else { "rows" })]
    Rows(usize),
    /// A row can't be read.
    #[error("row {row}: {cause}")]
    Row {
        /// Its number, from 1.
        row: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// Something after the board can't be read.
    #[error("{field}: {cause}")]
    Field {
        /// Which field or option.
        field: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The text can be read, but no game could come to it.
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

/// A position that was read, and what in its text was not followed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportedPosition {
    /// The position.
    pub position: Position,
    /// A sentence for each option that is not used as written.
    pub warnings: Vec<String>,
}

impl Position {
    /// Reads a CGP line as [`Self::import_cgp`] does, without its warnings.
    pub fn from_cgp(text: &str, tiles: Option<&TileSet>) -> Result<Self, CgpError> {
        Self::import_cgp(text, tiles).map(|imported| imported.position)
    }

    /// Reads a CGP line. The tile set is `tiles` if given, else the one that the line names, else
    /// English.
    pub fn import_cgp(text: &str, tiles: Option<&TileSet>) -> Result<ImportedPosition, CgpError> {
        let imported = read(text, tiles)?;
        if imported.position.rules.clock.is_some_and(|clock| clock.minutes > MOST_MINUTES) {
            return Err(field_error(
                "option tmr",
                format!("a clock has at most {MOST_MINUTES} minutes"),
            ));
        }
        Ok(imported)
    }
}

impl Named {
    /// What the options of a CGP line name.
    pub fn in_cgp(text: &str) -> Self {
        let options = split(text).map(|(_, options)| options).unwrap_or_default();
        let named = |option| options.value(option).map(str::to_owned);
        Self { words: named("lex"), tiles: named("ld"), carries_tiles: false }
    }
}

/// Reads a position with clocks of any length, as a stored puzzle may have.
pub(crate) fn read(text: &str, tiles: Option<&TileSet>) -> Result<ImportedPosition, CgpError> {
    let ([board, racks, scores, scoreless], options) = split(text)?;
    options.check_game()?;
    let tiles = match (tiles, options.value("ld")) {
        (Some(tiles), _) => tiles.clone(),
        (None, None) => TileSet::english(),
        (None, Some(name)) => {
            TileSet::built_in(name).ok_or_else(|| field_error("option ld", no_such_tiles(name)))?
        }
    };
    let mut position = Position::new(Arc::new(tiles), 0);
    position.board = read_board(board, position.tiles.alphabet())?;
    position.hands = read_hands(racks, scores, position.tiles.alphabet())?;
    position.scoreless_turns = number::<u8>(scoreless, "scoreless turns")?.into();
    let warnings = options.apply(&mut position)?;
    position.check()?;
    Ok(ImportedPosition { position, warnings })
}

/// The four fields that every position has, and its options.
fn split(text: &str) -> Result<([&str; 4], CgpOptions), CgpError> {
    if text.len() > LONGEST {
        return Err(CgpError::TooLong);
    }
    let mut fields = unmarked(text).split_whitespace();
    let mut next = || fields.next().ok_or(CgpError::MissingField);
    let required = [next()?, next()?, next()?, next()?];
    Ok((required, CgpOptions::read(&fields.collect::<Vec<_>>().join(" "))))
}

fn field_error(field: &str, cause: impl fmt::Display) -> CgpError {
    CgpError::Field { field: field.to_owned(), cause: cause.to_string() }
}

fn number<T: FromStr>(text: &str, name: &str) -> Result<T, CgpError> {
    let refuse =
        |_| field_error(name, format!("{:?} is not a whole number in range", excerpt(text)));
    text.parse().map_err(refuse)
}

fn read_board(text: &str, alphabet: &Alphabet) -> Result<Board, CgpError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != Square::SIDE {
        return Err(CgpError::Rows(rows.len()));
    }
    let mut board = Board::default();
    for (row, text) in rows.into_iter().enumerate() {
        let refuse = |cause: String| CgpError::Row { row: row + 1, cause };
        let (mut column, mut empty) = (0_usize, 0_usize);
        for symbol in
            crate::notation::scan(text, alphabet).map_err(|error| refuse(error.to_string()))?
        {
            match symbol {
                Symbol::Letter { letter, lower_case } => {
                    column += std::mem::take(&mut empty);
                    if let Some(square) = Square::new(row, column) {
                        board.set(square, Some(Face { letter, blank: lower_case }));
                    }
                    column += 1;
                }
                Symbol::Other(other) => {
                    let unknown = || refuse(format!("{other:?} is neither a tile nor a number"));
                    let digit = other.to_digit(10).ok_or_else(unknown)?;
                    empty = (empty * 10 + digit as usize).min(9999);
                }
            }
        }
        if column + empty != Square::SIDE {
            return Err(refuse(format!("it adds up to {} squares, not 15", column + empty)));
        }
    }
    Ok(board)
}

fn read_hands(racks: &str, scores: &str, alphabet: &Alphabet) -> Result<Vec<Hand>, CgpError> {
    // The unknown rack of a lone player would be an empty field, so it is written as a dash.
    let racks: Vec<&str> = if racks == "-" { vec![""] } else { racks.split('/').collect() };
    let scores: Vec<&str> = scores.split('/').collect();
    if racks.len() != scores.len() {
        let cause = format!("there are {} for {} racks", scores.len(), racks.len());
        return Err(field_error("scores", cause));
    }
    let hand = |(rack, score)| {
        let rack = alphabet.read_tiles(rack).map_err(|error| field_error("racks", error))?.into();
        match number(score, "scores")? {
            score if (-MAX_SCORE..=MAX_SCORE).contains(&score) => {
                Ok(Hand { rack, score, ..Hand::default() })
            }
            score => {
                Err(field_error("scores", format!("{score} is past the limit of {MAX_SCORE}")))
            }
        }
    };
    racks.into_iter().zip(scores).map(hand).collect()
}
