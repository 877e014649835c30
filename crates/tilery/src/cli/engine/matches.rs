//! `tilery crossword match`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use serde::Serialize;
use tilery_crossword::Strength;
use tilery_engine::{Engine, Match};
use tilery_session::Services;
use tilery_session::records::read_starts;
use tilery_session::wording::{count, thousands};

use super::{BoardOption, Effort, side};
use crate::cli::rounded;
use crate::text::{Align, Columns, Output, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// One side: beginner, casual, club, expert, champion, or a number from 1 to 20
    #[arg(value_name = "LEVEL")]
    first: Strength,
    /// The other side
    #[arg(value_name = "LEVEL")]
    second: Strength,
    /// Change how the first side plays, if it is above expert: ranking=on|off, candidates=N, plies=N,
    /// inference=on|off, patience=ERRORS, solve=TILES|off, time=SECONDS, samples=N
    #[arg(long = "first", value_name = "OPTIONS", value_delimiter = ',')]
    first_options: Vec<String>,
    /// The same for the second side
    #[arg(long = "second", value_name = "OPTIONS", value_delimiter = ',')]
    second_options: Vec<String>,
    /// Start each pair of games from the next position of FILE, which has one in CGP on each line
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start from a close game, which expert has played until the bag holds N tiles or fewer
    #[arg(long, value_name = "N")]
    from_bag: Option<usize>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    games: u32,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    board: BoardOption,
}

#[derive(Serialize)]
struct Answer {
    games: u32,
    wins: [u32; 2],
    draws: u32,
    mean_score: [f64; 2],
    seconds: f64,
    /// Of the first side, with draws as halves.
    share: f64,
    interval: [f64; 2],
}

pub fn run(
    arguments: &Arguments,
    engine: &Engine,
    services: &Services,
    out: &Output,
) -> Result<()> {
    let levels = [arguments.first, arguments.second];
    let mut contest = Match::new(levels.map(Strength::nearest_level), arguments.games);
    contest.tactics = Some([
        side::tactics(arguments.first, &arguments.first_options).context("--first")?,
        side::tactics(arguments.second, &arguments.second_options).context("--second")?,
    ]);
    if let Some(path) = &arguments.from {
        contest.starts = read_starts(&services.files, path, engine.tiles())?;
    }
    contest.from_bag = arguments.from_bag;
    contest.layout = arguments.board.layout(services)?;
    contest.limits = arguments.effort.limits(services);
    let (bar, began) = (progress_bar("Playing", arguments.games.into()), Instant::now());
    let result = contest.play([engine; 2], || bar.inc(1));
    drop(bar);
    let answer = Answer {
        games: result.games,
        wins: result.wins,
        draws: result.draws,
        mean_score: result.mean_score.map(|score| rounded(score, 1)),
        seconds: rounded(began.elapsed().as_secs_f64(), 3),
        share: rounded(result.share, 4),
        interval: result.interval.map(|share| rounded(share, 4)),
    };
    out.answer(&answer, || {
        let headings =
            [("Level", Align::Left), ("Wins", Align::Right), ("Mean score", Align::Right)];
        let side = |side: usize| {
            let score = format!("{:.1}", result.mean_score[side]);
            [levels[side].to_string(), thousands(result.wins[side]), score]
        };
        let [low, high] = result.interval.map(|share| 100.0 * share);
        format!(
            "{}\n\n{}, with {}, in {:.1} s. The first side took {:.1}% \
             (95% confidence: {low:.1}% to {high:.1}%).",
            Columns::new(headings, [side(0), side(1)]),
            count(result.games, "game"),
            count(result.draws, "draw"),
            answer.seconds,
            100.0 * result.share,
        )
    })
}
