//! The window: a stack of screens, a folder of them for each game, and the widgets that they share.

pub mod bricks;
pub mod crossword;
pub mod solo;

mod app;
mod home;
mod native;
mod preferences;
mod shell;
#[cfg(test)]
mod testing;
mod theme;
mod widgets;

pub use home::Card;
pub use native::{NoWindow, run};
pub use shell::{Screen, Shell};
