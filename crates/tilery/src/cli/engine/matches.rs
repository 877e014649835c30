//! `tilery crossword match`.

use std::time::Instant;

use anyhow::Result;
use serde::Serialize;
use tilery_crossword::Level;
use tilery_engine::{Engine, Match};
use tilery_session::Services;
use tilery_session::wording::{count, thousands};

use super::{BoardOption, Effort, one_of, rounded};
use crate::text::{Align, Columns, Output, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// One side
    #[arg(value_name = "LEVEL", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    first: Level,
    /// The other side
    #[arg(value_name = "LEVEL", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    second: Level,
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
    let mut contest = Match::new([arguments.first, arguments.second], arguments.games);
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
            [contest.levels[side].to_string(), thousands(result.wins[side]), score]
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
