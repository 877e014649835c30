//! The scale of the computer's levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Level, UnknownChoice};

/// One of the computer's twenty numbered levels. Each [`Level`] names a point on this scale.
///
/// ```
/// use tilery_crossword::{Level, Strength};
///
/// let seven: Strength = "7".parse()?;
/// assert_eq!((seven.number(), seven.nearest_level()), (7, Level::Beginner));
/// assert_eq!("champion".parse(), Ok(Strength::MAX));
/// # Ok::<(), tilery_crossword::UnknownChoice>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    /// A small child's level.
    pub const MIN: Self = Self(1);
    /// The level of [`Level::Champion`].
    pub const MAX: Self = Self(20);

    /// The level with that number, or the end of the scale that is nearest to it.
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u8)
    }

    /// Every level, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// Its number, from 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its name, if it has one.
    pub fn level(self) -> Option<Level> {
        Some(self.nearest_level()).filter(|&level| Self::from(level) == self)
    }

    /// The name that is nearest on the scale, or the lower of two that are as near.
    pub fn nearest_level(self) -> Level {
        let distance = |&level: &Level| Self::from(level).0.abs_diff(self.0);
        Level::ALL.iter().copied().min_by_key(distance).unwrap_or_default()
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Beginner => 6,
            Level::Casual => 10,
            Level::Club => 15,
            Level::Expert => 17,
            Level::Champion => 20,
        })
    }
}

impl Default for Strength {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl TryFrom<u8> for Strength {
    type Error = UnknownChoice;

    fn try_from(number: u8) -> Result<Self, UnknownChoice> {
        Self::all().find(|known| known.0 == number).ok_or_else(|| unknown(&number.to_string()))
    }
}

/// Writes the level's name, or its number if it has none.
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.level() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

/// Reads a number or a name.
impl FromStr for Strength {
    type Err = UnknownChoice;

    fn from_str(text: &str) -> Result<Self, UnknownChoice> {
        match text.parse::<u8>() {
            Ok(number) => number.try_into(),
            Err(_) => text.parse::<Level>().map(Self::from).map_err(|_| unknown(text)),
        }
    }
}

fn unknown(text: &str) -> UnknownChoice {
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    let numbers = format!("a number from {} to {}", Strength::MIN.0, Strength::MAX.0);
    UnknownChoice::new(text, format!("{}, or {numbers}", names.join(", ")))
}
