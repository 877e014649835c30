//! Crossword, played by typing.

pub mod lists;

mod draw;
mod menu;
mod play;
mod state;

pub use menu::menu;
pub use play::play;
