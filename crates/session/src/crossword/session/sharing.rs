//! What is different in a game whose players are on other devices.

use anyhow::Result;
use tilery_crossword::{Game, Position, Setup};
use tilery_tiles::Rack;

use super::{Search, Session, words};
use crate::crossword::command::Failure;
use crate::crossword::seat::{SeatId, Viewer};

pub(super) struct Sharing {
    on_devices: Vec<SeatId>,
    /// A person's clock starts once they have been shown their turn, and then runs wherever they go.
    has_seen_turn: bool,
}

impl Session {
    /// These people are not at this computer's screen, which so never shows their racks.
    pub(in crate::crossword) fn share(&mut self, on_devices: Vec<SeatId>) {
        if self.sharing.as_ref().is_none_or(|sharing| sharing.on_devices != on_devices) {
            self.sharing = Some(Sharing { on_devices, has_seen_turn: false });
            self.cover_racks();
        }
    }

    /// Says that the people in `seats` have the game before them.
    pub(in crate::crossword) fn show_turn_to(&mut self, seats: &[SeatId]) {
        let on_turn = SeatId::on_turn(self.game());
        if let Some(sharing) = &mut self.sharing {
            sharing.has_seen_turn |= seats.contains(&on_turn);
        }
        self.resume();
    }

    pub(in crate::crossword) fn people_at_screen(&self) -> Vec<SeatId> {
        self.people().into_iter().filter(|&seat| !self.is_on_device(seat)).collect()
    }

    pub(in crate::crossword) fn revision(&self) -> i64 {
        self.saved.revision()
    }

    pub(in crate::crossword) fn is_clock_running(&self) -> bool {
        self.until_next_second().is_some()
    }

    /// The position with no rack but that of `viewer`.
    pub(in crate::crossword) fn position_seen_by(&self, viewer: Viewer) -> Position {
        let (mut position, seats) = (self.game().position(), self.game().seats().len());
        // A position's first hand is the one on turn.
        for (seat, hand) in (self.game().on_turn()..).zip(&mut position.hands) {
            if viewer != Viewer::Seat(SeatId(seat % seats)) {
                hand.rack = Rack::default();
            }
        }
        position
    }

    /// Takes in whatever another connection has done to the game or its words.
    pub(in crate::crossword) fn catch_up(&mut self) -> Result<()> {
        match self.check_unchanged() {
            Ok(()) | Err(Failure::Changed) => {}
            Err(failure) => return Err(failure.into()),
        }
        let family = self.store.crossword_family_words(self.id())?;
        let now = words::open(&self.supplies.word_lists, self.game().setup(), family)?;
        if now.offered().fingerprint() != self.words.offered().fingerprint() {
            self.search = Search::NotBegun;
        }
        self.words = now;
        Ok(())
    }

    /// A new game for the same players under the same rules, which the next of them begins.
    pub(in crate::crossword) fn rematch(&self) -> Result<Self> {
        let old = self.game().setup();
        let mut position = Position::new(old.tiles().clone(), old.seats().len());
        (position.layout, position.rules) = (old.layout().clone(), *old.rules());
        position.words = Some(old.words().to_owned());
        let (first, seed) = (Game::new(old.clone())?.on_turn() + 1, self.supplies.seeds.draw());
        let setup = Setup::new(old.seats().to_vec(), Some(first), &position, seed)?;
        let family = self.store.crossword_family_words(self.id())?;
        Self::start(setup, family, self.store.clone(), &self.supplies)
    }

    pub(super) fn is_device_on_turn(&self) -> bool {
        self.is_on_device(SeatId::on_turn(self.game()))
    }

    pub(super) fn is_turn_unseen(&self) -> bool {
        self.sharing.as_ref().is_some_and(|sharing| !sharing.has_seen_turn)
    }

    pub(super) fn await_sight_of_turn(&mut self) {
        if let Some(sharing) = &mut self.sharing {
            sharing.has_seen_turn = false;
        }
    }

    fn is_on_device(&self, seat: SeatId) -> bool {
        self.sharing.as_ref().is_some_and(|sharing| sharing.on_devices.contains(&seat))
    }
}
