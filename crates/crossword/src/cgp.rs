//! CGP: a position on one line.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use tilery_lexicon::Lexicon;
use tilery_tiles::{Alphabet, Symbol, TileSet};

use crate::{
    Board, ChallengeRule, Clock, Face, Hand, Impossible, MAX_SCORE, Position, Rules, Square,
    excerpt,
};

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
    #[error("the board has {0} rows, not 15")]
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

impl Position {
    /// Reads a CGP line. The tile set is `tiles` if given, else the one that the line names, else
    /// English. Unknown options are skipped.
    pub fn from_cgp(text: &str, tiles: Option<&TileSet>) -> Result<Self, CgpError> {
        if text.len() > LONGEST {
            return Err(CgpError::TooLong);
        }
        let mut fields = text.trim_start_matches('\u{feff}').split_whitespace();
        let mut next = || fields.next().ok_or(CgpError::MissingField);
        let (board, racks, scores, scoreless) = (next()?, next()?, next()?, next()?);
        let options = fields.collect::<Vec<_>>().join(" ");
        let options = options.split(';').filter_map(|option| option.trim().split_once(' '));

        let named = options.clone().find(|(name, _)| name.eq_ignore_ascii_case("ld"));
        let tiles = match (tiles, named) {
            (Some(tiles), _) => tiles.clone(),
            (None, None) => TileSet::english(),
            (None, Some((_, name))) => TileSet::built_in(name).ok_or_else(|| {
                field("option ld", format!("no tile set is called {:?}", excerpt(name)))
            })?,
        };
        let mut position = Self::new(Arc::new(tiles), 0);
        position.board = read_board(board, position.tiles.alphabet())?;
        position.hands = read_hands(racks, scores, position.tiles.alphabet())?;
        position.scoreless_turns = number::<u8>(scoreless, "scoreless turns")?.into();
        for (name, value) in options {
            position.read_option(&name.to_ascii_lowercase(), value)?;
        }
        position.check()?;
        Ok(position)
    }

    fn read_option(&mut self, name: &str, value: &str) -> Result<(), CgpError> {
        let option = &format!("option {name}");
        match name {
            "lex" => self.words = Some(value.to_owned()),
            "bb" => self.rules.bingo_bonus = number(value, option)?,
            "etl" => self.rules.exchange_minimum = number(value, option)?,
            "mcnz" => self.rules.scoreless_limit = Some(number(value, option)?),
            // Losing the game on a challenge is not offered; losing the turn comes nearest.
            "cr" if value == "triple" => self.rules.challenge = ChallengeRule::Double,
            "cr" => self.rules.challenge = value.parse().map_err(|error| field(option, error))?,
            "tmr" => {
                for (hand, millis) in self.hands.iter_mut().zip(value.split('/')) {
                    hand.millis_left = Some(number::<i32>(millis, option)?.into());
                }
                let most = self.hands.iter().filter_map(|hand| hand.millis_left).max();
                let minutes = most.unwrap_or(0).max(1).unsigned_abs().div_ceil(60_000);
                self.rules.clock = Some(Clock::new(minutes as u16));
            }
            _ => {}
        }
        Ok(())
    }
}

fn field(field: &str, cause: impl fmt::Display) -> CgpError {
    CgpError::Field { field: field.to_owned(), cause: cause.to_string() }
}

fn number<T: FromStr>(text: &str, name: &str) -> Result<T, CgpError> {
    let refuse = |_| field(name, format!("{:?} is not a whole number in range", excerpt(text)));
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
        return Err(field("scores", cause));
    }
    let hand = |(rack, score)| {
        let rack = alphabet.read_tiles(rack).map_err(|error| field("racks", error))?.into();
        match number(score, "scores")? {
            score if (-MAX_SCORE..=MAX_SCORE).contains(&score) => {
                Ok(Hand { rack, score, millis_left: None })
            }
            score => Err(field("scores", format!("{score} is past the limit of {MAX_SCORE}"))),
        }
    };
    racks.into_iter().zip(scores).map(hand).collect()
}

/// Writes the position as CGP, with only those options that differ from the usual.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let alphabet = self.tiles.alphabet();
        let joined = |part: &dyn Fn(&Hand) -> String| {
            self.hands.iter().map(part).collect::<Vec<_>>().join("/")
        };
        let racks = joined(&|hand| alphabet.write_tiles(&hand.rack));
        write_board(f, &self.board, alphabet)?;
        write!(f, " {}", if racks.is_empty() { "-" } else { &racks })?;
        write!(f, " {} {}", joined(&|hand| hand.score.to_string()), self.scoreless_turns)?;

        let (rules, usual) = (self.rules, Rules::new(self.rules.style, &self.tiles));
        let timed = self.hands.iter().all(|hand| hand.millis_left.is_some());
        let clocks = || joined(&|hand| hand.millis_left.unwrap_or_default().to_string());
        let options = [
            ("lex", self.words.clone().filter(|name| name != Lexicon::BUILT_IN)),
            ("ld", unusual(self.tiles.name(), "english")),
            ("cr", unusual(rules.challenge, usual.challenge)),
            ("bb", unusual(rules.bingo_bonus, usual.bingo_bonus)),
            ("etl", unusual(rules.exchange_minimum, usual.exchange_minimum)),
            ("mcnz", rules.scoreless_limit.map(|limit| limit.to_string())),
            ("tmr", timed.then(clocks)),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                write!(f, " {name} {};", value.replace(|c: char| c == ';' || c.is_control(), " "))?;
            }
        }
        Ok(())
    }
}

fn unusual<T: PartialEq + fmt::Display + Copy>(value: T, usual: T) -> Option<String> {
    (value != usual).then(|| value.to_string())
}

fn write_board(f: &mut fmt::Formatter, board: &Board, alphabet: &Alphabet) -> fmt::Result {
    let squares: Vec<Option<Face>> = Square::all().map(|square| board.get(square)).collect();
    for (index, row) in squares.chunks(Square::SIDE).enumerate() {
        f.write_str(if index == 0 { "" } else { "/" })?;
        for run in row.chunk_by(|left, right| left.is_some() == right.is_some()) {
            let faces: Vec<Face> = run.iter().flatten().copied().collect();
            if faces.is_empty() {
                write!(f, "{}", run.len())?;
            } else {
                f.write_str(&crate::notation::write_faces(&faces, alphabet))?;
            }
        }
    }
    Ok(())
}
