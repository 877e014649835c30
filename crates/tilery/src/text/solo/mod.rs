//! Solo in the terminal: its menu, and what the menu leads to.

pub mod tables;

mod play;
mod settings;
mod statistics;

use anyhow::Result;

pub use play::play;
pub use settings::{Changes, show_settings};

use super::Console;

pub fn menu(console: &mut Console) -> Result<()> {
    let options = ["Play", "Statistics", "Settings", "Daily game", "How to play"];
    while let Some(choice) = console.choose("Solo", &options, "Back")? {
        let result = match choice {
            "Play" => resume_or_offer_new(console),
            "Statistics" => statistics::menu(console),
            "Settings" => settings::menu(console),
            "Daily game" => play_daily(console),
            _ => console.out.say(play::how_to_play()),
        };
        console.carry_on_after(result)?;
    }
    Ok(())
}

fn play_daily(console: &mut Console) -> Result<()> {
    let mut session = console.services.solo.daily()?;
    play(console, &mut session)
}

fn resume_or_offer_new(console: &mut Console) -> Result<()> {
    let mut session = match console.services.solo.resume_or_start() {
        Ok(session) => session,
        Err(error) => {
            console.carry_on_after(Err(error))?;
            if !console.confirm("Start a new game in its place?")? {
                return Ok(());
            }
            console.services.solo.start()?
        }
    };
    play(console, &mut session)
}
