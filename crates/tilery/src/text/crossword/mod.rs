//! Crossword, played by typing.

pub mod lists;

mod draw;
mod menu;
mod play;

pub use menu::menu;
pub use play::play;
