//! Why an action is not allowed.

/// Why an [`Action`](crate::Action) is refused. It costs no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing more can happen.
    #[error("the game is over")]
    GameOver,
    /// The text holds something that no tile shows.
    #[error("{0:?} is not a letter of this game")]
    NotALetter(String),
    /// The word is a single letter, or none.
    #[error("a word needs a board letter and at least one rack letter")]
    TooShort,
    /// Neither the rack nor the board has enough of this letter.
    #[error("{0} is missing: the rack and the board have no {0} to spare")]
    Missing(String),
    /// The word is made of rack letters alone.
    #[error("no board letter: a word must use exactly one")]
    NoBoardLetter,
    /// The word needs at least these two letters from the board.
    #[error("two board letters, {0} and {1}: a word must use exactly one")]
    TwoBoardLetters(String, String),
    /// The letter that the player named as the board's is not there.
    #[error("{0} is not on the board")]
    NotOnBoard(String),
    /// The letter that the player named as the board's is not in the word.
    #[error("the board letter {0} is not in the word")]
    NotInWord(String),
    /// The word has been played in this game.
    #[error("{0} was already played in this game")]
    AlreadyPlayed(String),
    /// The word list lacks the word.
    #[error("{0} is not in the word list")]
    UnknownWord(String),
    /// A swap names no letters, or more than a rack.
    #[error("a swap takes 1 to 7 rack letters")]
    SwapSize,
    /// A swap names a letter that the rack lacks.
    #[error("{0} is missing: the rack has no {0} to swap")]
    NotOnRack(String),
    /// A swap needs more letters than the pool has.
    #[error("the pool is too small to swap {wanted}: it holds {left}")]
    PoolTooSmall {
        /// The size of the swap.
        wanted: usize,
        /// The size of the pool.
        left: usize,
    },
}
