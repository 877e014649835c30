//! The commands of `tilery crossword` that ask the engine.

mod matches;
mod positions;
mod side;
mod simulate;
mod train;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tilery_crossword::{Layout, Strength};
use tilery_engine::{Engine, Limits};
use tilery_session::Services;
use tilery_session::crossword::phrases::list_caption;
use tilery_session::records::read_layout;
use tilery_session::wording::plain;
use tilery_tiles::TileSet;

use crate::text::Output;
use positions::Positions;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the best moves of a position, with their scores, leaves and equities
    Moves {
        #[command(flatten)]
        positions: Positions,
        /// How many moves to list
        #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
        top: u32,
        /// List every placement, then the exchanges and the pass
        #[arg(long, conflicts_with = "top")]
        all: bool,
    },
    /// Show the move that a computer player would make
    Best {
        #[command(flatten)]
        positions: Positions,
        /// How well it plays: beginner, casual, club, expert, champion, or a number from 1 to 20
        #[arg(long, default_value = "expert")]
        level: Strength,
        #[command(flatten)]
        known: Known,
        #[command(flatten)]
        effort: Effort,
    },
    /// Estimate the win chances of the best moves by playing them out
    Simulate {
        #[command(flatten)]
        positions: Positions,
        #[command(flatten)]
        plan: Plan,
        #[command(flatten)]
        known: Known,
        #[command(flatten)]
        effort: Effort,
    },
    /// Find the best play to the end, once the bag is empty
    Solve {
        #[command(flatten)]
        positions: Positions,
        /// Give up on a proof after this long, and show the best line so far
        #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
        time: Duration,
    },
    /// Play two levels against each other, in pairs of games on the same tiles
    Match(matches::Arguments),
    /// Learn leave values, win chances and the second ranking for a word list and tile set from self-play
    Train(train::Arguments),
}

#[derive(clap::Args)]
pub struct Effort {
    /// Think about a move for at most this long [default: 3, unless --samples is given]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Simulate at most N samples a move; with --seed, the result is then repeatable
    #[arg(long, value_name = "N")]
    samples: Option<u64>,
}

#[derive(clap::Args)]
pub struct Plan {
    /// How many moves to compare
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=100))]
    top: u8,
    /// Compare just these, each with as many samples; give it once for each move
    #[arg(long = "move", value_name = "MOVE", conflicts_with = "top", allow_hyphen_values = true)]
    moves: Vec<String>,
    /// Play N turns after each move [default: one for each player]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=20))]
    plies: Option<u8>,
    /// Also show each move's likeliest replies
    #[arg(long)]
    replies: bool,
}

#[derive(clap::Args, Default)]
pub struct Known {
    /// Tiles that the next player is known to hold; ? is a blank
    #[arg(long, value_name = "TILES")]
    known: Option<String>,
}

#[derive(clap::Args)]
pub struct BoardOption {
    /// Use the premium squares of a file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

pub fn run(
    command: Command,
    tiles: Option<&TileSet>,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    match command {
        Command::Moves { positions, top, all } => {
            let top = (!all).then_some(top as usize);
            positions.answer(tiles, &Known::default(), services, out, |question, out| {
                question.moves(top, out)
            })
        }
        Command::Best { positions, level, known, effort } => {
            let limits = effort.limits(services);
            positions.answer(tiles, &known, services, out, |question, out| {
                question.best(level, &limits, out)
            })
        }
        Command::Simulate { positions, plan, known, effort } => {
            let limits = effort.limits(services);
            positions.answer(tiles, &known, services, out, |question, out| {
                question.simulate(&plan, &limits, out)
            })
        }
        Command::Solve { positions, time } => {
            positions.answer(tiles, &Known::default(), services, out, |question, out| {
                question.solve(time, out)
            })
        }
        Command::Match(arguments) => {
            matches::run(&arguments, &engine(tiles, services, out)?, services, out)
        }
        Command::Train(arguments) => {
            train::run(&arguments, &engine(tiles, services, out)?, services, out)
        }
    }
}

/// The engine for `--words` and `--tiles`, which are named before it is put to work.
fn engine(tiles: Option<&TileSet>, services: &Services, out: &Output) -> Result<Engine> {
    let words = services.word_lists.open_for_computers()?;
    let tiles = match tiles {
        Some(tiles) => tiles.clone(),
        None => services.word_lists.tiles_of(services.word_lists.usual_name())?,
    };
    let engine = services.engines.get_indexed(&words, &tiles);
    crate::text::print_warnings(&services.warnings);
    name_list(&engine, out)?;
    Ok(engine)
}

fn name_list(engine: &Engine, out: &Output) -> Result<()> {
    out.say(plain(&list_caption(engine)))
}

impl Effort {
    fn limits(&self, services: &Services) -> Limits {
        let mut limits = Limits::seeded(services.seeds.draw());
        (limits.time, limits.samples) = (self.time, self.samples);
        limits.or_usual_time()
    }
}

impl BoardOption {
    fn layout(&self, services: &Services) -> Result<Layout> {
        match &self.board {
            Some(path) => read_layout(&services.files, path),
            None => Ok(Layout::default()),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 3 or 0.5")
}
