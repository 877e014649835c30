//! `tilery crossword train`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_engine::{Engine, Training};
use tilery_session::Services;
use tilery_session::platform::FileKind;
use tilery_session::wording::{count, plain};

use crate::text::{Output, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// Go on until this many games have been played in all
    #[arg(long, value_name = "N", default_value_t = 30_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Start afresh instead of resuming
    #[arg(long)]
    restart: bool,
    /// Write the tables here, and leave those that the computer plays with alone
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Answer {
    games: u64,
    /// How many of those an earlier run played.
    resumed: u64,
    file: String,
}

pub fn run(
    arguments: &Arguments,
    engine: &Engine,
    services: &Services,
    out: &Output,
) -> Result<()> {
    let checkpoint = services.engines.training_path(engine);
    let earlier = if arguments.restart { None } else { resume(engine, &checkpoint)? };
    let mut training = earlier.unwrap_or_else(|| Training::new(engine, services.seeds.draw()));
    let resumed = training.games();
    let bar = progress_bar("Training", arguments.games).with_position(resumed);
    bar.reset_eta();
    while training.games() < arguments.games {
        training.play_round(arguments.games - training.games(), || bar.inc(1));
        services.files.write_with_folders(&checkpoint, FileKind::Cache, &training.to_bytes())?;
    }
    drop(bar);

    let file = arguments.out.clone().unwrap_or_else(|| services.engines.tables_path(engine));
    services.files.write_with_folders(&file, FileKind::Tables, &training.tables())?;
    let answer = Answer { games: training.games(), resumed, file: file.display().to_string() };
    out.answer(&answer, || {
        let learned =
            format!("Learned from {}: {}", count(answer.games, "game"), plain(&answer.file));
        match arguments.out {
            Some(_) => learned,
            None => {
                learned + "\nThe computer now plays with these tables. Delete the file to go back."
            }
        }
    })
}

fn resume(engine: &Engine, checkpoint: &Path) -> Result<Option<Training>> {
    let resume = || -> Result<_> {
        match fs::read(checkpoint) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(Training::resume(engine, &bytes?)?)),
        }
    };
    resume().with_context(|| format!("{} can't be resumed (try --restart)", checkpoint.display()))
}
