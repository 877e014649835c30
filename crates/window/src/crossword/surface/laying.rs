//! Laying tiles by finger, mouse and keyboard: which piece of the rack is where, and the arrow.

use tilery_crossword::{Direction, Draft, Illegal, Play, SeatView, Square};
use tilery_tiles::{Letter, Tile};

use crate::widgets::rack::Piece;

pub struct Laying {
    pub draft: Draft,
    /// The piece on each square of the draft.
    pieces: Vec<(Square, Piece)>,
    /// The piece that goes on the next square clicked.
    pub picked: Option<Piece>,
    /// The square that the next tile typed or clicked goes on, or from which it looks for one.
    pub arrow: Option<Square>,
    pub direction: Direction,
    /// The keys that made the last tile, which more may turn into another: C, then CH.
    keys: String,
    /// A question mark was typed, so the next letter is a blank.
    wants_blank: bool,
}

/// Why a key laid no tile.
#[derive(Debug, thiserror::Error)]
pub enum Mistyped {
    #[error("first click a square, or choose one with the arrow keys")]
    NoArrow,
    #[error("there is no free square left that way")]
    NoRoom,
    #[error("there is no {0} tile")]
    NoSuchTile(String),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl Default for Laying {
    fn default() -> Self {
        Self {
            draft: Draft::default(),
            pieces: Vec::new(),
            picked: None,
            arrow: None,
            direction: Direction::Across,
            keys: String::new(),
            wants_blank: false,
        }
    }
}

impl Laying {
    /// A whole play, laid with the pieces of `rack`.
    pub fn of(play: &Play, rack: &[Piece], view: &SeatView) -> Result<Self, Illegal> {
        let mut laying = Self { direction: view.board.direction(play), ..Self::default() };
        for &(square, face) in play.placed() {
            laying.lay_tile(square, face.tile(), rack, view)?;
            laying.draft.name_blank(square, face.letter);
        }
        Ok(laying)
    }

    pub fn pieces(&self) -> &[(Square, Piece)] {
        &self.pieces
    }

    pub fn square_of(&self, piece: Piece) -> Option<Square> {
        self.pieces.iter().find(|&&(_, laid)| laid == piece).map(|&(square, _)| square)
    }

    /// Where the tile after the one on `last` will probably go: on along the word that it is part of.
    pub fn likely_next(&self, last: Square, view: &SeatView) -> Option<Square> {
        let play = self.draft.play();
        let along = || self.free_from(last, view.board.direction(&play), view);
        self.arrow.or_else(along)
    }

    /// Puts `piece` on a square that has no old tile, from the rack or from another square, where
    /// a blank keeps its letter. A piece that was there goes back.
    pub fn put(&mut self, piece: Piece, square: Square, view: &SeatView) -> Result<(), Illegal> {
        let mut draft = self.draft.clone();
        let moved = self.square_of(piece).and_then(|from| draft.take_back(from));
        draft.take_back(square);
        draft.lay(square, piece.tile, view)?;
        if let Some(letter) = moved.and_then(|laid| laid.letter) {
            draft.name_blank(square, letter);
        }
        self.draft = draft;
        self.pieces.retain(|&(at, other)| at != square && other != piece);
        self.pieces.push((square, piece));
        self.picked = None;
        self.keys.clear();
        Ok(())
    }

    /// Puts `piece` at the arrow, and moves that on.
    pub fn put_at_arrow(&mut self, piece: Piece, view: &SeatView) -> Result<(), Mistyped> {
        let square = self.target(view)?;
        self.put(piece, square, view)?;
        self.advance(square, view);
        Ok(())
    }

    pub fn take_back(&mut self, square: Square) {
        self.draft.take_back(square);
        self.pieces.retain(|&(at, _)| at != square);
        self.keys.clear();
    }

    /// Takes back the tile laid last, and puts the arrow in its place.
    pub fn backspace(&mut self) {
        if !std::mem::take(&mut self.wants_blank)
            && let Some(&(square, _)) = self.pieces.last()
        {
            self.take_back(square);
            self.arrow = Some(square);
        }
    }

    /// A first click puts the arrow on a square, a second turns it, and a third takes it away.
    pub fn point_at(&mut self, square: Square) {
        (self.arrow, self.direction) = match (self.arrow == Some(square), self.direction) {
            (false, _) => (Some(square), Direction::Across),
            (true, Direction::Across) => (Some(square), Direction::Down),
            (true, Direction::Down) => (None, Direction::Across),
        };
        self.keys.clear();
    }

    /// Moves the arrow by one square. The first press only shows it, in the centre.
    pub fn move_arrow(&mut self, direction: Direction, steps: isize) {
        let moved = |arrow: Square| arrow.step(direction, steps).unwrap_or(arrow);
        self.arrow = Some(self.arrow.map_or(Square::CENTRE, moved));
        self.keys.clear();
    }

    /// Lays the tile that `key` stands for at the arrow, with a blank if the rack has no other way.
    pub fn type_key(&mut self, key: char, rack: &[Piece], view: &SeatView) -> Result<(), Mistyped> {
        if key == '?' {
            view.leave(&[self.draft.tiles(), vec![Tile::Blank]].concat())?;
            self.wants_blank = true;
            return Ok(());
        }
        if self.extend_last_tile(key, rack, view) {
            return Ok(());
        }
        let alphabet = view.tiles.alphabet();
        let keys = alphabet.upper_case(&key.to_string());
        let exact = alphabet.spell(&keys).ok().filter(|letters| letters.len() == 1);
        let letters: Vec<Letter> =
            exact.into_iter().flatten().chain(starting(&keys, view)).collect();
        let &first = letters.first().ok_or_else(|| Mistyped::NoSuchTile(keys.clone()))?;

        let square = self.target(view)?;
        let wants_blank = std::mem::take(&mut self.wants_blank);
        let held = letters.iter().find(|&&letter| self.spare(letter.into(), rack).is_some());
        let (tile, letter) = match held {
            Some(&letter) if !wants_blank => (letter.into(), letter),
            _ if self.spare(Tile::Blank, rack).is_some() => (Tile::Blank, first),
            _ => (first.into(), first),
        };
        self.lay_tile(square, tile, rack, view)?;
        self.draft.name_blank(square, letter);
        self.advance(square, view);
        self.keys = keys;
        Ok(())
    }

    /// Turns the last tile into a longer one that its keys and `key` begin, if the rack allows.
    fn extend_last_tile(&mut self, key: char, rack: &[Piece], view: &SeatView) -> bool {
        let key = if key == '.' { '·' } else { key };
        let keys = self.keys.clone() + &view.tiles.alphabet().upper_case(&key.to_string());
        let last =
            self.pieces.last().copied().filter(|_| !self.keys.is_empty() && !self.wants_blank);
        let Some(((square, last), letter)) = last.zip(starting(&keys, view).next()) else {
            return false;
        };
        let is_it = last.tile == letter.into();
        let own = self.spare(letter.into(), rack);
        let blank =
            Some(last).filter(|last| last.tile == Tile::Blank).or(self.spare(Tile::Blank, rack));
        let Some(piece) = is_it.then_some(last).or(own).or(blank) else { return false };
        let extended = self.put(piece, square, view).is_ok();
        self.draft.name_blank(square, letter);
        self.keys = keys;
        extended
    }

    fn lay_tile(
        &mut self,
        square: Square,
        tile: Tile,
        rack: &[Piece],
        view: &SeatView,
    ) -> Result<(), Illegal> {
        // Without a spare one the rules refuse the tile, in their own words.
        self.put(self.spare(tile, rack).unwrap_or_else(|| Piece::new(tile)), square, view)
    }

    fn spare(&self, tile: Tile, rack: &[Piece]) -> Option<Piece> {
        rack.iter().copied().find(|&piece| piece.tile == tile && self.square_of(piece).is_none())
    }

    /// The first free square from the arrow on. On an empty board, the centre needs no arrow.
    fn target(&self, view: &SeatView) -> Result<Square, Mistyped> {
        let opening = (view.board.is_empty() && self.draft.is_empty()).then_some(Square::CENTRE);
        let from = self.arrow.or(opening).ok_or(Mistyped::NoArrow)?;
        self.free_from(from, self.direction, view).ok_or(Mistyped::NoRoom)
    }

    fn advance(&mut self, from: Square, view: &SeatView) {
        self.arrow = self.free_from(from, self.direction, view).or(Some(from));
    }

    fn free_from(&self, from: Square, direction: Direction, view: &SeatView) -> Option<Square> {
        let is_free =
            |&square: &Square| view.board.get(square).is_none() && self.draft.get(square).is_none();
        from.onward(direction).find(is_free)
    }
}

/// The letters whose spelling starts with `keys`.
fn starting<'a>(keys: &'a str, view: &'a SeatView) -> impl Iterator<Item = Letter> + 'a {
    let alphabet = view.tiles.alphabet();
    alphabet.letters().filter(move |&letter| alphabet.spelling(letter).starts_with(keys))
}
