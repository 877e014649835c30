//! `tilery crossword`.

mod delete;
mod history;
mod play;
mod replay;
mod review;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tilery_crossword::{Record, Warning};
use tilery_session::Services;
use tilery_session::crossword::GameId;
use tilery_session::files::Files;
use tilery_session::records::write_record;
use tilery_session::wording::plain;
use tilery_window as window;

use crate::text::crossword::lists;
use crate::text::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Use the tile set of a language, or your own from a file
    #[arg(long, global = true, value_name = "LANGUAGE|FILE")]
    tiles: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Go on with the latest game that fits the options, or start one
    Play(play::Arguments),
    /// List the games in progress and the finished ones
    Games,
    /// List the games that were recorded or imported
    Sheets,
    /// Delete a game or a sheet
    Delete(delete::Arguments),
    /// List each player's record, average and best play
    Players,
    /// Write a saved game as GCG
    Export {
        /// Where to write it
        #[arg(value_name = "OUT.gcg")]
        file: PathBuf,
        /// Its number in `crossword games`, if it is not the one played last
        #[arg(long, value_name = "ID")]
        game: Option<i64>,
    },
    /// Read GCG records, and check their scores against the board
    Replay(replay::Arguments),
    /// Compare each turn of a game with the best move
    Review(review::Arguments),
    /// Show a player's games over time, with their rating and what they lose points to
    Progress(history::ProgressArguments),
    /// Import a folder of GCG records as your history
    Import(history::ImportArguments),
    #[command(flatten)]
    Engine(super::engine::Command),
}

pub fn run(
    Arguments { tiles, command }: Arguments,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    let tiles = tiles.as_deref().map(|name| services.files.tile_set(name)).transpose()?;
    match command {
        None => {
            let open = |shell: &mut window::Shell| window::crossword::open(shell, tiles);
            super::open_window(services, out, open, text::crossword::menu)
        }
        Some(Command::Play(arguments)) => play::run(&arguments, tiles.as_ref(), services, out),
        Some(Command::Games) => lists::games(&services.crossword, out),
        Some(Command::Sheets) => lists::sheets(&services.coach, out),
        Some(Command::Delete(arguments)) => delete::run(&arguments, services, out),
        Some(Command::Players) => lists::records(&services.crossword, out),
        Some(Command::Export { file, game }) => {
            let id = match game {
                Some(id) => GameId(id),
                None => services.crossword.latest()?.context("there is no game to export yet")?,
            };
            let record = services.coach.annotated(services.all_seeing.saved_record(id)?);
            export(&file, &record, &services.files)?;
            let answer = serde_json::json!({"game": id.0, "file": file.to_string_lossy()});
            out.answer(&answer, || plain(&format!("Wrote game {} to {}.", id.0, file.display())))
        }
        Some(Command::Review(arguments)) => review::run(&arguments, tiles.as_ref(), services, out),
        Some(Command::Progress(arguments)) => history::progress(&arguments, services, out),
        Some(Command::Import(arguments)) => history::import(&arguments, services, out),
        Some(Command::Replay(arguments)) => replay::run(&arguments, tiles.as_ref(), services, out),
        Some(Command::Engine(command)) => {
            super::engine::run(command, tiles.as_ref(), services, out)
        }
    }
}

/// Writes a record, and says what other programs won't make of it.
fn export(path: &Path, record: &Record, files: &Files) -> Result<()> {
    for caveat in write_record(files, path, record)? {
        text::warn(&caveat);
    }
    Ok(())
}

fn print_warnings(path: &Path, warnings: &[Warning]) {
    for Warning { line, message, .. } in warnings {
        text::warn(&format!("{}: line {line}: {message}", path.display()));
    }
}
