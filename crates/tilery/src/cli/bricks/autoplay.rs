//! `tilery bricks autoplay`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
use tilery_bricks::{Autopilot, Difficulty, LevelSet, Options, Outcome, PaddleKind};
use tilery_session::Services;
use tilery_session::wording::{count, plain, thousands};

use super::one_of;
use crate::text::Output;

/// Levels are played this many at a time, so that lines appear in order and without a long wait.
const BATCH: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files or folders; without any, the built-in levels
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How hard to play
    #[arg(long, default_value = "Normal", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, |difficulty| difficulty.spec().name))]
    difficulty: Difficulty,
    /// What to play with
    #[arg(long, default_value = "Classic", ignore_case = true)]
    #[arg(value_parser = one_of(PaddleKind::ALL, |paddle| paddle.spec().name))]
    paddle: PaddleKind,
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
}

pub fn run(arguments: &Arguments, services: &Services, out: &mut Output) -> Result<()> {
    let mut options = Options::default();
    (options.difficulty, options.paddle) = (arguments.difficulty, arguments.paddle);
    let pool = ThreadPoolBuilder::new().num_threads(services.jobs.threads()).build()?;
    let seed = services.seeds.fixed().unwrap_or(0);
    let mut outcomes = Vec::new();
    let mut play = |file: &str, set: &Arc<LevelSet>, out: &Output| -> Result<()> {
        for batch in Vec::from_iter(0..set.levels().len()).chunks(BATCH) {
            if !out.is_read() {
                break;
            }
            let try_level = |&level: &usize| Line::play(file, set, level, options, seed);
            for line in pool.install(|| batch.par_iter().map(try_level).collect::<Vec<_>>()) {
                out.answer(&line, || line.for_people())?;
                outcomes.push(line.outcome);
            }
        }
        Ok(())
    };
    if arguments.files.is_empty() {
        let campaign = LevelSet::campaign();
        play(campaign.name(), &campaign, out)?;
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
    fn play(
        file: &'a str,
        set: &'a Arc<LevelSet>,
        level: usize,
        options: Options,
        seed: u64,
    ) -> Self {
        let trial = Autopilot::try_level(set, level, options, seed);
        Self {
            file,
            level: level + 1,
            outcome: trial.outcome,
            game_seconds: (trial.seconds * 10.0).round() / 10.0,
            balls_lost: trial.lives_lost,
            name: &set.levels()[level].name,
            lightning: trial.lightning,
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
