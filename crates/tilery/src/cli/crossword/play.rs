//! `tilery crossword play`.

use std::path::PathBuf;

use anyhow::Result;
use tilery_crossword::{ChallengeRule, Clock, Style};
use tilery_session::Services;
use tilery_session::crossword::{Computer, GameId, GameOptions, IfInProgress, Sitter};
use tilery_session::records::read_layout;
use tilery_session::word_lists::PositionReader;
use tilery_tiles::TileSet;
use tilery_window as window;

use crate::cli::one_of::one_of;
use crate::text::{self, Console, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Play by typing, in place of the window
    #[arg(long)]
    text: bool,
    /// Start a new game; those in progress are kept
    #[arg(long)]
    new: bool,
    /// Go on with this game of `crossword games`
    #[arg(long, value_name = "ID", conflicts_with_all = ["new", "Options"])]
    game: Option<i64>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
struct Options {
    /// Seat a player, in playing order. bot:LEVEL is a computer: beginner, casual, club, expert,
    /// champion, a number from 1 to 20, or match for the level that suits you [default: You and bot:casual]
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<Sitter>,
    /// Begin at this position, with the first player on turn
    #[arg(long, value_name = "CGP")]
    position: Option<String>,
    /// How the end is counted [default: home]
    #[arg(long, ignore_case = true, value_parser = one_of(Style::ALL, Style::name))]
    rules: Option<Style>,
    /// What becomes of invalid words [default: void]
    #[arg(long, ignore_case = true, value_parser = one_of(ChallengeRule::ALL, ChallengeRule::name))]
    challenge: Option<ChallengeRule>,
    /// Give each player this much time; each started minute over costs 10 points
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u16).range(1..=999))]
    clock: Option<u16>,
    /// Use the premium squares in this file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
}

pub fn run(
    arguments: &Arguments,
    tiles: Option<&TileSet>,
    services: &Services,
    out: &mut Output,
) -> Result<()> {
    let session = if let Some(id) = arguments.game {
        services.crossword.resume(GameId(id))?
    } else {
        let options = arguments.options.read(tiles, services)?;
        let if_in_progress =
            if arguments.new { IfInProgress::StartAnother } else { IfInProgress::Resume };
        services.crossword.game_with(&options, if_in_progress, text::warn)?
    };
    if arguments.text || out.is_json() {
        return text::crossword::play(&mut Console::new(services, out), session);
    }
    let id = session.id();
    let typed = |console: &mut Console| text::crossword::play(console, session);
    crate::cli::open_window(services, out, |shell| window::crossword::open_game(shell, id), typed)
}

impl Options {
    /// Reads the position and the board's file, and prints what is odd about them or the players.
    fn read(&self, tiles: Option<&TileSet>, services: &Services) -> Result<GameOptions> {
        for sitter in &self.players {
            if let Sitter::Person(name) = sitter
                && let Ok(computer) = name.parse::<Computer>()
            {
                text::warn(&format!(
                    "{name} is seated as a person. The computer is bot:{computer}"
                ));
            }
        }
        let mut options = GameOptions {
            seats: services.crossword.seats_for(&self.players)?,
            tiles: tiles.cloned(),
            style: self.rules,
            challenge: self.challenge,
            clock: self.clock.map(Clock::new),
            ..GameOptions::default()
        };
        if let Some(cgp) = &self.position {
            let imported = PositionReader::new(tiles, &services.word_lists).read(cgp)?;
            for warning in &imported.warnings {
                text::warn(warning);
            }
            options.position = Some(imported.position);
        }
        if let Some(path) = &self.board {
            options.layout = Some(read_layout(&services.files, path)?);
        }
        Ok(options)
    }
}
