//! What commands print: for people, or one JSON object a line.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tilery_session::Warnings;
use tilery_session::wording::plain;

/// Whom the output is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    ForPeople,
    Json,
}

/// Standard output, and whether anything was refused. Each call is flushed before it returns.
///
/// Text for people may carry styles, which are dropped off a terminal and under `NO_COLOR`. So
/// users' own text must go through [`plain`] first.
///
/// Once the reader has closed the pipe, as `head` does, printing does nothing and the command goes on,
/// so that its work is finished and its status is true.
pub struct Output {
    format: Format,
    refused: bool,
    is_read: Cell<bool>,
    /// The session's, which are printed before whatever comes next.
    warnings: Warnings,
}

impl Output {
    pub fn new(format: Format) -> Self {
        Self { format, refused: false, is_read: Cell::new(true), warnings: Warnings::default() }
    }

    /// Prints `warnings` from now on, as they arise.
    pub fn pass_on(&mut self, warnings: &Warnings) {
        self.warnings = warnings.clone();
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    /// Whether anyone still reads. Long work whose only result is its output can stop if not.
    pub fn is_read(&self) -> bool {
        self.is_read.get()
    }

    /// Prints one answer: `json` under `--json`, and otherwise what `for_people` gives.
    pub fn answer(&self, json: &impl Serialize, for_people: impl FnOnce() -> String) -> Result<()> {
        self.answers([json], for_people)
    }

    /// Prints a JSON line for each of `rows`, or one text for them all.
    pub fn answers<T: Serialize>(
        &self,
        rows: impl IntoIterator<Item = T>,
        for_people: impl FnOnce() -> String,
    ) -> Result<()> {
        if !self.is_json() {
            return self.say(for_people());
        }
        let mut lines = Vec::new();
        for row in rows {
            serde_json::to_writer(&mut lines, &row)?;
            lines.push(b'\n');
        }
        self.raw(&lines)
    }

    /// Prints a line or more for people, and nothing under `--json`.
    pub fn say(&self, text: impl Display) -> Result<()> {
        if self.is_json() {
            return Ok(());
        }
        self.print(anstream::stdout(), format!("{text}\n").as_bytes())
    }

    /// Prints bytes as they are.
    pub fn raw(&self, bytes: &[u8]) -> Result<()> {
        self.print(io::stdout().lock(), bytes)
    }

    fn print(&self, mut stdout: impl Write, bytes: &[u8]) -> Result<()> {
        print_warnings(&self.warnings);
        match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_read.set(false),
            printed => printed?,
        }
        Ok(())
    }

    /// Reports one bad input in place of its answer. The command goes on, and exits with 1.
    pub fn refuse(&mut self, error: impl Display) -> Result<()> {
        print_warnings(&self.warnings);
        self.refused = true;
        let message = format!("{error:#}");
        if self.is_json() && self.is_read() {
            return self.answer(&serde_json::json!({ "error": message }), String::new);
        }
        warn(&message);
        Ok(())
    }

    /// Makes the command exit with 1, where its answer already says why.
    pub fn fail_quietly(&mut self) {
        self.refused = true;
    }

    /// Reports how the command ended, and gives its exit status.
    pub fn finish(mut self, result: Result<()>) -> ExitCode {
        print_warnings(&self.warnings);
        if let Err(error) = result {
            // There is nowhere left to report a failure to report.
            self.refuse(error).ok();
        }
        ExitCode::from(u8::from(self.refused))
    }
}

/// Prints those that are waiting, on standard error.
pub fn print_warnings(warnings: &Warnings) {
    for warning in warnings.take() {
        warn(&warning);
    }
}

/// Prints one line on standard error.
pub fn warn(message: &str) {
    writeln!(io::stderr(), "tilery: {}", plain(message)).ok();
}

/// `text` in bold, where the output shows styles.
pub fn bold(text: impl Display) -> String {
    let style = anstyle::Style::new().bold();
    format!("{style}{text}{style:#}")
}

/// A bar of `steps` on standard error, which shows only on a terminal and vanishes when dropped.
pub fn progress_bar(doing: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%  {eta} left");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is well formed"))
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
