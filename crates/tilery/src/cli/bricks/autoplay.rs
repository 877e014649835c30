//! `tilery bricks autoplay`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
use tilery_bricks::{
    Autopilot, Difficulty, Game, LevelSet, Options, Outcome, PaddleKind, Trial, World,
};
use tilery_session::Services;
use tilery_session::wording::{count, plain, thousands};

use super::one_of;
use crate::text::Output;

/// Levels are played this many at a time, so that lines appear in order and without a long wait.
const BATCH: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files or folders; without any, the classic levels
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play the levels of this world, or of all four
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = ["files", "endless"])]
    #[arg(value_parser = PossibleValuesParser::new(world_names()))]
    world: Option<String>,
    /// Play the first N levels of the endless run that --seed makes
    #[arg(long, value_name = "N", conflicts_with = "files")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=LevelSet::MAX_LEVELS as u64))]
    endless: Option<usize>,
    /// React late and misjudge, as a person does
    #[arg(long)]
    person: bool,
    /// How hard to play
    #[arg(long, default_value = "Normal", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, |difficulty| difficulty.spec().name))]
    difficulty: Difficulty,
    /// What to play with
    #[arg(long, default_value = "Classic", ignore_case = true)]
    #[arg(value_parser = one_of(PaddleKind::ALL, |paddle| paddle.spec().name))]
    paddle: PaddleKind,
}

fn world_names() -> impl Iterator<Item = &'static str> {
    World::ALL.iter().map(|world| world.spec().name).chain(["all"])
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    level: usize,
    outcome: Outcome,
    game_seconds: f64,
    balls_lost: u32,
    name: &'a str,
    lightning: u32,
    world: Option<&'static str>,
    score: u64,
    last_bricks_seconds: f64,
}

pub fn run(arguments: &Arguments, services: &Services, out: &mut Output) -> Result<()> {
    let mut options = Options::default();
    (options.difficulty, options.paddle) = (arguments.difficulty, arguments.paddle);
    let pool = ThreadPoolBuilder::new().num_threads(services.jobs.threads()).build()?;
    let seed = services.seeds.fixed().unwrap_or(0);
    let mut outcomes = Vec::new();
    let pilot =
        if arguments.person { Autopilot::like_a_person(seed) } else { Autopilot::default() };
    let world = arguments.world.as_deref().and_then(World::named);
    let mut play = |file: &str, set: &Arc<LevelSet>, out: &Output| -> Result<()> {
        let is_wanted = |&index: &usize| world.is_none() || set.levels()[index].world == world;
        for batch in Vec::from_iter((0..set.levels().len()).filter(is_wanted)).chunks(BATCH) {
            if !out.is_read() {
                break;
            }
            let try_level = |&level: &usize| {
                let trial =
                    pilot.clone().try_game(Game::new(Arc::clone(set), level, options, seed));
                Line::of(file, set, level, trial)
            };
            for line in pool.install(|| batch.par_iter().map(try_level).collect::<Vec<_>>()) {
                out.answer(&line, || line.for_people())?;
                outcomes.push(line.outcome);
            }
        }
        Ok(())
    };
    if arguments.files.is_empty() {
        let set = match (arguments.endless, &arguments.world) {
            (Some(levels), _) => Arc::new(LevelSet::endless(seed, levels)),
            (None, Some(_)) => LevelSet::worlds(),
            (None, None) => LevelSet::campaign(),
        };
        play(set.name(), &set, out)?;
    }
    for path in &arguments.files {
        match services.bricks.library.load(path) {
            Ok(loaded) => play(&path.display().to_string(), &loaded.set, out)?,
            Err(error) => out.refuse(error)?,
        }
    }
    let cleared = outcomes.iter().filter(|&&outcome| outcome == Outcome::Cleared).count();
    out.say(format!("Cleared {} of {}", thousands(cleared), count(outcomes.len(), "level")))
}

impl<'a> Line<'a> {
    fn of(file: &'a str, set: &'a LevelSet, level: usize, trial: Trial) -> Self {
        let to_tenths = |seconds: f64| (seconds * 10.0).round() / 10.0;
        Self {
            file,
            level: level + 1,
            outcome: trial.outcome,
            game_seconds: to_tenths(trial.seconds),
            balls_lost: trial.lives_lost,
            name: &set.levels()[level].name,
            lightning: trial.lightning,
            world: set.levels()[level].world.map(|world| world.spec().name),
            score: trial.score,
            last_bricks_seconds: to_tenths(trial.last_bricks_seconds),
        }
    }

    fn for_people(&self) -> String {
        let Self { file, level, game_seconds, name, .. } = self;
        let outcome = format!("{:?}", self.outcome).to_lowercase();
        let lost = format!("{} lost", count(self.balls_lost, "ball"));
        let line =
            format!("{file} {level:>3}  {outcome:7} {game_seconds:>6.1} s  {lost:12}  {name}");
        plain(line.trim_end())
    }
}
