//! `tilery data`: where everything is saved, and moving it to another computer.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tilery_session::Services;
use tilery_session::wording::plain;

use crate::text::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the data folder
    Path,
    /// Write games, settings, statistics, word lists and levels to one file
    Export {
        /// Where to write it
        file: PathBuf,
    },
    /// Replace the data with an export or a backup; what was there is kept beside it
    Import {
        /// What `data export` wrote, or one of the data folder's backups
        file: PathBuf,
    },
}

pub fn run(command: Command, services: &Services, out: &mut Output) -> Result<()> {
    match command {
        Command::Path => {
            let path = std::path::absolute(services.files.data_folder())?.display().to_string();
            out.answer(&json!({ "path": path }), || plain(&path))
        }
        Command::Export { file } => {
            services.database.export(&file)?;
            let file = file.display().to_string();
            out.answer(&json!({ "exported": file }), || plain(&format!("Everything is in {file}.")))
        }
        Command::Import { file } => {
            let kept = services.database.import(&file)?.display().to_string();
            let file = file.display().to_string();
            out.answer(&json!({ "imported": file, "previous": kept }), || {
                plain(&format!("Imported {file}. What was here before is kept in {kept}."))
            })
        }
    }
}
