//! `tilery bricks`.

mod autoplay;
mod check;
mod scores;

use std::path::PathBuf;

use anyhow::Result;
use tilery_session::Services;
use tilery_window::{self as window, Shell};

use crate::text::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, or a folder of them, to play
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Read level files or folders, and count what is in them
    Check {
        /// Tilery's own, or those of LBreakout2 and LBreakoutHD
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Let the autopilot play each level, with no window and at full speed
    Autoplay(autoplay::Arguments),
    /// Print the high scores
    Scores(scores::Arguments),
}

pub fn run(
    Arguments { file, command }: Arguments,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    let bricks = &services.bricks;
    match command {
        Some(Command::Check { files }) => check::run(&files, &bricks.library, out),
        Some(Command::Autoplay(arguments)) => autoplay::run(&arguments, services, out),
        Some(Command::Scores(arguments)) => scores::run(&arguments, &bricks.high_scores, out),
        None => {
            let loaded = file.as_deref().map(|path| bricks.library.load(path)).transpose()?;
            let start = |shell: &mut Shell| window::bricks::open(shell, loaded);
            super::open_window(services, out, start, |console| {
                console.out.say("Bricks needs a window, but the word games can be typed.")?;
                text::main_menu(console)
            })
        }
    }
}

/// Parses the name of one of `all`, in any case.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl clap::builder::TypedValueParser<Value = T> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};

    PossibleValuesParser::new(all.iter().map(|&item| name(item))).try_map(move |given| {
        let found = all.iter().find(|&&item| name(item).eq_ignore_ascii_case(&given));
        found.copied().ok_or("it is not in the list")
    })
}
