//! Moves as GCG writes them: `8D QUART`, `H4 JOIN.LY`, `-ABC` and `-`.

use tilery_tiles::{Alphabet, Symbol, UnknownLetter};

use crate::{BadSquare, Board, Direction, Face, Move, Play, Square};

/// Why a text can't be read as a move on some board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text has the shape of no move.
    #[error("{0:?} is not a move: write a square and a word, as in `8H WORD`")]
    Shape(String),
    /// The starting square can't be read.
    #[error(transparent)]
    Square(#[from] BadSquare),
    /// The word has something that is no tile.
    #[error(transparent)]
    Letter(#[from] UnknownLetter),
    /// A question mark has no letter after it.
    #[error("say which letter the blank is, as in ?S")]
    BareBlank,
    /// The word is too long for where it starts.
    #[error("from {0} the word runs off the board")]
    OffBoard(Square),
    /// A dot stands for an empty square.
    #[error("a dot stands for a tile on the board, but {0} is empty")]
    NothingThere(Square),
    /// The word needs one letter where the board has another.
    #[error("{square} already has {found}, not {written}")]
    Clash {
        /// Where.
        square: Square,
        /// The letter on the board.
        found: String,
        /// The letter in the word.
        written: String,
    },
}

/// One place in a written word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    /// A dot.
    Through,
    /// A letter, new or spelled through.
    Letter(Face),
}

impl Play {
    /// Reads `word` from `start` on. Lower case is a blank. A tile that is already on the board is
    /// a dot, or is spelled out, with or without parentheses.
    pub fn read(
        start: Square,
        direction: Direction,
        word: &str,
        board: &Board,
        alphabet: &Alphabet,
    ) -> Result<Self, NotationError> {
        let mut written = Vec::new();
        for symbol in scan(word, alphabet)? {
            match symbol {
                Symbol::Letter { letter, lower_case } => {
                    written.push(Written::Letter(Face { letter, blank: lower_case }));
                }
                Symbol::Other('.') => written.push(Written::Through),
                Symbol::Other('(' | ')') => {}
                Symbol::Other(other) => return Err(UnknownLetter(other.into()).into()),
            }
        }
        lay(start, direction, &written, board, alphabet)
    }

    /// The play as GCG writes it, given the board before it: `H4 JOIN.LY`.
    pub fn notation(&self, board: &Board, alphabet: &Alphabet) -> String {
        let Some(run) = board.main_run(self) else { return String::new() };
        let new: Vec<Option<Face>> = run.placed().map(|(square, _)| self.get(square)).collect();
        let between_old = new.split(Option::is_none).map(|part| part.iter().flatten().copied());
        let parts = between_old.map(|faces| write_faces(&faces.collect::<Vec<_>>(), alphabet));
        let word = parts.collect::<Vec<_>>().join(".");
        format!("{} {word}", run.start.coordinate(run.direction))
    }

    /// Where the play's word starts, and that word in full with blanks in lower case, given the
    /// board before it: `H4` and `JOINTLY`.
    pub fn spelled_out(&self, board: &Board, alphabet: &Alphabet) -> (String, String) {
        let Some(run) = board.main_run(self) else { return Default::default() };
        let word = run.faces.iter().map(|face| face.notation(alphabet).replace(['[', ']'], ""));
        (run.start.coordinate(run.direction), word.collect())
    }
}

/// Tiles that lie side by side. Where a C and an H would read back as the tile CH, every tile gets
/// brackets.
pub(crate) fn write_faces(faces: &[Face], alphabet: &Alphabet) -> String {
    let written = faces.iter().map(|face| face.notation(alphabet));
    let plain: String = written.clone().collect();
    if scan(&plain, alphabet).is_ok_and(|symbols| symbols.len() == faces.len()) {
        return plain;
    }
    let bracketed = |tile: String| match tile.strip_prefix('?') {
        _ if tile.ends_with(']') => tile,
        Some(letter) => format!("?[{letter}]"),
        None => format!("[{tile}]"),
    };
    written.map(bracketed).collect()
}

/// The symbols of `text`, where `?` before a letter counts as lower case.
pub(crate) fn scan(text: &str, alphabet: &Alphabet) -> Result<Vec<Symbol>, UnknownLetter> {
    let mut symbols = alphabet.scan(text)?;
    symbols.dedup_by(|next, mark| match (&*mark, &*next) {
        (Symbol::Other('?'), &Symbol::Letter { letter, .. }) => {
            *mark = Symbol::Letter { letter, lower_case: true };
            true
        }
        _ => false,
    });
    Ok(symbols)
}

/// The new tiles of a word written from `start` on.
pub(crate) fn lay(
    start: Square,
    direction: Direction,
    word: &[Written],
    board: &Board,
    alphabet: &Alphabet,
) -> Result<Play, NotationError> {
    if word.len() > start.onward(direction).count() {
        return Err(NotationError::OffBoard(start));
    }
    let mut placed = Vec::new();
    for (square, &written) in start.onward(direction).zip(word) {
        match (written, board.get(square)) {
            (Written::Through, None) => return Err(NotationError::NothingThere(square)),
            (Written::Letter(face), None) => placed.push((square, face)),
            (Written::Letter(face), Some(old)) if face.letter != old.letter => {
                let [found, written] = [old, face].map(|f| alphabet.spelling(f.letter).to_owned());
                return Err(NotationError::Clash { square, found, written });
            }
            (_, Some(_)) => {}
        }
    }
    Ok(placed.into())
}

impl Move {
    /// Reads what [`Self::notation`] writes. Whether the move is legal is not looked at.
    pub fn parse(text: &str, board: &Board, alphabet: &Alphabet) -> Result<Self, NotationError> {
        match *text.split_whitespace().collect::<Vec<_>>() {
            ["-"] => Ok(Self::Pass),
            [exchange] if exchange.starts_with('-') => {
                Ok(Self::Exchange(alphabet.read_tiles(&exchange[1..])?))
            }
            [coordinate, word] => {
                let (start, direction) = Square::from_coordinate(coordinate)?;
                Play::read(start, direction, word, board, alphabet).map(Self::Play)
            }
            _ => Err(NotationError::Shape(crate::excerpt(text))),
        }
    }

    /// The move as GCG writes it, given the board before it.
    pub fn notation(&self, board: &Board, alphabet: &Alphabet) -> String {
        match self {
            Self::Play(play) => play.notation(board, alphabet),
            Self::Exchange(tiles) => format!("-{}", alphabet.write_tiles(tiles)),
            Self::Pass => "-".to_owned(),
        }
    }
}
