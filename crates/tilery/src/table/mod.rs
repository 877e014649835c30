//! Games being played. A table takes an action, has the rules check it, commits what follows, and
//! only then changes what the window or the terminal shows.

pub mod bricks;
pub mod crossword;
pub mod solo;
