//! The program as users run it: arguments and typed lines in, text and exit status out.

mod bricks;
mod computer;
mod crossword;
mod data;
mod encodings;
mod engine;
mod formats;
mod kill;
mod limits;
mod menu;
mod solo;
mod words;
