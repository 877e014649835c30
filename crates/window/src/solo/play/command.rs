//! What a key or a click asks for, in a game of Solo.

use tilery_tiles::Letter;

use super::draft::Source;
use crate::widgets::rack::Piece;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    /// Clear the word, or stop choosing a swap.
    Cancel,
    Shuffle,
    StartSwap,
    Hint,
    /// Play the word, or make the swap.
    Submit,
    AddAndPlay,
    Define(String),
    Hide(String),
    Open(Dialog),
    Finish,
}

/// A change to the word that is being put together, or to the tiles that are picked for a swap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Type(Letter),
    ClickRack(Piece),
    ClickBoard(usize),
    /// The board letter at this place was chosen by its number.
    NameBoard(usize),
    /// A tile was dragged to this index in the word.
    Insert(Source, usize),
    /// A letter of the word was dragged from one index to another.
    Shift(usize, usize),
    TakeBack(usize),
    Backspace,
    PickAll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Rules,
    /// The turns so far, which a narrow layout may have no room for.
    Turns,
    Finish,
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}
