//! Crossword's part of the text menu.

use anyhow::{Result, bail};
use tilery_crossword::{Level, MAX_PLAYERS};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{GameOptions, IfInProgress, Sitter, YOU};
use tilery_session::wording::plain;

use super::{lists, play};
use crate::text::{Console, warn};

pub fn menu(console: &mut Console) -> Result<()> {
    let crossword = &console.services.crossword;
    loop {
        let options: &[&str] = match crossword.latest_in_progress()? {
            Some(_) => &["Continue", "New game", "Games", "Players"],
            None => &["New game", "Games", "Players"],
        };
        let chosen = match console.choose("Crossword", options, "Back")? {
            Some("Continue") => resume(console),
            Some("New game") => start(console),
            Some("Games") => lists::games(crossword, console.out),
            Some(_) => lists::records(crossword, console.out),
            None => return Ok(()),
        };
        console.carry_on_after(chosen)?;
    }
}

fn resume(console: &mut Console) -> Result<()> {
    let crossword = &console.services.crossword;
    let mut games = crossword.games()?;
    games.retain(|game| game.on_turn.is_some());
    let names: Vec<String> = (games.iter())
        .map(|game| format!("{} (game {})", phrases::summary(game).join(", "), game.id.0))
        .collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let chosen = match *names {
        [only] => Some(only),
        _ => console.choose("Which game?", &names, "Back")?,
    };
    let Some(index) = names.iter().position(|&name| Some(name) == chosen) else { return Ok(()) };
    play(console, crossword.resume(games[index].id)?)
}

fn start(console: &mut Console) -> Result<()> {
    let levels = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
    let own_name = console.services.database.player_name();
    let question = format!(
        "Who plays? Type up to {MAX_PLAYERS} names with commas between them.\n\
         For a computer, type its level: {levels}, or 1 to 20.\n\
         For one that suits you, type match. An empty line is `{}, {}`.",
        plain(own_name.as_deref().unwrap_or(YOU)),
        Level::default()
    );
    let Some(answer) = console.ask(&question)? else { return Ok(()) };
    if let Some(number) = answer.split(',').find_map(|name| {
        name.trim().parse::<u32>().ok().filter(|number| !(1..=20).contains(number))
    }) {
        bail!("there is no level {number}: they go from 1 to 20");
    }
    let sitter = |name: &str| {
        let computer = name.trim().trim_start_matches("bot:").parse();
        computer.map_or_else(|_| Sitter::Person(name.to_owned()), Sitter::Computer)
    };
    let sitters =
        if answer.is_empty() { Vec::new() } else { answer.split(',').map(sitter).collect() };
    let seats = console.services.crossword.seats_for(&sitters)?;
    if let [only] = &seats[..]
        && !console
            .is_sure(&format!("Is {} to play alone, with no opponent?", plain(&only.name)))?
    {
        return Ok(());
    }
    let options = GameOptions { seats, ..GameOptions::default() };
    let session =
        console.services.crossword.game_with(&options, IfInProgress::StartAnother, warn)?;
    play(console, session)
}
