//! `tilery crossword train`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tilery_engine::{Damaged, Engine, RankingTraining, Training};
use tilery_session::Services;
use tilery_session::platform::FileKind;
use tilery_session::wording::{count, plain};

use crate::text::{Output, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// Learn leave values and win chances until this many games have been played in all; 0 keeps them
    #[arg(long, value_name = "N", default_value_t = 30_000)]
    games: u64,
    /// Then learn the second ranking, until this many more have been [default: as many as --games]
    #[arg(long, value_name = "N")]
    ranking_games: Option<u64>,
    /// Learn the second ranking from nothing, and not from the one in use
    #[arg(long)]
    from_nothing: bool,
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
    let ranking_games = arguments.ranking_games.unwrap_or(arguments.games);
    ensure!(arguments.games > 0 || ranking_games > 0, "with --games 0, give some --ranking-games");
    let (mut engine, mut games, mut resumed) = (engine.clone(), 0, 0);
    if arguments.games > 0 {
        let training;
        (training, resumed) = learn_tables(arguments, &engine, services)?;
        (engine, games) = (engine.with_tables(&training.tables())?, training.games());
    }
    let tables = learn_ranking(arguments, ranking_games, &engine, services)?.tables();
    let file = arguments.out.clone().unwrap_or_else(|| services.engines.tables_path(&engine));
    services.files.write_with_folders(&file, FileKind::Tables, &tables)?;
    let answer = Answer { games, resumed, file: file.display().to_string() };
    out.answer(&answer, || {
        let learned = format!(
            "Learned from {}: {}",
            count(answer.games + ranking_games, "game"),
            plain(&answer.file)
        );
        match arguments.out {
            Some(_) => learned,
            None => {
                learned + "\nThe computer now plays with these tables. Delete the file to go back."
            }
        }
    })
}

/// Also returns how many games an earlier run had played.
fn learn_tables(
    arguments: &Arguments,
    engine: &Engine,
    services: &Services,
) -> Result<(Training, u64)> {
    let checkpoint = services.engines.training_path(engine);
    let earlier = resume(arguments, &checkpoint, |bytes| Training::resume(engine, bytes))?;
    let mut training = earlier.unwrap_or_else(|| Training::new(engine, services.seeds.draw()));
    let resumed = training.games();
    let bar = progress_bar("Learning leaves", arguments.games).with_position(resumed);
    bar.reset_eta();
    while training.games() < arguments.games {
        training.play_round(arguments.games - training.games(), || bar.inc(1));
        services.files.write_with_folders(&checkpoint, FileKind::Cache, &training.to_bytes())?;
    }
    Ok((training, resumed))
}

fn learn_ranking(
    arguments: &Arguments,
    games: u64,
    engine: &Engine,
    services: &Services,
) -> Result<RankingTraining> {
    let checkpoint = services.engines.ranking_training_path(engine);
    let earlier = resume(arguments, &checkpoint, |bytes| RankingTraining::resume(engine, bytes))?;
    let start =
        if arguments.from_nothing { RankingTraining::from_nothing } else { RankingTraining::new };
    let mut training = earlier.unwrap_or_else(|| start(engine, services.seeds.draw()));
    let bar = progress_bar("Learning the ranking", games).with_position(training.games());
    bar.reset_eta();
    while training.games() < games {
        training.play_round(games - training.games(), || bar.inc(1));
        services.files.write_with_folders(&checkpoint, FileKind::Cache, &training.to_bytes())?;
    }
    Ok(training)
}

/// What an earlier run saved at `checkpoint`, if it is to be resumed.
fn resume<T>(
    arguments: &Arguments,
    checkpoint: &Path,
    read: impl Fn(&[u8]) -> Result<T, Damaged>,
) -> Result<Option<T>> {
    let resume = || -> Result<_> {
        match fs::read(checkpoint) {
            _ if arguments.restart => Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(read(&bytes?)?)),
        }
    };
    resume().with_context(|| format!("{} can't be resumed (try --restart)", checkpoint.display()))
}
