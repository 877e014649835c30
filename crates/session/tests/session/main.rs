//! The session, driven with no screen.
#![allow(clippy::disallowed_methods, reason = "tests set their own files up")]

mod bricks;
mod coach;
mod crossword;
mod family;
mod machine;
mod solo;
mod solo_advice;
mod study;
mod words;
