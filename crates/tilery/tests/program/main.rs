//! The program as users run it: arguments and typed lines in, text and exit status out.

mod bricks;
mod computer;
mod conversation;
mod copies;
mod crossword;
mod data;
mod encodings;
mod engine;
mod formats;
#[cfg(target_os = "linux")]
mod full_disk;
mod household;
mod kill;
mod limits;
mod menu;
mod outputs;
mod serve;
mod solo;
mod terminal;
#[cfg(target_os = "linux")]
mod typing;
mod words;
