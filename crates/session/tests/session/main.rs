//! The session, driven with no screen.

mod coach;
mod crossword;
mod machine;
