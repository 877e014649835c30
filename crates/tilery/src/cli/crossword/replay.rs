//! `tilery crossword replay`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;
use tilery_crossword::{Imported, Warning};
use tilery_session::Services;
use tilery_session::records::read_record;
use tilery_session::wording::{count, plain};
use tilery_tiles::TileSet;

use crate::text::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The records, in GCG
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the one record given again, in UTF-8 and in standard form
    #[arg(long, value_name = "OUT.gcg")]
    export: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    file: String,
    players: Vec<Player<'a>>,
    events: usize,
    warnings: &'a [Warning],
    tiles: &'a str,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    score: i32,
    full_name: &'a str,
}

pub fn run(
    Arguments { files, export }: &Arguments,
    tiles: Option<&TileSet>,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    ensure!(export.is_none() || files.len() == 1, "--export takes one record at a time");
    for path in files {
        let read = || -> Result<Imported> {
            let imported = read_record(&services.files, &services.word_lists, path, tiles)?;
            if let Some(target) = export {
                super::export(target, &imported.record, &services.files)?;
            }
            Ok(imported)
        };
        match read() {
            Ok(imported) => report(path, &imported, out)?,
            Err(error) => out.refuse(error)?,
        }
    }
    Ok(())
}

fn report(path: &Path, Imported { record, warnings, .. }: &Imported, out: &Output) -> Result<()> {
    let players = record.players.iter().zip(record.scores());
    let report = Report {
        file: path.display().to_string(),
        players: players
            .map(|(p, score)| Player { name: p.name(), score, full_name: &p.full_name })
            .collect(),
        events: record.entries.len(),
        warnings,
        tiles: record.start.tiles.name(),
    };
    out.answer(&report, || {
        let scores: Vec<_> =
            report.players.iter().map(|p| format!("{} {}", p.name, p.score)).collect();
        let (events, tiles) = (count(report.events, "event"), report.tiles);
        plain(&format!("{}: {} ({events}, {tiles} tiles)", report.file, scores.join(", ")))
    })?;
    if !out.is_json() {
        super::print_warnings(path, warnings);
    }
    Ok(())
}
