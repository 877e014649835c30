//! MAGPIE, driven through its line-by-line mode.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tilery_crossword::{Move, Position};

use crate::Contender;
use crate::duel::Opponent;

/// MAGPIE tells a list's language by the start of its name.
const LIST: &str = "NWLTILERY";
/// The deepest that it searches an endgame, which is to the end.
const PLIES: u32 = 25;

pub struct Magpie {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Magpie {
    /// Compiles `words` beside that file, and starts MAGPIE on them with its default settings.
    pub fn start(binary: &Path, data: &Path, leaves: &Path, words: &Path) -> Result<Self> {
        let (binary, folder) = (binary.canonicalize()?, words.with_file_name("magpie"));
        for kind in ["layouts", "letterdistributions", "strategy"] {
            fs::create_dir_all(folder.join("data").join(kind))?;
            for file in fs::read_dir(data.join(kind)).context("MAGPIE's data folder")? {
                let file = file?;
                fs::copy(file.path(), folder.join("data").join(kind).join(file.file_name()))?;
            }
        }
        let list = folder.join("data/lexica").join(LIST);
        fs::create_dir_all(folder.join("data/lexica"))?;
        fs::copy(words, list.with_extension("txt"))?;
        fs::copy(leaves, list.with_extension("klv2"))?;
        let magpie = |arguments: String| {
            let mut command = Command::new(&binary);
            command.current_dir(&folder).args(arguments.split(' ')).args(["-threads", "1"]);
            command
        };
        for conversion in ["text2kwg", "text2wordmap"] {
            let status = magpie(format!("convert {conversion} {LIST} english")).status()?;
            ensure!(status.success(), "MAGPIE's {conversion} failed");
        }
        let quiet = "-hr false -savesettings false -shprompt false -shwithmoves false";
        let mut command = magpie(format!("set -lex {LIST} -mode sync {quiet}"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("pipes")?;
        let mut magpie = Self { process, input, output: BufReader::new(output) };
        magpie.ask("set")?;
        Ok(magpie)
    }

    /// Runs commands, and returns what they print and how long they took. The version, which is
    /// asked for last, marks the end.
    fn ask(&mut self, commands: &str) -> Result<(String, Duration)> {
        let (mut answer, began) = (String::new(), Instant::now());
        self.input.write_all(format!("{commands}\nversion\n").as_bytes())?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.split('.').map(str::parse::<u32>).filter(Result::is_ok).count() == 3
                && !line.contains(' ')
            {
                return Ok((answer, began.elapsed()));
            }
            answer.extend([&line, "\n"]);
        }
        bail!("MAGPIE ended after {commands:?}")
    }
}

/// Its static player.
impl Opponent for Magpie {
    fn answer(&mut self, position: &Position) -> Result<Option<Move>> {
        // It counts an empty rack's tiles as in the bag, so it is given some. Its static player ignores
        // them, until the bag is empty and they are the true ones.
        let (view, mut position) = (position.view(), position.clone());
        position.hands[1].rack =
            Vec::from_iter(view.unseen.tiles().take(view.opponents[0].tiles)).into();
        let (answer, _) = self.ask(&format!("{}\ngenerate -numplays 1", load(&position)))?;
        let written = match answer.split_whitespace().collect::<Vec<_>>()[..] {
            ["1:", "(exch", tiles, ..] => format!("-{}", tiles.trim_end_matches(')')),
            ["1:", "pass" | "(Pass)", ..] => "-".to_owned(),
            ["1:", square, word, ..] => format!("{square} {word}"),
            _ => bail!("MAGPIE answered {answer:?} to {position}"),
        };
        Move::parse(&written, &position.board, position.tiles.alphabet()).context(answer).map(Some)
    }
}

/// The command that sets up `position`, without our options.
fn load(position: &Position) -> String {
    format!("cgp {}", position.to_string().split(' ').take(4).collect::<Vec<_>>().join(" "))
}

/// The word that follows `label` in `text`.
fn after<'a>(text: &'a str, label: &str) -> Result<&'a str> {
    let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word.with_context(|| format!("no {label} in {text:?}"))?.trim_end_matches([',', ')']))
}

impl Contender for Magpie {
    fn name(&self) -> &'static str {
        "MAGPIE"
    }

    fn play(&mut self, games: u32, seed: u64) -> Result<Duration> {
        let (answer, took) = self.ask(&format!("autoplay games {games} -seed {seed}"))?;
        ensure!(after(&answer, "autoplay games")? == games.to_string(), "MAGPIE: {answer}");
        Ok(took)
    }

    fn simulate(&mut self, position: &Position, samples: u64) -> Result<Option<(u64, Duration)>> {
        let simulate = format!("simulate -plies 2 -iterations {samples} -scondition none");
        let commands = format!("{}\ngenerate -numplays 10\n{simulate}", load(position));
        let (answer, took) = self.ask(&commands)?;
        Ok(Some((after(&answer, "Iters:")?.parse()?, took)))
    }

    fn solve(&mut self, position: &Position, limit: Duration) -> Result<(Option<i32>, Duration)> {
        // A table of 1% of the memory is about the size of ours, and is quicker to clear than the usual.
        let seconds = limit.as_secs_f64();
        let endgame = format!("endgame -eplies {PLIES} -ttfraction 0.01 -etlim {seconds}");
        let (answer, took) = self.ask(&format!("{}\n{endgame}", load(position)))?;
        if after(&answer, "depth:").ok() != Some(&PLIES.to_string()) || !answer.contains("finished")
        {
            return Ok((None, took));
        }
        // The line starts with a move, its score and the value; a pass has no score.
        let mut words = answer.lines().nth(2).unwrap_or_default().split_whitespace();
        let is_pass = words.next().is_some_and(|word| word.to_lowercase().contains("pass"));
        let mut numbers = words.filter_map(|word| word.parse::<i32>().ok());
        let value = numbers.nth(usize::from(!is_pass)).with_context(|| answer.clone())?;
        Ok((Some(value), took))
    }
}

impl Drop for Magpie {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
