//! Tilery: Solo, Crossword and Bricks, for a window and a terminal.
//!
//! This crate is the program. It turns keys, clicks and typed lines into actions, and state into
//! pictures and text; the rules are in `tilery-solo`, `tilery-crossword` and `tilery-bricks`.
//!
//! ```
//! let status = tilery::run_with(["tilery", "completions", "bash"]);
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```

mod background;
mod backups;
mod cli;
mod coach;
mod engines;
mod env;
mod export;
mod files;
mod meanings;
mod sound;
mod table;
mod text;
mod window;
mod word_lists;
mod wording;

use std::ffi::OsString;
use std::process::ExitCode;

#[doc(hidden)]
pub use window::bricks::bench as bricks_bench;

/// Runs the program with this process's command line.
pub fn run() -> ExitCode {
    run_with(std::env::args_os())
}

/// Runs the program with `arguments`, of which the first is its name.
pub fn run_with<T: Into<OsString> + Clone>(arguments: impl IntoIterator<Item = T>) -> ExitCode {
    cli::run(arguments)
}
