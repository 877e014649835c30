//! A game as the command line asks for it: each option is either given or left open.

use std::sync::Arc;

use anyhow::{Result, ensure};
use tilery_crossword::{ChallengeRule, Clock, Game, Hand, Layout, Position, Seat, Setup, Style};
use tilery_store::crossword::{GameSummary, SavedGame};
use tilery_tiles::TileSet;

use super::games::Crossword;
use super::seat::usual_seats;
use super::session::Session;
use crate::household::Household;

#[derive(Default)]
pub struct GameOptions {
    /// In playing order. With none, the player has computers against them.
    pub seats: Vec<Seat>,
    /// Where to begin, with its tiles and its word list settled.
    pub position: Option<Position>,
    pub tiles: Option<TileSet>,
    pub layout: Option<Layout>,
    /// Only how the end is counted. It brings no challenge rule and no clock with it.
    pub style: Option<Style>,
    pub challenge: Option<ChallengeRule>,
    pub clock: Option<Clock>,
    /// For a new game, in place of the run's word list and seed.
    pub words: Option<String>,
    pub seed: Option<u64>,
}

/// What to do about a game in progress that agrees with every option given.
#[derive(Clone, Copy, PartialEq)]
pub enum IfInProgress {
    Resume,
    StartAnother,
}

/// The game that the options ask for, before its deal.
struct Opening {
    seats: Vec<Seat>,
    position: Position,
}

impl Opening {
    fn deal(&self, seed: u64) -> Result<Setup> {
        Ok(Setup::new(self.seats.clone(), Some(0), &self.position, seed)?)
    }
}

impl Crossword {
    /// The game that `options` ask for. A damaged save that is passed over is told to `warn`.
    pub fn game_with(
        &self,
        options: &GameOptions,
        if_in_progress: IfInProgress,
        warn: impl FnMut(&str),
    ) -> Result<Session> {
        let opening = self.opening(options)?;
        if if_in_progress == IfInProgress::Resume
            && let Some(saved) = self.in_progress_with(options, &opening, warn)?
        {
            return self.load(saved);
        }
        self.start(opening.deal(options.seed.unwrap_or_else(|| self.supplies.seeds.draw()))?)
    }

    fn opening(&self, options: &GameOptions) -> Result<Opening> {
        let mut position = match &options.position {
            Some(position) => position.clone(),
            None => self.empty_board(options)?,
        };
        position.rules.style = options.style.unwrap_or_default();
        position.rules.challenge = options.challenge.unwrap_or(position.rules.challenge);
        position.rules.clock = options.clock.or(position.rules.clock);
        if let Some(layout) = &options.layout {
            position.layout = layout.clone();
        }
        let seats = match options.seats.as_slice() {
            [] => usual_seats(position.hands.len(), self.database.player_name().as_deref()),
            named => named.to_vec(),
        };
        let unseated = position.hands.get(seats.len()..).unwrap_or_default();
        ensure!(
            unseated.iter().all(|hand| hand.rack.is_empty() && hand.score == 0),
            "the position is for {} players, and --player seats only {}",
            position.hands.len(),
            seats.len()
        );
        position.hands.resize_with(seats.len(), Hand::default);
        Ok(Opening { seats, position })
    }

    /// For two, with the word list's own tiles unless others are given.
    fn empty_board(&self, options: &GameOptions) -> Result<Position> {
        let lists = &self.supplies.word_lists;
        let list = options.words.as_deref().unwrap_or(lists.usual_name());
        let tiles = match &options.tiles {
            Some(tiles) => tiles.clone(),
            None => lists.tiles_of(list)?,
        };
        let mut position = Position::new(Arc::new(tiles), 2);
        position.words = Some(list.to_owned());
        Ok(position)
    }

    fn in_progress_with(
        &self,
        options: &GameOptions,
        opening: &Opening,
        mut warn: impl FnMut(&str),
    ) -> Result<Option<SavedGame>> {
        let store = self.database.store()?;
        for listed in self.games()?.iter().take_while(|game| game.on_turn.is_some()) {
            if options.seats.is_empty() && self.is_another_persons(listed)? {
                continue;
            }
            match store.crossword_game(listed.id) {
                Ok(saved) if self.agrees(saved.game().setup(), options, opening)? => {
                    return Ok(Some(saved));
                }
                Ok(_) => {}
                Err(error) => warn(&format!("game {} is passed over: {error}", listed.id.0)),
            }
        }
        Ok(None)
    }

    /// Whether someone of the household has a seat in `game`, and whoever is playing has none.
    fn is_another_persons(&self, game: &GameSummary) -> Result<bool> {
        let store = self.database.store()?;
        let household = Household::load(&store)?;
        let owners: Vec<_> =
            game.seats.iter().filter_map(|seat| household.owner(&[&seat.name])).collect();
        Ok(!self.database.is_for_script()
            && !owners.is_empty()
            && !owners.contains(&store.profile()))
    }

    fn agrees(&self, saved: &Setup, options: &GameOptions, opening: &Opening) -> Result<bool> {
        let asked = opening.deal(saved.seed())?;
        let dealt = |setup: &Setup| {
            Game::new(setup.clone()).map(|game| (game.board().clone(), game.racks().to_vec()))
        };
        let list = self.supplies.word_lists.asked_for();
        let agreements = [
            options.seats.is_empty() || asked.seats() == saved.seats(),
            options.position.is_none() || dealt(&asked) == dealt(saved),
            options.style.is_none_or(|style| style == saved.rules().style),
            options.challenge.is_none_or(|rule| rule == saved.rules().challenge),
            options.clock.is_none() || asked.rules().clock == saved.rules().clock,
            options.layout.is_none() || asked.layout() == saved.layout(),
            options.tiles.is_none() || asked.tiles() == saved.tiles(),
            list.is_none_or(|name| name.eq_ignore_ascii_case(saved.words())),
        ];
        Ok(!agreements.contains(&false))
    }
}
