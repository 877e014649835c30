//! The command line: its arguments, and a module for each group of commands.

mod bricks;
mod consent;
mod crossword;
mod data;
mod engine;
mod manual;
mod one_of;
mod profiles;
mod serve;
mod solo;
mod words;

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory, Parser, Subcommand};
use encoding_rs::Encoding;
use tilery_host::{HostForWindow, Opener};
use tilery_session::files::encoding;
use tilery_session::wording::plain;
use tilery_session::{Audience, Options, Services};
use tilery_window::Shell;

use crate::native_window::{self, WindowEnd};
use crate::text::{self, Console, Format, Output};

/// Three games for a window and a terminal: Solo, Crossword and Bricks.
///
/// Without a command, the window opens.
#[derive(Parser)]
#[command(name = "tilery", version, max_term_width = 100)]
struct Cli {
    /// Run the text menu in place of the window
    #[arg(long)]
    text: bool,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    everywhere: Everywhere,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
struct Everywhere {
    /// Keep games, settings and word lists in DIR
    #[arg(
        long,
        global = true,
        env = "TILERY_DATA_DIR",
        value_name = "DIR",
        hide_env_values = true
    )]
    data_dir: Option<PathBuf>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    json: bool,
    /// Use an imported word list
    #[arg(long = "words", id = "word_list", global = true, value_name = "NAME")]
    words: Option<String>,
    /// Read files in this encoding, such as utf-8, utf-16le or windows-1250
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding::named)]
    encoding: Option<&'static Encoding>,
    /// Search on at most N threads
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Make the run repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Use this person's games, statistics and settings
    #[arg(long, global = true, value_name = "NAME")]
    profile: Option<String>,
    /// Where the window listens once a game is shared [default: this computer's address, port 7878]
    #[arg(
        long,
        global = true,
        env = "TILERY_SHARE_AT",
        value_name = "ADDRESS:PORT",
        hide_short_help = true
    )]
    share_at: Option<SocketAddr>,
    #[command(flatten)]
    word_options: words::Options,
}

#[derive(Subcommand)]
enum Command {
    /// A word game for one
    Solo(solo::Arguments),
    /// The 15x15 tile game, for one to four players
    Crossword(crossword::Arguments),
    /// The brick-breaker
    Bricks(bricks::Arguments),
    /// Host games of Crossword for other devices, with no window
    Serve(serve::Arguments),
    /// Check, find, study, add and import words
    #[command(subcommand)]
    Words(words::Command),
    /// List, add and choose the people who play here
    #[command(subcommand)]
    Profiles(profiles::Command),
    /// Find, export or import everything that is saved
    #[command(subcommand)]
    Data(data::Command),
    /// Print completions for a shell
    Completions {
        /// The shell that is to read them
        shell: clap_complete::Shell,
    },
    /// Write a manual page for each command into a folder
    Manual {
        /// It is made if it is not there
        folder: PathBuf,
    },
}

pub fn run<T: Into<OsString> + Clone>(arguments: impl IntoIterator<Item = T>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(usage) => return explain(usage, &arguments),
    };
    let mut out = Output::new(if cli.everywhere.json { Format::Json } else { Format::ForPeople });
    let outcome = cli.everywhere.services().and_then(|(services, opener)| {
        out.pass_on(&services.warnings);
        let outcome = dispatch(cli, &services, &opener, &mut out);
        if let Some(host) = &services.host {
            host.stop();
        }
        services.database.close();
        outcome
    });
    out.finish(outcome)
}

/// Prints help, or what is wrong with the arguments.
fn explain(usage: clap::Error, arguments: &[OsString]) -> ExitCode {
    let status = ExitCode::from(usage.exit_code() as u8);
    // clap quotes an argument as it is, so it is asked again with ones that a terminal won't obey.
    let harmless = arguments.iter().map(|argument| plain(&argument.to_string_lossy()));
    Cli::try_parse_from(harmless).err().unwrap_or(usage).print().ok();
    status
}

fn dispatch(cli: Cli, services: &Services, opener: &Opener, out: &mut Output) -> Result<()> {
    match cli.command {
        None if cli.text => text::main_menu(&mut Console::new(services, out)),
        None => open_window(services, out, |_| {}, text::main_menu),
        Some(Command::Solo(arguments)) => solo::run(arguments, services, out),
        Some(Command::Crossword(arguments)) => crossword::run(arguments, services, out),
        Some(Command::Bricks(arguments)) => bricks::run(arguments, services, out),
        Some(Command::Serve(arguments)) => serve::run(arguments, opener, services, out),
        Some(Command::Words(command)) => words::run(command, services, out),
        Some(Command::Profiles(command)) => profiles::run(command, services, out),
        Some(Command::Data(command)) => data::run(command, services, out),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tilery", &mut script);
            out.raw(&script)
        }
        Some(Command::Manual { folder }) => {
            manual::run(Cli::command(), &folder, &services.files, out)
        }
    }
}

impl Everywhere {
    /// The run's own services, and the way for a host to get others like them.
    fn services(&self) -> Result<(Services, Opener)> {
        let data_folder = (self.data_dir.clone())
            .or_else(tilery_desktop::usual_data_folder)
            .context("there is no home folder to keep data in: name one with --data-dir")?;
        let threads = self.threads.map_or_else(tilery_desktop::processors, usize::from);
        let audience = match &self.profile {
            Some(name) => Audience::Person(name.clone()),
            None if self.json => Audience::Script,
            None => Audience::LastPerson,
        };
        let (words, word_options) = (self.words.clone(), self.word_options.into());
        let options =
            Options { words, seed: self.seed, encoding: self.encoding, audience, word_options };
        let make = tilery_desktop::services_maker(data_folder, threads);
        let mut services = make(options.clone());
        // Guests are people, so they get the host's family setting even under `--json`.
        let audience = self.profile.clone().map_or(Audience::LastPerson, Audience::Person);
        let for_guests = Options { audience, ..options };
        let opener =
            Opener { services: Arc::new(move || make(for_guests.clone())), warn: text::warn };
        services.host = Some(Rc::new(HostForWindow::new(opener.clone(), self.share_at)));
        Ok((services, opener))
    }
}

/// Opens the window, where `start` may open a screen. With no display, says so and runs `typed`.
fn open_window(
    services: &Services,
    out: &mut Output,
    start: impl FnOnce(&mut Shell),
    typed: impl FnOnce(&mut Console) -> Result<()>,
) -> Result<()> {
    match native_window::run(services, start)? {
        WindowEnd::Closed => Ok(()),
        WindowEnd::NeverOpened(reason) => {
            text::warn(&format!("{reason}, so Tilery runs in text mode"));
            typed(&mut Console::new(services, out))
        }
    }
}

/// `value` to that many decimal places, so that JSON shows no more.
fn rounded(value: impl Into<f64>, places: i32) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 10f64.powi(places)).round() / 10f64.powi(places) + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_arguments_clash() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_argument_has_help() {
        let mut commands = vec![Cli::command()];
        while let Some(command) = commands.pop() {
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{command} {}", argument.get_id());
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
