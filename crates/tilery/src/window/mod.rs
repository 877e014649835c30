//! The window: a stack of screens, a folder of them for each game, and the widgets that they share.

pub mod bricks;
pub mod crossword;
pub mod solo;
pub mod words;

mod app;
mod appearance;
mod help;
mod home;
mod native;
mod placement;
mod preferences;
mod safety;
mod shell;
mod system_fonts;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use home::Card;
pub use native::{NoWindow, run};
pub use shell::{Screen, Shell};
