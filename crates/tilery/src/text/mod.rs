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
    // A script's menu keeps its numbers.
    let options: &[&str] = if console.is_interactive() {
        &["Solo", "Crossword", "Bricks", "Who is playing"]
    } else {
        &["Solo", "Crossword", "Bricks"]
    };
    loop {
        let name = console.services.database.player_name();
        let title = name.map_or("Tilery".to_owned(), |name| format!("Tilery · {}", plain(&name)));
        let done = match console.choose(&title, options, "Quit")? {
            Some("Solo") => solo::menu(console),
            Some("Crossword") => crossword::menu(console),
            Some("Bricks") => {
                console.out.say("Bricks needs a window: run `tilery bricks` on a desktop.")
            }
            Some(_) => choose_person(console),
            None => return Ok(()),
        };
        console.carry_on_after(done)?;
    }
}

fn choose_person(console: &mut Console) -> Result<()> {
    const NEWCOMER: &str = "Someone new";
    let people = &console.services.people;
    let all = people.all()?;
    let names: Vec<&str> =
        all.iter().map(|person| person.name.as_str()).chain([NEWCOMER]).collect();
    let person = match console.choose("Who is playing?", &names, "Back")? {
        Some(NEWCOMER) => match console.ask("What is their name?")? {
            Some(name) => people.add(&name)?,
            None => return Ok(()),
        },
        Some(name) => people.called(name)?,
        None => return Ok(()),
    };
    people.choose(person.id)
}

/// `text` after `marker`, broken into lines that fit an 80-column terminal.
pub fn wrap(text: &str, marker: &str) -> String {
    let indent = " ".repeat(marker.len());
    textwrap::fill(
        text,
        textwrap::Options::new(79).initial_indent(marker).subsequent_indent(&indent),
    )
}
