//! The program as users run it: arguments and typed lines in, text and exit status out.
#![allow(dead_code, reason = "the games are still being connected")]

mod bricks;
mod computer;
mod crossword;
mod data;
mod engine;
mod kill;
mod limits;
mod menu;
mod solo;
mod words;
