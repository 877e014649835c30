//! Solo in the terminal: its menu, and what the menu leads to.

pub mod tables;

mod play;
mod settings;
mod statistics;

use anyhow::Result;

pub use play::play;
pub use settings::{Changes, show_settings};

use super::Console;
use tilery_session::env;
use tilery_session::solo::Table;

pub fn menu(console: &mut Console) -> Result<()> {
    let options = ["Play", "Statistics", "Settings", "Daily game", "How to play"];
    while let Some(choice) = console.choose("Solo", &options, "Back")? {
        let seat = |console: &mut Console, table: Result<Table>| play(console, &mut table?);
        let outcome = match choice {
            "Play" => resume_or_offer_new(console),
            "Statistics" => statistics::menu(console),
            "Settings" => settings::menu(console),
            "Daily game" => seat(console, Table::daily(console.env, env::today())),
            _ => console.out.say(play::how_to_play()),
        };
        console.carry_on_after(outcome)?;
    }
    Ok(())
}

fn resume_or_offer_new(console: &mut Console) -> Result<()> {
    let mut table = match Table::resume_or_start(console.env) {
        Ok(table) => table,
        Err(error) => {
            console.carry_on_after(Err(error))?;
            if !console.confirm("Start a new game in its place?")? {
                return Ok(());
            }
            Table::start(console.env)?
        }
    };
    play(console, &mut table)
}
