//! The state of a game, and how each event changes it.

use tilery_tiles::{Alphabet, Bag, Letter, Rack, Rng, Tile};

use crate::{BOARD_SIZE, Deal, Event, POOL_BONUS, ScoredWord, Settings};

/// A game of Solo, in progress or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    deal: Deal,
    events: Vec<Event>,
    pub(crate) pool: Bag,
    board: [Letter; BOARD_SIZE],
    rack: Rack,
    turns: Vec<Turn>,
    ending: Option<Ending>,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The rack could not be refilled, which earns [`POOL_BONUS`].
    PoolRanOut,
    /// The last turn that the settings allow was played.
    TurnLimit,
    /// The player ended it.
    Finished,
}

/// One turn, as a list of them shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The word, or the letters that were swapped.
    pub letters: String,
    /// Whether it was a swap.
    pub swapped: bool,
    /// What it scored.
    pub points: u32,
    /// The best word that could have been played.
    pub best: Option<ScoredWord>,
}

#[derive(Clone, Copy, PartialEq)]
enum TurnKind {
    Word,
    Swap,
}

/// An event that could not have happened in this game: the save is damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it records a turn that can't have happened")]
#[non_exhaustive]
pub struct ImpossibleEvent;

pub(crate) fn tiles(letters: &[Letter]) -> Vec<Tile> {
    letters.iter().copied().map(Tile::from).collect()
}

pub(crate) fn letters(tiles: &[Tile]) -> Vec<Letter> {
    tiles.iter().filter_map(|tile| tile.letter()).collect()
}

impl Game {
    /// Deals a game that is played with the list named `word_list`.
    pub fn new(settings: Settings, seed: u64, word_list: &str) -> Self {
        Self::dealt(settings, seed, word_list, None)
    }

    pub(crate) fn dealt(
        settings: Settings,
        seed: u64,
        word_list: &str,
        daily: Option<jiff::civil::Date>,
    ) -> Self {
        let mut pool = Bag::full(settings.tiles());
        let drawn = letters(&pool.draw(Settings::MIN_POOL, &mut Rng::stream(seed, 0)));
        let board = std::array::from_fn(|slot| drawn[slot]);
        let rack = std::array::from_fn(|place| drawn[BOARD_SIZE + place]);
        let deal = Deal { seed, board, rack, word_list: word_list.to_owned(), daily };
        Self::resume(settings, deal, []).expect("the deal came from this pool")
    }

    /// Rebuilds a saved game.
    pub fn resume(
        settings: Settings,
        deal: Deal,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Self, ImpossibleEvent> {
        let mut pool = Bag::full(settings.tiles());
        let rack = Rack::from(tiles(&deal.rack));
        pool.take(&tiles(&deal.board)).and(pool.take(&rack)).map_err(|_| ImpossibleEvent)?;
        let board = deal.board;
        let (past, turns) = (Vec::new(), Vec::new());
        let mut game =
            Self { settings, deal, events: past, pool, board, rack, turns, ending: None };
        for event in events {
            game.apply(event)?;
        }
        Ok(game)
    }

    /// The same game before its first event.
    pub(crate) fn as_dealt(&self) -> Self {
        Self::resume(self.settings.clone(), self.deal.clone(), [])
            .expect("this deal began this game")
    }

    /// Makes `event` happen. One from [`Self::decide`] always can; one that can't changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), ImpossibleEvent> {
        if self.ending.is_some() {
            return Err(ImpossibleEvent);
        }
        match &event {
            Event::Word { word, slot, replacement, drawn, best } => {
                let from_rack = self.rack_part(word, *slot).ok_or(ImpossibleEvent)?;
                if !from_rack.contains(replacement) {
                    return Err(ImpossibleEvent);
                }
                self.replace_on_rack(&from_rack, drawn)?;
                self.board[*slot] = *replacement;
                self.end_turn(TurnKind::Word, word, best.clone());
            }
            Event::Swap { returned, drawn, best } if returned.len() == drawn.len() => {
                self.replace_on_rack(returned, drawn)?;
                self.pool.put_back(&tiles(returned));
                self.end_turn(TurnKind::Swap, returned, best.clone());
            }
            Event::Swap { .. } => return Err(ImpossibleEvent),
            Event::Hint => {}
            Event::Finish => self.ending = Some(Ending::Finished),
        }
        self.events.push(event);
        Ok(())
    }

    /// The letters of `word` other than the one that the board gives at `slot`.
    pub(crate) fn rack_part(&self, word: &[Letter], slot: usize) -> Option<Vec<Letter>> {
        let from_board = self.board.get(slot)?;
        let mut rest = word.to_vec();
        rest.remove(word.iter().position(|letter| letter == from_board)?);
        Some(rest)
    }

    /// Takes `out` off the rack, and moves `drawn` there from the pool. If either is impossible,
    /// nothing changes.
    fn replace_on_rack(&mut self, out: &[Letter], drawn: &[Letter]) -> Result<(), ImpossibleEvent> {
        let mut rack = self.rack.without(&tiles(out)).map_err(|_| ImpossibleEvent)?;
        if drawn.len() != out.len().min(self.pool.len()) {
            return Err(ImpossibleEvent);
        }
        self.pool.take(&tiles(drawn)).map_err(|_| ImpossibleEvent)?;
        rack.add(&tiles(drawn));
        self.rack = rack;
        Ok(())
    }

    /// Lists the turn, and ends the game if it was the last.
    fn end_turn(&mut self, kind: TurnKind, used: &[Letter], best: Option<ScoredWord>) {
        let swapped = kind == TurnKind::Swap;
        let points = if swapped { 0 } else { self.settings.tiles().value(used) };
        self.turns.push(Turn { letters: self.alphabet().word(used), swapped, points, best });
        if self.rack.room() > 0 {
            self.ending = Some(Ending::PoolRanOut);
        } else if self.settings.max_turns() == Some(self.turns.len() as u32) {
            self.ending = Some(Ending::TurnLimit);
        }
    }

    /// The settings that the game began with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The letters of the pool.
    pub fn alphabet(&self) -> &Alphabet {
        self.settings.tiles().alphabet()
    }

    /// How the game began.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// All that has happened since the deal.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The board's letters.
    pub fn board(&self) -> &[Letter; BOARD_SIZE] {
        &self.board
    }

    /// The player's letters.
    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    /// The letters not yet drawn.
    pub fn pool(&self) -> &Bag {
        &self.pool
    }

    /// The words and swaps so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The points of all words, and the bonus once it is earned.
    pub fn score(&self) -> u32 {
        let bonus = if self.ending == Some(Ending::PoolRanOut) { POOL_BONUS } else { 0 };
        self.turns.iter().map(|turn| turn.points).sum::<u32>() + bonus
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
