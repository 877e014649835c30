//! The terminal: the word games played by typing, and everything that commands print.

pub mod crossword;
pub mod quiz;
pub mod solo;

mod columns;
mod console;
mod output;

use anyhow::Result;
use tilery_session::wording::plain;

pub use columns::{Align, Columns};
pub use console::Console;
pub use output::{Format, Output, bold, print_warnings, progress_bar, warn};

/// The menu that `tilery --text` shows.
pub fn main_menu(console: &mut Console) -> Result<()> {
    console.services.database.open()?;
    let name = console.services.database.player_name();
    let title = name.map_or("Tilery".to_owned(), |name| format!("Tilery · {}", plain(&name)));
    while let Some(choice) = console.choose(&title, &["Solo", "Crossword", "Bricks"], "Quit")? {
        let played = match choice {
            "Solo" => solo::menu(console),
            "Crossword" => crossword::menu(console),
            _ => console.out.say("Bricks needs a window: run `tilery bricks` on a desktop."),
        };
        console.carry_on_after(played)?;
    }
    Ok(())
}

/// `text` after `marker`, broken into lines that fit an 80-column terminal.
pub fn wrap(text: &str, marker: &str) -> String {
    let indent = " ".repeat(marker.len());
    textwrap::fill(
        text,
        textwrap::Options::new(79).initial_indent(marker).subsequent_indent(&indent),
    )
}
