//! The session, driven with no screen.

mod crossword;
mod machine;
