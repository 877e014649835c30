//! wolges, which is a program for each task.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tilery_crossword::Position;

use crate::Contender;

pub struct Wolges {
    binaries: PathBuf,
    leaves: PathBuf,
    graph: PathBuf,
}

impl Wolges {
    /// Compiles `words` beside that file.
    pub fn prepare(binaries: &Path, leaves: &Path, words: &Path) -> Result<Self> {
        let (binaries, graph) = (binaries.canonicalize()?, words.with_extension("kwg"));
        let wolges = Self { binaries, leaves: leaves.to_owned(), graph };
        let status =
            wolges.command("buildlex").arg("english-kwg").args([words, &wolges.graph]).status();
        ensure!(status?.success(), "wolges's buildlex failed");
        Ok(wolges)
    }

    fn command(&self, binary: &str) -> Command {
        let mut command = Command::new(self.binaries.join(binary));
        command.env("WOLGES_THREADS", "1").stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn time_pairs(&self, pairs: u32, seed: u64) -> Result<Duration> {
        let mut command = self.command("leave");
        command.arg("english-compare").args([&self.graph, &self.leaves, &self.leaves]);
        let began = Instant::now();
        let status = command.args([pairs.to_string(), seed.to_string()]).status()?;
        ensure!(status.success(), "wolges's self-play failed");
        Ok(began.elapsed())
    }
}

impl Contender for Wolges {
    fn name(&self) -> &'static str {
        "wolges"
    }

    fn play(&mut self, games: u32, seed: u64) -> Result<Duration> {
        // One pair more, less a run of only that pair, takes off the loading.
        Ok(self.time_pairs(games / 2 + 1, seed)?.saturating_sub(self.time_pairs(1, seed)?))
    }

    fn simulate(&mut self, _: &Position, _: u64) -> Result<Option<(u64, Duration)>> {
        Ok(None)
    }

    fn solve(&mut self, position: &Position, limit: Duration) -> Result<(Option<i32>, Duration)> {
        let (cgp, report) = (position.to_string(), self.graph.with_extension("out"));
        let board = cgp.split(' ').next().unwrap_or_default();
        let rack = position.tiles.alphabet().write_tiles(&position.hands[0].rack);
        let mut command = self.command("endgame");
        command.arg("english").arg(&self.graph).args([board, &rack]).stdout(File::create(&report)?);
        let (began, mut process) = (Instant::now(), command.spawn()?);
        while process.try_wait()?.is_none() {
            if began.elapsed() > limit {
                process.kill()?;
                process.wait()?;
                return Ok((None, limit));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        let (took, report) = (began.elapsed(), fs::read_to_string(report)?);
        let value = report.lines().last().and_then(|line| line.rsplit_once("= "));
        Ok((Some(value.with_context(|| format!("wolges: {report}"))?.1.parse()?), took))
    }
}
