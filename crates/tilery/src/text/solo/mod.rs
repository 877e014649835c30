//! Solo in the terminal: its menu, and what the menu leads to.

pub mod tables;

mod play;
mod settings;
mod statistics;

use anyhow::Result;
use tilery_session::solo::LENGTHS;
use tilery_session::wording;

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

/// Asks someone at a terminal how long their first game is to be. Returns false if they back out.
pub fn settle_length(console: &mut Console) -> Result<bool> {
    if !console.is_interactive() || !console.services.solo.needs_length() {
        return Ok(true);
    }
    let offers = LENGTHS.map(wording::solo::length).map(|(name, note)| format!("{name}. {note}"));
    let offers = offers.each_ref().map(String::as_str);
    let question = "How long should a game be? Enter takes the first.";
    let chosen = console.choose_or(Some(offers[0]), question, &offers, "Back")?;
    let Some(at) = offers.iter().position(|&offer| Some(offer) == chosen) else { return Ok(false) };
    console.services.solo.choose_length(LENGTHS[at])?;
    Ok(true)
}

fn play_daily(console: &mut Console) -> Result<()> {
    let mut session = console.services.solo.daily()?;
    play(console, &mut session)
}

fn resume_or_offer_new(console: &mut Console) -> Result<()> {
    if !settle_length(console)? {
        return Ok(());
    }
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
