//! Measures the engine beside other engines, on the same words and positions, taking turns in one
//! run. `docs/performance.md` has the commands and the figures.

mod calibration;
mod duel;
mod last_tile;
mod magpie;
mod ours;
mod rival;
mod wolges;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use tilery_crossword::{Position, Strength};
use tilery_lexicon::Lexicon;

use duel::{Duel, Opponent};
use magpie::Magpie;
use ours::Ours;
use rival::Rival;
use wolges::Wolges;

#[derive(Parser)]
struct Arguments {
    /// What to measure
    #[arg(default_values = ["games", "samples", "threads", "endgames"])]
    work: Vec<Work>,
    /// MAGPIE's binary
    #[arg(long, requires_all = ["magpie_data", "leaves"])]
    magpie: Option<PathBuf>,
    /// MAGPIE's data folder, with its layouts, letter distributions and win percentages
    #[arg(long)]
    magpie_data: Option<PathBuf>,
    /// The folder of wolges's binaries: buildlex, leave and endgame
    #[arg(long, requires = "leaves")]
    wolges: Option<PathBuf>,
    /// The leave values that the peers play with, as a .klv2 file
    #[arg(long)]
    leaves: Option<PathBuf>,
    /// The duel's other side, in place of MAGPIE's static player: a command that answers each line of
    /// CGP with a move
    #[arg(long, value_name = "COMMAND")]
    rival: Option<String>,
    /// Drop a game when the rival is silent for this many seconds
    #[arg(long, default_value_t = 30.0)]
    patience: f64,
    /// Our side of the duel
    #[arg(long, default_value = "18")]
    level: Strength,
    /// Its seconds for a move
    #[arg(long, default_value_t = 0.2)]
    time: f64,
    /// The seed of the duel's first pair of games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many games the duel has
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// Stop after this many endgames of a set
    #[arg(long, default_value_t = 100)]
    endgames: usize,
    /// How many positions with one tile in the bag are tried
    #[arg(long, default_value_t = 200)]
    positions: usize,
    /// Cargo passes this to benchmarks
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Work {
    /// Static self-play on one thread
    Games,
    /// Two-ply simulation on one thread
    Samples,
    /// Our simulation on two threads against one
    Threads,
    /// The endgames with known values
    Endgames,
    /// 100 endgames from self-play, with 5 s for each
    HardEndgames,
    /// The champion's move with one tile in the bag, against a search of every move and draw
    LastTile,
    /// One of our levels against MAGPIE's static player, or against --rival
    Duel,
    /// Our win chances against the games that are really won
    Calibration,
}

/// An engine that can be timed, on one thread. A time leaves out its loading.
trait Contender {
    fn name(&self) -> &'static str;
    /// Plays itself.
    fn play(&mut self, games: u32, seed: u64) -> Result<Duration>;
    /// Simulates its ten best moves, if it can, and says how many samples it took.
    fn simulate(&mut self, position: &Position, samples: u64) -> Result<Option<(u64, Duration)>>;
    /// Gives the value of an endgame, if it proves it within `limit`.
    fn solve(&mut self, position: &Position, limit: Duration) -> Result<(Option<i32>, Duration)>;
}

const ROUNDS: u64 = 10;
const SAMPLES: u64 = 10_000;

fn main() -> Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let arguments = Arguments::parse();
    let scratch = tempfile::tempdir()?;
    let (english, words) = (Lexicon::english(), scratch.path().join("words.txt"));
    let mut list = String::new();
    english.for_each_word(|word| list.extend([english.alphabet().word(word), "\n".to_owned()]));
    std::fs::write(&words, list)?;

    let leaves = arguments.leaves.map(std::fs::canonicalize).transpose()?.unwrap_or_default();
    let start = |(binary, data): (PathBuf, PathBuf)| Magpie::start(&binary, &data, &leaves, &words);
    let mut magpie = arguments.magpie.zip(arguments.magpie_data).map(start).transpose()?;
    let mut wolges =
        arguments.wolges.map(|at| Wolges::prepare(&at, &leaves, &words)).transpose()?;
    let patience = Duration::try_from_secs_f64(arguments.patience)?;
    let mut rival = arguments.rival.map(|command| Rival::new(&command, patience));
    let ours = Ours::on_threads(1)?;
    for work in arguments.work {
        let mut own = ours.clone();
        let mut all: Vec<&mut dyn Contender> = vec![&mut own];
        all.extend(magpie.iter_mut().map(|peer| peer as &mut dyn Contender));
        all.extend(wolges.iter_mut().map(|peer| peer as &mut dyn Contender));
        match work {
            Work::Games => games(&mut all)?,
            Work::Samples => samples(&mut all, &ours, SAMPLES)?,
            Work::Threads => {
                samples(&mut [&mut ours.clone(), &mut Ours::on_threads(2)?], &ours, 3 * SAMPLES)?;
            }
            Work::Endgames => {
                endgames(&mut all, &known_endgames(arguments.endgames)?, Duration::from_secs(10))?;
            }
            Work::HardEndgames => {
                endgames(&mut all, &ours.endgames(arguments.endgames)?, Duration::from_secs(5))?;
            }
            Work::LastTile => last_tile::run(&ours, arguments.positions)?,
            Work::Duel => {
                let opponent: &mut dyn Opponent = match &mut rival {
                    Some(rival) => rival,
                    None => magpie.as_mut().context("the duel needs --magpie or --rival")?,
                };
                let (strength, time) =
                    (arguments.level, Duration::try_from_secs_f64(arguments.time)?);
                let seeds = arguments.seed..arguments.seed + arguments.games.div_ceil(2).max(1);
                Duel { ours: &ours, strength, time, opponent }.run(seeds)?;
            }
            Work::Calibration => calibration::run(&ours)?,
        }
    }
    Ok(())
}

fn games(all: &mut [&mut dyn Contender]) -> Result<()> {
    const GAMES: u32 = 400;
    let mut totals = vec![(0, Duration::ZERO); all.len()];
    for seed in 1..=ROUNDS {
        for (contender, (games, time)) in all.iter_mut().zip(&mut totals) {
            *time += contender.play(GAMES, seed)?;
            *games += u64::from(GAMES);
        }
    }
    print_rates("Static self-play, games a second", all, &totals);
    Ok(())
}

fn samples(all: &mut [&mut dyn Contender], ours: &Ours, each: u64) -> Result<()> {
    let mut totals = vec![(0, Duration::ZERO); all.len()];
    for position in ours.middle_games(2 * ROUNDS)? {
        for (contender, (samples, time)) in all.iter_mut().zip(&mut totals) {
            let done = contender.simulate(&position, each)?.unwrap_or_default();
            (*samples, *time) = (*samples + done.0, *time + done.1);
        }
    }
    print_rates("Two-ply simulation, samples a second", all, &totals);
    Ok(())
}

fn print_rates(title: &str, all: &[&mut dyn Contender], totals: &[(u64, Duration)]) {
    let rate = |&(count, time): &(u64, Duration)| count as f64 / time.as_secs_f64();
    println!("{title}");
    for (contender, total) in all.iter().zip(totals).filter(|(_, total)| total.0 > 0) {
        let (rate, first) = (rate(total), rate(&totals[0]));
        let ratio = format!("{:.2}x the first, which is {:.2}x this", rate / first, first / rate);
        println!("  {:<18}{rate:>8.0}  {ratio}", contender.name());
    }
}

/// An endgame, with its value if that is known.
type Endgame = (Position, Option<i32>);

fn known_endgames(count: usize) -> Result<Vec<Endgame>> {
    let row = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        Ok((Position::from_cgp(fields[0], None)?, Some(fields[1].parse()?)))
    };
    include_str!("../../tests/data/endgames.tsv").lines().skip(1).take(count).map(row).collect()
}

/// Where no value is known, the first that is proven stands for it, and any other is reported.
fn endgames(all: &mut [&mut dyn Contender], endgames: &[Endgame], limit: Duration) -> Result<()> {
    let mut totals = vec![(0, 0, Duration::ZERO); all.len()];
    for (position, known) in endgames {
        let mut expected = *known;
        for (contender, (proven, other, time)) in all.iter_mut().zip(&mut totals) {
            let (value, took) = contender.solve(position, limit)?;
            *time += took;
            let Some(value) = value else { continue };
            *proven += 1;
            if value != *expected.get_or_insert(value) {
                *other += 1;
                println!("  {} gives {value}, not {expected:?}: {position}", contender.name());
            }
        }
    }
    println!("{} endgames, with {limit:?} for each", endgames.len());
    for (contender, (proven, other, time)) in all.iter().zip(totals) {
        let name = contender.name();
        println!("  {name:<18}{proven:>4} proven, {other} with another value, {time:.2?} in all");
    }
    Ok(())
}
