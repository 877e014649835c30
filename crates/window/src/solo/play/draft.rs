//! The word that the player is putting together, and which tile stands for each of its letters.

use tilery_tiles::Letter;

use crate::widgets::rack::Piece;

/// Room for a word and a few slips.
const LONGEST: usize = 10;

/// Where a letter of the word comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Rack(Piece),
    Board(usize),
    /// No tile is left for it.
    Missing,
}

impl Source {
    pub fn letter(self, board: &[Letter]) -> Option<Letter> {
        match self {
            Self::Rack(piece) => piece.tile.letter(),
            Self::Board(slot) => board.get(slot).copied(),
            Self::Missing => None,
        }
    }
}

#[derive(Default)]
pub struct Draft {
    /// Each letter, with the tile that the player clicked for it.
    entries: Vec<(Letter, Option<Source>)>,
    /// The board letter that the player named by its number.
    named_slot: Option<usize>,
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn letters(&self) -> Vec<Letter> {
        self.entries.iter().map(|&(letter, _)| letter).collect()
    }

    /// The board letter that the player chose, if any.
    pub fn slot(&self) -> Option<usize> {
        let clicked = |&(_, source): &(Letter, Option<Source>)| match source {
            Some(Source::Board(slot)) => Some(slot),
            _ => None,
        };
        self.named_slot.or_else(|| self.entries.iter().find_map(clicked))
    }

    pub fn push(&mut self, letter: Letter, clicked: Option<Source>) {
        self.insert(self.entries.len(), letter, clicked);
    }

    pub fn insert(&mut self, index: usize, letter: Letter, clicked: Option<Source>) {
        if self.entries.len() < LONGEST {
            self.entries.insert(index.min(self.entries.len()), (letter, clicked));
        }
    }

    /// Moves a letter, so that it ends up at the index `to`.
    pub fn shift(&mut self, from: usize, to: usize) {
        if from < self.entries.len() {
            let (letter, clicked) = self.entries.remove(from);
            self.insert(to, letter, clicked);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.entries.len() {
            self.entries.remove(index);
        }
        if self.entries.is_empty() {
            self.named_slot = None;
        }
    }

    pub fn pop(&mut self) {
        self.remove(self.entries.len().saturating_sub(1));
    }

    /// Names the board letter to use, or takes that back.
    pub fn toggle_slot(&mut self, slot: usize) {
        self.named_slot = if self.named_slot == Some(slot) { None } else { Some(slot) };
    }

    /// A tile for each letter. `slot` is the board letter that the rules would take, if they know.
    ///
    /// The board letter is placed first, then the tiles that were clicked. Typed letters get what is
    /// left, from the rack before the board.
    pub fn sources(&self, board: &[Letter], rack: &[Piece], slot: Option<usize>) -> Vec<Source> {
        let mut sources = vec![Source::Missing; self.entries.len()];
        if let Some(slot) = slot.or(self.slot()) {
            // The entry that was clicked on the board, else one that was typed, else any.
            let rank = |clicked| match clicked {
                Some(Source::Board(clicked)) if clicked == slot => 0,
                None => 1,
                Some(_) => 2,
            };
            let fitting =
                self.entries.iter().enumerate().filter(|(_, (letter, _))| *letter == board[slot]);
            if let Some((index, _)) = fitting.min_by_key(|(_, (_, source))| rank(*source)) {
                sources[index] = Source::Board(slot);
            }
        }
        for (index, &(_, clicked)) in self.entries.iter().enumerate() {
            if let Some(clicked) = clicked
                && sources[index] == Source::Missing
                && !sources.contains(&clicked)
            {
                sources[index] = clicked;
            }
        }
        for (index, &(letter, _)) in self.entries.iter().enumerate() {
            let on_rack =
                rack.iter().filter(|piece| piece.tile == letter.into()).map(|&p| Source::Rack(p));
            let on_board =
                (0..board.len()).filter(|&slot| board[slot] == letter).map(Source::Board);
            if sources[index] == Source::Missing {
                let free = on_rack.chain(on_board).find(|source| !sources.contains(source));
                sources[index] = free.unwrap_or(Source::Missing);
            }
        }
        sources
    }
}
