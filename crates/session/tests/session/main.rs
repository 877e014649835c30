//! The session, driven with no screen.

mod bricks;
mod coach;
mod crossword;
mod machine;
mod solo;
mod words;
