//! A person's cards and study lists. They are public only for the program's other crates.

mod cards;
mod lists;

pub(crate) use cards::add_missed;
pub use cards::{Attempt, Card, CardKey, CardKind, Memory, MissedWord, Origin};
