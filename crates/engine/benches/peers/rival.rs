//! Any program that answers each line of CGP with a line that holds its move, as GCG writes it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use tilery_crossword::{Move, Position};

use crate::duel::Opponent;

/// A position that any engine answers, which shows that it has loaded.
const GREETING: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0";
const LOADING: Duration = Duration::from_secs(60);

pub struct Rival {
    /// The program and its arguments.
    command: Vec<String>,
    /// How long it may be silent before the game is dropped.
    patience: Duration,
    running: Option<Running>,
}

struct Running {
    process: Child,
    answers: Receiver<String>,
}

impl Rival {
    pub fn new(command: &str, patience: Duration) -> Self {
        Self {
            command: command.split_whitespace().map(str::to_owned).collect(),
            patience,
            running: None,
        }
    }
}

impl Running {
    fn start(command: &[String]) -> Result<Self> {
        let (program, arguments) = command.split_first().context("--rival names no program")?;
        let mut command = Command::new(program);
        let process = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| format!("{program} does not start"))?;
        let (output, (sender, answers)) =
            (process.stdout.take().context("no pipe")?, mpsc::channel());
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut running = Self { process, answers };
        running.ask(GREETING, LOADING).with_context(|| format!("{program} does not answer"))?;
        Ok(running)
    }

    fn ask(&mut self, cgp: &str, patience: Duration) -> Option<String> {
        writeln!(self.process.stdin.as_mut()?, "{cgp}").ok()?;
        self.answers.recv_timeout(patience).ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Opponent for Rival {
    fn get_ready(&mut self) -> Result<()> {
        if self.running.is_none() {
            self.running = Some(Running::start(&self.command)?);
        }
        Ok(())
    }

    fn answer(&mut self, position: &Position) -> Result<Option<Move>> {
        let asked = self
            .running
            .as_mut()
            .and_then(|running| running.ask(&position.to_string(), self.patience));
        let Some(answer) = asked else {
            self.running = None;
            return Ok(None);
        };
        let mv = Move::parse(&answer, &position.board, position.tiles.alphabet());
        Ok(Some(mv.with_context(|| format!("the rival answered {answer:?} to {position}"))?))
    }
}
