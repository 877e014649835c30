//! The session, driven with no screen.
#![allow(clippy::disallowed_methods, reason = "tests set their own files up")]

mod bricks;
mod coach;
mod crossword;
mod machine;
mod solo;
mod words;
