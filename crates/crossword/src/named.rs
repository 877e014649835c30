//! What records and positions refer to by name: a word list, a tile set, a board and a variant.

use crate::excerpt;

/// The word list and the tiles that a text names, so that they can be found before it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Named {
    /// The name of the word list.
    pub words: Option<String>,
    /// The name of the tile set.
    pub tiles: Option<String>,
    /// Whether the text also gives each tile's count and points, as Tilery's own records may.
    pub carries_tiles: bool,
}

/// What Macondo and MAGPIE call the standard board, and their board of 21 by 21.
const STANDARD_BOARD: [&str; 2] = ["CrosswordGame", "standard15"];
const LARGE_BOARD: [&str; 2] = ["SuperCrosswordGame", "standard21"];
const STANDARD_RULES: [&str; 2] = ["classic", "CrosswordGame"];

fn is_among(name: &str, names: [&str; 2]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Refuses a board of another size. One that is only unknown may fit, and gives a warning.
pub(crate) fn check_board(name: &str) -> Result<Option<String>, String> {
    if is_among(name, LARGE_BOARD) {
        return Err(format!("the board {name:?} is 21 by 21, and Tilery's is 15 by 15"));
    }
    let is_standard = name.is_empty() || is_among(name, STANDARD_BOARD);
    Ok((!is_standard).then(|| format!("Tilery lacks the board {:?}", excerpt(name))))
}

/// Refuses rules by which words or scores would be judged differently.
pub(crate) fn check_variant(name: &str) -> Result<(), String> {
    if name.is_empty() || is_among(name, STANDARD_RULES) {
        return Ok(());
    }
    Err(format!("Tilery lacks the variant {:?}: it has only the classic rules", excerpt(name)))
}

pub(crate) fn no_such_tiles(name: &str) -> String {
    format!(
        "no tile set is called {:?}: give its file with --tiles, or import a word list with it",
        excerpt(name)
    )
}
