//! The window: a stack of screens, a folder of them for each game, and the widgets that they share.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

pub mod bricks;
pub mod crossword;
pub mod solo;
pub mod words;

mod app;
mod appearance;
mod help;
mod home;
mod placement;
mod preferences;
mod safety;
mod shell;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::App;
use home::Card;
pub use shell::{Screen, Shell};
