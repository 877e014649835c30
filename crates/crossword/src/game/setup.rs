//! How a game begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Bag, Rack, Rng, Tile, TileSet};

use crate::record::SheetState;
use crate::{Board, Entry, Hand, Impossible, Layout, Level, Position, Record, Rules, Strength};

/// The number of the deal's [`Rng::stream`]. Each turn has a stream too, numbered up from 0.
const DEAL_STREAM: u64 = u64::MAX;

/// A person or a computer at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// The name on the scoreboard.
    pub name: String,
    /// How well the computer plays, if this is one. Of a numbered level it is the nearest name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The number of a level that has no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<Strength>,
}

impl Seat {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// A person. Space around the name is dropped.
    pub fn person(name: &str) -> Self {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { name, level: None, number: None }
    }

    /// A computer, named after its level.
    pub fn computer(level: Level) -> Self {
        Self { name: format!("Computer ({level})"), level: Some(level), number: None }
    }

    /// A computer at any of the twenty levels, named after it.
    pub fn numbered(strength: Strength) -> Self {
        strength.level().map(Self::computer).unwrap_or_else(|| Self {
            name: format!("Computer (level {strength})"),
            level: Some(strength.nearest_level()),
            number: Some(strength),
        })
    }

    /// The computer's place on the scale of levels, if this is one.
    pub fn strength(&self) -> Option<Strength> {
        let level = self.level?;
        // A program that sets `level` alone gets what it set.
        Some(self.number.filter(|number| number.nearest_level() == level).unwrap_or(level.into()))
    }
}

/// Why a game can't begin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The position, or the number of players, is at fault.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The position is for another number of players.
    #[error("the position has {hands} racks, but there are {seats} players")]
    Seats {
        /// How many it is for.
        hands: usize,
        /// How many there are.
        seats: usize,
    },
    /// A name is empty, too long, or has control characters.
    #[error("a player's name is 1 to {} printable characters", Seat::LONGEST_NAME)]
    Name,
    /// Two people have this name.
    #[error("two players are called {0}")]
    SameName(String),
    /// No tile is left for the named player.
    #[error("there are no tiles left for {0}")]
    NoTiles(String),
    /// The record is over at that point.
    #[error("the game is over by then")]
    Over,
}

/// All that is fixed before the first turn, the first racks included. With a list of
/// [`Event`](crate::Event)s it makes a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(super) seats: Vec<Seat>,
    pub(super) seed: u64,
    pub(super) tiles: Arc<TileSet>,
    pub(super) layout: Layout,
    pub(super) rules: Rules,
    pub(super) words: String,
    /// The seat that moves first once `history` has been played.
    pub(super) first: usize,
    pub(super) racks: Vec<Rack>,
    /// What each clock shows, where a position gave that.
    #[serde(default)]
    pub(super) millis_left: Vec<Option<i64>>,
    /// The board, scores and scoreless turns before `history`.
    board: Board,
    scores: Vec<i32>,
    scoreless_turns: u32,
    /// The lines of the record that the game carries on.
    #[serde(default)]
    pub(super) history: Vec<Entry>,
}

impl Setup {
    /// Begins at `position`, whose short racks are filled from the bag. The seat `first` takes the
    /// hand on turn; without one, the players draw tiles for it.
    pub fn new(
        seats: Vec<Seat>,
        first: Option<usize>,
        position: &Position,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut bag = position.check()?;
        if position.hands.len() != seats.len() {
            return Err(SetupError::Seats { hands: position.hands.len(), seats: seats.len() });
        }
        let mut rng = Rng::stream(seed, DEAL_STREAM);
        let first = first.unwrap_or_else(|| draw_for_start(seats.len(), &bag, &mut rng));
        let first = first % seats.len();
        let mut hands = position.hands.clone();
        for hand in &mut hands {
            hand.rack.add(&bag.draw(hand.rack.room(), &mut rng));
        }
        hands.rotate_right(first);
        let setup = Self {
            seats: with_distinct_names(seats)?,
            seed,
            tiles: position.tiles.clone(),
            layout: position.layout.clone(),
            rules: position.rules,
            words: position.words.clone().unwrap_or_else(|| Lexicon::BUILT_IN.to_owned()),
            first,
            racks: hands.iter().map(|hand| hand.rack.clone()).collect(),
            millis_left: hands.iter().map(|hand| hand.millis_left).collect(),
            board: position.board.clone(),
            scores: hands.iter().map(|hand| hand.score).collect(),
            scoreless_turns: position.scoreless_turns,
            history: Vec::new(),
        };
        setup.begin().map(|_| setup)
    }

    /// Carries `record` on from after that many entries, with a seat for each of its players.
    pub fn from_record(
        seats: Vec<Seat>,
        record: &Record,
        entries: usize,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let history: Vec<Entry> = record.entries.iter().take(entries).cloned().collect();
        if history.iter().any(Entry::is_adjustment) {
            return Err(SetupError::Over);
        }
        let setup = Self {
            board: record.start.board.clone(),
            scores: record.start.hands.iter().map(|hand| hand.score).collect(),
            scoreless_turns: record.start.scoreless_turns,
            history,
            ..Self::new(seats, Some(record.on_turn(entries)), &record.position(entries), seed)?
        };
        setup.begin().map(|_| setup)
    }

    /// The players, in seating order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seed of all the game's chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game's own copy of its tile set.
    pub fn tiles(&self) -> &Arc<TileSet> {
        &self.tiles
    }

    /// The game's own copy of its premium squares.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The game's options.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The name of the game's word list.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// Whether the game is played from its very first turn, on an empty board.
    pub fn is_from_the_start(&self) -> bool {
        self.history.is_empty() && self.board.is_empty() && self.scores.iter().all(|&s| s == 0)
    }

    /// The position before any entry, with hands in seating order and no racks.
    pub(super) fn origin(&self) -> Position {
        Position {
            board: self.board.clone(),
            layout: self.layout.clone(),
            tiles: self.tiles.clone(),
            rules: self.rules,
            hands: self.scores.iter().map(|&score| Hand { score, ..Hand::default() }).collect(),
            scoreless_turns: self.scoreless_turns,
            previous: None,
            words: Some(self.words.clone()),
        }
    }

    /// The state at the first turn. It checks everything, since a setup may come from a damaged save.
    pub(super) fn begin(&self) -> Result<(SheetState, Bag), SetupError> {
        let seats = self.seats.len();
        if self.racks.len() != seats || self.scores.len() != seats || self.first >= seats {
            return Err(SetupError::Seats { hands: self.racks.len(), seats });
        }
        if let Some(entry) = self.history.iter().find(|entry| entry.player >= seats) {
            return Err(SetupError::Seats { hands: entry.player.saturating_add(1), seats });
        }
        if let Some(seat) = self.racks.iter().position(|rack| rack.is_empty()) {
            return Err(SetupError::NoTiles(self.seats[seat].name.clone()));
        }
        let mut position = self.origin();
        let mut state = SheetState::new(&position);
        for entry in &self.history {
            state.advance(entry);
        }
        state.on_turn = self.first;
        position.board = state.board.clone();
        for (hand, rack) in position.hands.iter_mut().zip(&self.racks) {
            hand.rack = rack.clone();
        }
        Ok((state, position.check()?))
    }
}

/// Checks the names, and numbers computers of the same level.
fn with_distinct_names(mut seats: Vec<Seat>) -> Result<Vec<Seat>, SetupError> {
    for index in 0..seats.len() {
        let (earlier, rest) = seats.split_at_mut(index);
        let seat = &mut rest[0];
        let length = seat.name.chars().count();
        if !(1..=Seat::LONGEST_NAME).contains(&length) || seat.name.contains(char::is_control) {
            return Err(SetupError::Name);
        }
        let given = seat.name.clone();
        let mut copies = 1;
        while earlier.iter().any(|other| other.name.to_lowercase() == seat.name.to_lowercase()) {
            if seat.level.is_none() {
                return Err(SetupError::SameName(given));
            }
            copies += 1;
            seat.name = format!("{given} {copies}");
        }
    }
    Ok(seats)
}

/// Each draws a tile. The nearest to A starts, a blank beats an A, and those tied draw again.
fn draw_for_start(players: usize, bag: &Bag, rng: &mut Rng) -> usize {
    /// Enough for any set with two kinds of tile; one with a single kind ties for ever.
    const ROUNDS: usize = 100;
    let mut contenders: Vec<usize> = (0..players).collect();
    for _ in 0..ROUNDS {
        let drawn = bag.clone().draw(contenders.len(), rng);
        if contenders.len() == 1 || drawn.len() < contenders.len() {
            break;
        }
        let best = drawn.iter().copied().map(Tile::letter).min();
        let mut drawn = drawn.into_iter().map(Tile::letter);
        contenders.retain(|_| drawn.next() == best);
    }
    contenders[0]
}
