//! Crossword's part of the text menu.

use std::sync::Arc;

use anyhow::Result;
use tilery_crossword::{Level, MAX_PLAYERS, Position, Seat, Setup};
use tilery_session::crossword::Table;
use tilery_session::wording::crossword as phrases;

use super::{lists, play};
use crate::text::Console;

pub fn menu(console: &mut Console) -> Result<()> {
    let store = console.env.store()?;
    loop {
        let options = ["Continue", "New game", "Games", "Players"];
        let waiting = store.latest_crossword_game()?.is_some();
        let outcome =
            match console.choose("Crossword", &options[usize::from(!waiting)..], "Back")? {
                Some("Continue") => resume(console),
                Some("New game") => start(console),
                Some("Games") => lists::games(&store, console.out),
                Some(_) => lists::records(&store, console.out),
                None => return Ok(()),
            };
        console.carry_on_after(outcome)?;
    }
}

fn resume(console: &mut Console) -> Result<()> {
    let store = console.env.store()?;
    let mut games = store.crossword_games()?;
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
    let table = Table::resume(console.env, store.crossword_game(games[index].id)?)?;
    play(console, table)
}

fn start(console: &mut Console) -> Result<()> {
    let levels = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
    let question = format!(
        "Who plays? Type up to {MAX_PLAYERS} names with commas between them.\n\
         For a computer, type its level: {levels}.\nAn empty line is `{}, {}`.",
        phrases::YOU,
        Level::default()
    );
    let Some(answer) = console.ask(&question)? else { return Ok(()) };
    let seat = |name: &str| {
        let level = name.trim().trim_start_matches("bot:").parse();
        level.map_or_else(|_| Seat::person(name), Seat::computer)
    };
    let seats: Vec<Seat> = match answer.as_str() {
        "" => vec![Seat::person(phrases::YOU), Seat::computer(Level::default())],
        names => names.split(',').map(seat).collect(),
    };
    let env = console.env;
    let mut position =
        Position::new(Arc::new(env.word_lists.tiles_of(env.word_list())?), seats.len());
    position.words = Some(env.word_list().to_owned());
    play(console, Table::start(env, Setup::new(seats, Some(0), &position, env.next_seed())?)?)
}
