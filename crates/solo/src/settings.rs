//! What the player can change about a game before it starts.

use serde::{Deserialize, Serialize};
use tilery_tiles::{Rack, TileKind, TileSet, TileSetError};

use crate::BOARD_SIZE;

/// Settings that can be played with: there is no way to make any others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSettings")]
pub struct Settings {
    max_turns: Option<u32>,
    check_words: bool,
    tiles: TileSet,
}

/// Why some settings are refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The limit on turns is 0, or absurd.
    #[error("the maximum number of turns must be from 1 to {}", Settings::MAX_TURNS)]
    Turns,
    /// There are only this many letters.
    #[error("a pool of {0} is too small: it takes {least} letters to deal", least = Settings::MIN_POOL)]
    PoolTooSmall(usize),
    /// A letter's count or points are absurd.
    #[error(transparent)]
    Letters(#[from] TileSetError),
}

impl Settings {
    /// The highest limit on turns.
    pub const MAX_TURNS: u32 = 9_999;
    /// The fewest letters that fill the board and the rack.
    pub const MIN_POOL: usize = BOARD_SIZE + Rack::SIZE;

    /// Settings with these `letters` in the pool; [`TileSet::kinds`] gives some to start from.
    pub fn new(
        max_turns: Option<u32>,
        check_words: bool,
        letters: &[TileKind],
    ) -> Result<Self, SettingsError> {
        if max_turns.is_some_and(|turns| !(1..=Self::MAX_TURNS).contains(&turns)) {
            return Err(SettingsError::Turns);
        }
        let tiles = TileSet::new("solo", letters, 0)?;
        if tiles.total() < Self::MIN_POOL {
            return Err(SettingsError::PoolTooSmall(tiles.total()));
        }
        Ok(Self { max_turns, check_words, tiles })
    }

    /// The turn after which the game ends, if there is one.
    pub fn max_turns(&self) -> Option<u32> {
        self.max_turns
    }

    /// Whether a word has to be in the word list.
    pub fn check_words(&self) -> bool {
        self.check_words
    }

    /// The pool before the deal. It has no blanks.
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub(crate) fn standard(max_turns: Option<u32>) -> Self {
        Self::new(max_turns, true, &TileSet::english().kinds()).expect("English tiles can be dealt")
    }
}

/// The English letters, words checked, and no limit on turns.
impl Default for Settings {
    fn default() -> Self {
        Self::standard(None)
    }
}

/// Settings as a save has them, on their way through [`Settings::new`].
#[derive(Deserialize)]
struct UncheckedSettings {
    max_turns: Option<u32>,
    check_words: bool,
    tiles: TileSet,
}

impl TryFrom<UncheckedSettings> for Settings {
    type Error = SettingsError;

    fn try_from(stored: UncheckedSettings) -> Result<Self, SettingsError> {
        Self::new(stored.max_turns, stored.check_words, &stored.tiles.kinds())
    }
}
