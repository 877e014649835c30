//! Crossword, played by typing.

pub mod lists;

mod draw;
mod menu;
mod session;
mod state;

pub use menu::menu;
pub use session::play;
