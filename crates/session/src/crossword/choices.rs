//! What the player chose for a new game, which is remembered for the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilery_crossword::{
    ChallengeRule, Clock, Layout, Position, Rules, Seat, Setup, SetupError, Strength, Style,
};
use tilery_lexicon::Lexicon;
use tilery_tiles::TileSet;

use super::computer::{Computer, Sitter};
use super::seat::YOU;

pub const TOURNAMENT_CLOCK: Clock = Clock::new(25);
/// The minutes that are offered first, for a limit on overtime.
pub const USUAL_OVERTIME_LIMIT: u16 = 10;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A person's name, which is kept while a computer of some level has the seat.
    pub seats: Vec<(String, Option<Computer>)>,
    /// The places of the people who play on other devices.
    pub on_devices: Vec<usize>,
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
            seats: vec![
                (YOU.to_owned(), None),
                (String::new(), Some(Computer::At(Strength::default()))),
            ],
            on_devices: Vec::new(),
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
    pub fn sitters(&self) -> Vec<Sitter> {
        let seat = |(number, (name, computer)): (usize, &(String, Option<Computer>))| match computer
        {
            Some(computer) => Sitter::Computer(*computer),
            None if name.trim().is_empty() => Sitter::Person(format!("Player {number}")),
            None => Sitter::Person(name.clone()),
        };
        (1..).zip(&self.seats).map(seat).collect()
    }

    pub fn remove_seat(&mut self, seat: usize) {
        self.seats.remove(seat);
        self.on_devices.retain(|&other| other != seat);
        for later in self.on_devices.iter_mut().filter(|other| **other > seat) {
            *later -= 1;
        }
        self.first = match self.first {
            Some(first) if first == seat => Some(0),
            Some(first) if first > seat => Some(first - 1),
            unmoved => unmoved,
        };
    }

    pub fn use_tiles(&mut self, tiles: TileSet) {
        if TileSet::built_in(tiles.name()).as_ref() != Some(&tiles) {
            self.own_tiles = Some(tiles.clone());
        }
        self.tiles = tiles;
    }

    /// Sets every rule to what is usual for `style`. For a tournament that is the game of
    /// `--rules tournament --challenge double --clock 25`: alone, `--rules` sets only the ending.
    pub fn use_preset(&mut self, style: Style) {
        self.rules = Rules::new(style, &self.tiles);
        if style == Style::Tournament {
            self.rules.challenge = ChallengeRule::Double;
            self.rules.clock = Some(TOURNAMENT_CLOCK);
        }
    }

    pub(super) fn setup(&self, seats: Vec<Seat>, seed: u64) -> Result<Setup, SetupError> {
        let mut position = Position::new(Arc::new(self.tiles.clone()), self.seats.len());
        let exchange_minimum = position.rules.exchange_minimum;
        position.rules = self.rules;
        position.rules.exchange_minimum = exchange_minimum;
        position.words = Some(self.words.clone());
        position.layout = self.layout.clone().map(|(_, layout)| layout).unwrap_or_default();
        Setup::new(seats, self.first, &position, seed)
    }
}
