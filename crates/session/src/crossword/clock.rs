//! When a player's clock runs, and when their time is up.

use std::time::Duration;

use tilery_crossword::Action;

use super::{Failure, Table};

/// The most of a turn's time that a crash can give back.
const SAVED_EVERY: Duration = Duration::from_secs(5);

impl Table {
    /// Runs the clock of the player on turn, unless they are a person whose rack is still face down
    /// or a computer that is not thinking. Every turn begins with it stopped.
    pub fn start_clock(&mut self) {
        if !self.game().is_over() && (self.is_persons_turn() || self.is_computer_thinking()) {
            self.stopwatch.start();
        }
    }

    pub fn stop_clock(&mut self) {
        self.stopwatch.stop();
    }

    /// What the clock of `seat` shows, in milliseconds, if the game has clocks.
    pub fn millis_left(&self, seat: usize) -> Option<i64> {
        let game = self.game();
        let this_turn =
            if seat == game.on_turn() { self.stopwatch.elapsed() } else { Duration::ZERO };
        Some(game.setup().rules().clock?.millis_left(game.time_used()[seat] + this_turn))
    }

    /// Ends the game if the player on turn is past the limit on overtime.
    pub fn call_time(&mut self) -> Result<(), Failure> {
        if !self.game().is_over() && self.game().is_out_of_time(self.stopwatch.elapsed()) {
            // Past the limit, the rules turn any action into the loss on time.
            self.act(Action::Resign)?;
        }
        Ok(())
    }

    /// How long until a running clock shows its next second.
    pub(super) fn until_next_second(&self) -> Option<Duration> {
        let left = self.millis_left(self.game().on_turn())?;
        let wait = Duration::from_millis(left.rem_euclid(1000).unsigned_abs() + 20);
        self.stopwatch.is_running().then_some(wait)
    }

    pub(super) fn save_clock_if_due(&mut self) -> Result<(), Failure> {
        if self.stopwatch.elapsed() >= self.clock_saved + SAVED_EVERY {
            self.save_clock()?;
        }
        Ok(())
    }

    /// Saves the time of the turn so far, which is otherwise saved only with its move.
    pub(super) fn save_clock(&mut self) -> Result<(), Failure> {
        if self.game().setup().rules().clock.is_none() || self.game().is_over() {
            return Ok(());
        }
        self.clock_saved = self.stopwatch.elapsed();
        let outcome = self.store.save_crossword_turn_time(&self.saved, self.clock_saved);
        outcome.map_err(|error| self.explain(error))
    }
}
