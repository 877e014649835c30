//! A game in play: its setup, its events, and what they add up to.
//!
//! This is event sourcing. The setup and the events are the whole save, and the board, racks and
//! scores follow from replaying them. An undo replays all but the last few.

mod end;
mod event;
mod setup;
mod sheet;
mod turn;

use std::time::Duration;

use tilery_tiles::{Bag, Rack};

pub use end::Ending;
pub use event::{Action, Event, Refusal};
pub use setup::{Seat, Setup, SetupError};

use crate::record::SheetState;
use crate::{Board, Entry, Hand, Play, Position, SeatView};

/// A game of Crossword. It changes only through [`act`](Self::act), [`replay`](Self::replay) and
/// [`undo`](Self::undo), and not at all when they refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    events: Vec<Event>,
    /// The score sheet, and what it adds up to.
    entries: Vec<Entry>,
    state: SheetState,
    racks: Vec<Rack>,
    bag: Bag,
    time_used: Vec<Duration>,
    /// While the latest play can be challenged: the rack and the bag before it.
    before_play: Option<(Rack, Bag)>,
    /// How many events came before the latest one that a person made.
    undo_point: Option<usize>,
    ending: Option<Ending>,
}

impl Game {
    /// The game before its first event. Only a damaged setup fails.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let (state, bag) = setup.begin()?;
        let used = |seat| {
            let left = (*setup.millis_left.get(seat)?)?;
            let used = setup.rules.clock?.millis_left(Duration::ZERO).saturating_sub(left);
            Some(Duration::from_millis(used.try_into().ok()?))
        };
        Ok(Self {
            events: Vec::new(),
            entries: setup.history.clone(),
            state,
            racks: setup.racks.clone(),
            bag,
            time_used: (0..setup.seats.len()).map(|seat| used(seat).unwrap_or_default()).collect(),
            before_play: None,
            undo_point: None,
            ending: None,
            setup,
        })
    }

    /// Takes back the latest action of a person, and all that computers did after it.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let kept = self.undo_point.ok_or(Refusal::NothingToUndo)?;
        let mut earlier = Self::new(self.setup.clone()).expect("this setup began this game");
        for event in &self.events[..kept] {
            earlier.replay(event.clone())?;
        }
        *self = earlier;
        Ok(())
    }

    /// Whether there is something to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        self.undo_point.is_some()
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// All that has happened since, to be saved.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The score sheet so far. Its players are seat numbers.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The players, in seating order.
    pub fn seats(&self) -> &[Seat] {
        &self.setup.seats
    }

    /// The seat whose turn it is.
    pub fn on_turn(&self) -> usize {
        self.state.on_turn
    }

    /// The tiles played so far.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The latest play, unless it came off.
    pub fn last_play(&self) -> Option<&Play> {
        self.state.last_play.as_ref().map(|last| &last.play)
    }

    /// The racks, in seating order.
    pub fn racks(&self) -> &[Rack] {
        &self.racks
    }

    /// The tiles that nobody holds yet.
    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    /// The scores, in seating order.
    pub fn scores(&self) -> &[i32] {
        &self.state.scores
    }

    /// The time that each seat took over its finished turns.
    pub fn time_used(&self) -> &[Duration] {
        &self.time_used
    }

    /// The game as it stands, with every rack known.
    pub fn position(&self) -> Position {
        self.position_from(self.on_turn())
    }

    /// What the player on turn can see.
    pub fn view(&self) -> SeatView {
        self.view_from(self.on_turn())
    }

    /// What `seat` can see, as if it were on turn.
    pub fn view_from(&self, seat: usize) -> SeatView {
        self.position_from(seat).view()
    }

    fn position_from(&self, seat: usize) -> Position {
        let seats = self.seats().len();
        let hand = |seat: usize| Hand {
            rack: self.racks[seat].clone(),
            shown: self.state.shown[seat].clone(),
            score: self.state.scores[seat],
            millis_left: self.setup.rules.clock.map(|c| c.millis_left(self.time_used[seat])),
        };
        Position {
            board: self.state.board.clone(),
            hands: (0..seats).map(|later| hand((seat + later) % seats)).collect(),
            scoreless_turns: self.state.scoreless_turns,
            previous: self.state.previous.clone(),
            ..self.setup.origin()
        }
    }
}
