//! The window: a stack of screens, a folder of them for each game, and the widgets that they share.
//!
//! This crate exists only to build the `tilery` program. It offers no API: any release may change it.

#![allow(missing_docs, reason = "its items are public only for the program's other crates")]

pub mod bricks;
pub mod bricks_bench;
pub mod crossword;
pub mod solo;
pub mod study;
pub mod words;

mod app;
mod appearance;
mod card;
mod data;
mod family;
mod file_chooser;
#[cfg(test)]
mod fit;
mod help;
mod home;
mod notice;
mod placement;
mod preferences;
mod safety;
mod shell;
pub mod still;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::App;
use card::Card;
pub use file_chooser::{FileAnswer, FileChooser, FilePurpose, FileRequest, FileStyle};
pub use shell::{Reviews, Screen, Shell};
