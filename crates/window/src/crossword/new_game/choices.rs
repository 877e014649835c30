//! What the player chose for a new game, which is remembered for the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilery_crossword::{
    ChallengeRule, Clock, Layout, Level, Position, Rules, Seat, Setup, SetupError, Style,
};
use tilery_lexicon::Lexicon;
use tilery_session::wording::crossword as phrases;
use tilery_tiles::TileSet;

pub const KEY: &str = "crossword.new_game";
pub const TOURNAMENT_MINUTES: u16 = 25;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A person's name, which is kept while a computer of some level has the seat.
    pub seats: Vec<(String, Option<Level>)>,
    /// Who starts, unless they draw for it.
    pub first: Option<usize>,
    pub words: String,
    pub tiles: TileSet,
    /// The player's own tile set, which stays on offer while another is chosen.
    pub own_tiles: Option<TileSet>,
    /// The player's own premium squares, and their name.
    pub layout: Option<(String, Layout)>,
    pub rules: Rules,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            seats: vec![(phrases::YOU.to_owned(), None), (String::new(), Some(Level::default()))],
            first: Some(0),
            words: Lexicon::BUILT_IN.to_owned(),
            tiles: TileSet::english(),
            own_tiles: None,
            layout: None,
            rules: Rules::default(),
        }
    }
}

impl Choices {
    pub fn seats(&self) -> Vec<Seat> {
        let seat = |(number, (name, level)): (usize, &(String, Option<Level>))| match level {
            Some(level) => Seat::computer(*level),
            None if name.trim().is_empty() => Seat::person(&format!("Player {number}")),
            None => Seat::person(name),
        };
        (1..).zip(&self.seats).map(seat).collect()
    }

    pub fn remove_seat(&mut self, seat: usize) {
        self.seats.remove(seat);
        self.first = self
            .first
            .map(|first| if first == seat { 0 } else { first - usize::from(first > seat) });
    }

    pub fn use_tiles(&mut self, tiles: TileSet) {
        if TileSet::built_in(tiles.name()).as_ref() != Some(&tiles) {
            self.own_tiles = Some(tiles.clone());
        }
        self.tiles = tiles;
    }

    /// Sets the details to what is usual for `style`.
    pub fn use_style(&mut self, style: Style) {
        self.rules = Rules::new(style, &self.tiles);
        if style == Style::Tournament {
            self.rules.challenge = ChallengeRule::Double;
            self.rules.clock = Some(Clock::new(TOURNAMENT_MINUTES));
        }
    }

    pub fn setup(&self, seed: u64) -> Result<Setup, SetupError> {
        let mut position = Position::new(Arc::new(self.tiles.clone()), self.seats.len());
        let exchange_minimum = position.rules.exchange_minimum;
        position.rules = self.rules;
        position.rules.exchange_minimum = exchange_minimum;
        position.words = Some(self.words.clone());
        position.layout = self.layout.clone().map(|(_, layout)| layout).unwrap_or_default();
        Setup::new(self.seats(), self.first, &position, seed)
    }
}
