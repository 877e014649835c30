//! `tilery crossword play`.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilery_crossword::{
    ChallengeRule, Clock, Game, Hand, Level, Position, Seat, Setup, Style, UnknownChoice,
};
use tilery_session::crossword::Table;
use tilery_session::env::Env;
use tilery_session::records::read_layout;
use tilery_session::wording::crossword as phrases;
use tilery_store::crossword::{GameId, SavedGame};
use tilery_tiles::TileSet;
use tilery_window as window;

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
    /// Seat a player, in playing order. bot:LEVEL is a computer: beginner, casual, club, expert or
    /// champion [default: You and bot:casual]
    #[arg(long = "player", value_name = "NAME", value_parser = seat)]
    players: Vec<Seat>,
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

fn seat(text: &str) -> Result<Seat, UnknownChoice> {
    match text.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("bot")) {
        Some((_, level)) => level.parse().map(Seat::computer),
        None => Ok(Seat::person(text)),
    }
}

pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = UnknownChoice> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}

pub fn run(
    arguments: &Arguments,
    tiles: Option<&TileSet>,
    env: &Env,
    out: &mut Output,
) -> Result<()> {
    let table = match arguments.game {
        Some(id) => Table::resume(env, env.store()?.crossword_game(GameId(id))?)?,
        None => resume_or_start(arguments, tiles, env)?,
    };
    if arguments.text || out.is_json() {
        return text::crossword::play(&mut Console::new(env, out), table);
    }
    let id = table.id();
    let typed = |console: &mut Console| text::crossword::play(console, table);
    crate::cli::open_window(env, out, |shell| window::crossword::open_game(shell, id), typed)
}

fn resume_or_start(arguments: &Arguments, tiles: Option<&TileSet>, env: &Env) -> Result<Table> {
    let options = &arguments.options;
    let opening = options.opening(tiles, env)?;
    let saved =
        if arguments.new { None } else { options.game_in_progress(&opening, tiles, env)? };
    match saved {
        Some(saved) => Table::resume(env, saved),
        None => Table::start(env, opening.setup(env.next_seed())?),
    }
}

/// The game that the options ask for, before its deal. It is read once, and so warns once.
struct Opening {
    seats: Vec<Seat>,
    position: Position,
}

impl Opening {
    fn setup(&self, seed: u64) -> Result<Setup> {
        Ok(Setup::new(self.seats.clone(), Some(0), &self.position, seed)?)
    }
}

impl Options {
    fn opening(&self, tiles: Option<&TileSet>, env: &Env) -> Result<Opening> {
        let mut position = self.position(tiles, env)?;
        position.rules.style = self.rules.unwrap_or_default();
        position.rules.challenge = self.challenge.unwrap_or(position.rules.challenge);
        position.rules.clock = self.clock.map(Clock::new).or(position.rules.clock);
        if let Some(path) = &self.board {
            position.layout = read_layout(&env.files, path)?;
        }
        let mut seats = self.players.clone();
        if seats.is_empty() {
            seats.push(Seat::person(phrases::YOU));
            seats.resize(position.hands.len(), Seat::computer(Level::default()));
        }
        let dropped = position.hands.get(seats.len()..).unwrap_or_default();
        ensure!(
            dropped.iter().all(|hand| hand.rack.is_empty() && hand.score == 0),
            "the position is for {} players, and --player seats only {}",
            position.hands.len(),
            seats.len()
        );
        position.hands.resize_with(seats.len(), Hand::default);
        Ok(Opening { seats, position })
    }

    /// The first position, with its tiles and its word list.
    fn position(&self, tiles: Option<&TileSet>, env: &Env) -> Result<Position> {
        let Some(cgp) = &self.position else {
            let tiles =
                tiles.cloned().map_or_else(|| env.word_lists.tiles_of(env.word_list()), Ok)?;
            let mut position = Position::new(Arc::new(tiles), 2);
            position.words = Some(env.word_list().to_owned());
            return Ok(position);
        };
        let imported =
            tilery_session::word_lists::PositionReader::new(tiles, &env.word_lists).read(cgp)?;
        imported.warnings.iter().for_each(|warning| text::warn(warning));
        Ok(imported.position)
    }

    /// The latest game in progress that agrees with every option given.
    fn game_in_progress(
        &self,
        opening: &Opening,
        tiles: Option<&TileSet>,
        env: &Env,
    ) -> Result<Option<SavedGame>> {
        let store = env.store()?;
        for listed in store.crossword_games()?.iter().take_while(|game| game.on_turn.is_some()) {
            match store.crossword_game(listed.id) {
                Ok(saved) if self.describe(saved.game().setup(), opening, tiles, env)? => {
                    return Ok(Some(saved));
                }
                Ok(_) => {}
                Err(error) => text::warn(&format!("game {} is passed over: {error}", listed.id.0)),
            }
        }
        Ok(None)
    }

    fn describe(
        &self,
        saved: &Setup,
        opening: &Opening,
        tiles: Option<&TileSet>,
        env: &Env,
    ) -> Result<bool> {
        let asked = opening.setup(saved.seed())?;
        let dealt = |setup: &Setup| {
            Game::new(setup.clone()).map(|game| (game.board().clone(), game.racks().to_vec()))
        };
        let agreements = [
            self.players.is_empty() || asked.seats() == saved.seats(),
            self.position.is_none() || dealt(&asked) == dealt(saved),
            self.rules.is_none_or(|style| style == saved.rules().style),
            self.challenge.is_none_or(|rule| rule == saved.rules().challenge),
            self.clock.is_none() || asked.rules().clock == saved.rules().clock,
            self.board.is_none() || asked.layout() == saved.layout(),
            tiles.is_none() || asked.tiles() == saved.tiles(),
            env.word_lists.asked_for().is_none_or(|name| name.eq_ignore_ascii_case(saved.words())),
        ];
        Ok(!agreements.contains(&false))
    }
}
