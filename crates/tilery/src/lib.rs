//! Tilery: Solo, Crossword and Bricks, for a window and a terminal.
//!
//! This crate is the program: its commands, its text mode, and the desktop's window. The rules are in
//! `tilery-solo`, `tilery-crossword` and `tilery-bricks`.
//!
//! ```
//! let status = tilery::run_with(["tilery", "completions", "bash"]);
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```

#[doc(hidden)]
pub mod bricks_bench;

mod cli;
mod native_window;
mod screen_copy;
mod speakers;
mod system_chooser;
mod system_fonts;
mod text;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program with this process's command line.
pub fn run() -> ExitCode {
    run_with(std::env::args_os())
}

/// Runs the program with `arguments`, of which the first is its name.
pub fn run_with<T: Into<OsString> + Clone>(arguments: impl IntoIterator<Item = T>) -> ExitCode {
    cli::run(arguments)
}
