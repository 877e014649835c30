//! Tiles that are on the board but not yet submitted.

use tilery_tiles::{Letter, Tile};

use crate::{Face, Illegal, Misplaced, Play, SeatView, Square};

/// A play in the making, in the order in which its tiles were laid. It is no part of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft(Vec<Laid>);

/// One tile of a [`Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Laid {
    /// Where it lies.
    pub square: Square,
    /// The tile from the rack.
    pub tile: Tile,
    /// Its letter, which a blank lacks until it is given one.
    pub letter: Option<Letter>,
}

impl Draft {
    /// The tiles, from the first laid to the last.
    pub fn laid(&self) -> &[Laid] {
        &self.0
    }

    /// Whether no tile is down.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The tile on `square`, if any.
    pub fn get(&self, square: Square) -> Option<Laid> {
        self.0.iter().find(|laid| laid.square == square).copied()
    }

    /// The tiles as they were on the rack.
    pub fn tiles(&self) -> Vec<Tile> {
        self.0.iter().map(|laid| laid.tile).collect()
    }

    /// Lays one of the player's tiles on any free square.
    pub fn lay(&mut self, square: Square, tile: Tile, view: &SeatView) -> Result<(), Illegal> {
        if view.board.get(square).is_some() || self.get(square).is_some() {
            return Err(Misplaced::Occupied(square).into());
        }
        view.leave(&[self.tiles(), vec![tile]].concat())?;
        self.0.push(Laid { square, tile, letter: tile.letter() });
        Ok(())
    }

    /// Lays a letter, with a blank if `face` asks for one or the rack has no other way.
    pub(crate) fn lay_letter(
        &mut self,
        square: Square,
        face: Face,
        view: &SeatView,
    ) -> Result<(), Illegal> {
        self.lay(square, face.tile(), view)
            .or_else(|refusal| self.lay(square, Tile::Blank, view).map_err(|_| refusal))?;
        self.name_blank(square, face.letter);
        Ok(())
    }

    /// Lays a letter in one row or column with the tiles already down; gaps may be filled later. It
    /// uses a blank if `face` asks for one or the rack has no other way.
    pub fn lay_in_line(
        &mut self,
        square: Square,
        face: Face,
        view: &SeatView,
    ) -> Result<(), Illegal> {
        let shares =
            |line: fn(Square) -> usize| self.0.iter().all(|l| line(l.square) == line(square));
        if !shares(Square::row) && !shares(Square::column) {
            return Err(Misplaced::NotInLine(square).into());
        }
        self.lay_letter(square, face, view)
    }

    /// Gives the blank on `square` its letter.
    pub fn name_blank(&mut self, square: Square, letter: Letter) {
        for laid in &mut self.0 {
            if laid.square == square && laid.tile == Tile::Blank {
                laid.letter = Some(letter);
            }
        }
    }

    /// The square of a blank that has no letter yet.
    pub fn unnamed_blank(&self) -> Option<Square> {
        self.0.iter().find(|laid| laid.letter.is_none()).map(|laid| laid.square)
    }

    /// Takes the tile on `square` back.
    pub fn take_back(&mut self, square: Square) -> Option<Laid> {
        let index = self.0.iter().position(|laid| laid.square == square)?;
        Some(self.0.remove(index))
    }

    /// Takes back the tile laid last.
    pub fn take_back_last(&mut self) -> Option<Laid> {
        self.0.pop()
    }

    /// The tiles as a play. A blank without a letter counts as the alphabet's first, which gives
    /// the right score; ask [`Self::unnamed_blank`] before trusting the words.
    pub fn play(&self) -> Play {
        let face = |laid: &Laid| {
            let letter = laid.letter.or(Letter::new(0))?;
            Some((laid.square, Face { letter, blank: laid.tile == Tile::Blank }))
        };
        self.0.iter().filter_map(face).collect()
    }
}

impl From<&Play> for Draft {
    fn from(play: &Play) -> Self {
        let laid = |&(square, face): &(Square, Face)| Laid {
            square,
            tile: face.tile(),
            letter: Some(face.letter),
        };
        Self(play.placed().iter().map(laid).collect())
    }
}
