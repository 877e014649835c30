//! When a player's clock runs, and when their time is up.

use std::time::Duration;

use super::Session;
use crate::crossword::command::{Failure, Turn, TurnKind};
use crate::crossword::seat::SeatId;

/// The most of a turn's time that a crash can give back.
const SAVED_EVERY: Duration = Duration::from_secs(5);
/// A tick comes this long after a clock's second changes, so that it is never just too early.
const TICK_MARGIN: Duration = Duration::from_millis(20);

impl Session {
    /// Says that the turn has been shown, so its clock may run. It still stands for a person whose
    /// rack is face down, and for a computer that is not thinking. [`tick`](Self::tick) does this
    /// too; a front end that only waits for a line calls it instead.
    pub fn resume(&mut self) {
        let is_person_thinking = self.is_persons_rack_in_sight() && !self.is_turn_unseen();
        if !self.game().is_over() && (is_person_thinking || self.is_computer_thinking()) {
            self.stopwatch.start(self.supplies.clock.now());
        }
    }

    /// How long the turn in progress has taken.
    pub(super) fn turn_time(&self) -> Duration {
        self.stopwatch.elapsed(self.supplies.clock.now())
    }

    /// What the clock of `seat` shows, if the game has clocks.
    pub(super) fn millis_left(&self, seat: SeatId) -> Option<i64> {
        let game = self.game();
        let this_turn =
            if seat == SeatId::on_turn(game) { self.turn_time() } else { Duration::ZERO };
        Some(game.setup().rules().clock?.millis_left(game.time_used()[seat.index()] + this_turn))
    }

    /// Ends the game if the player on turn is past the limit on overtime.
    pub(super) fn call_time(&mut self) -> Result<Option<Turn>, Failure> {
        let (game, elapsed) = (self.game(), self.turn_time());
        // Asking first spares each tick a copy of the game.
        if !game.is_out_of_time(elapsed) {
            return Ok(None);
        }
        let (seat, mut next) = (SeatId::on_turn(game), game.clone());
        if !next.call_time(elapsed) {
            return Ok(None);
        }
        self.commit(next)?;
        Ok(Some(Turn { seat, kind: TurnKind::OutOfTime }))
    }

    /// How long until a running clock shows its next second.
    pub(super) fn until_next_second(&self) -> Option<Duration> {
        let left = self.millis_left(SeatId::on_turn(self.game()))?;
        let rest_of_second = Duration::from_millis(left.rem_euclid(1000).unsigned_abs());
        self.stopwatch.is_running().then_some(rest_of_second + TICK_MARGIN)
    }

    pub(super) fn save_turn_time_if_due(&mut self) -> Result<(), Failure> {
        if self.turn_time() >= self.turn_time_saved + SAVED_EVERY {
            self.save_turn_time()?;
        }
        Ok(())
    }

    /// Saves the time of the turn so far, which is otherwise saved only with its move.
    pub(super) fn save_turn_time(&mut self) -> Result<(), Failure> {
        if self.game().setup().rules().clock.is_none() || self.game().is_over() {
            return Ok(());
        }
        self.turn_time_saved = self.turn_time();
        let written = self.store.save_crossword_turn_time(&self.saved, self.turn_time_saved);
        written.map_err(|error| self.recover_from(error))
    }
}
