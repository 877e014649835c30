//! Hints, analysis and undoing: what marks a game as played with help.

use tilery_crossword::Action;

use super::Session;
use crate::crossword::command::{Failure, Reply};
use crate::crossword::hint::Hint;
use crate::crossword::seat::Viewer;
use crate::crossword::snapshot::UndoState;

impl Session {
    /// The best move by static evaluation. It takes milliseconds, so it needs no job.
    pub(super) fn hint(&mut self, viewer: Viewer, step: u8) -> Result<Hint, Failure> {
        if self.game().awaits_acceptance() {
            return Err(Failure::NothingToHint);
        }
        self.mark_helped(viewer)?;
        self.hint_steps = step.min(Hint::LAST_STEP);
        let game = self.game();
        let engine = self.supplies.engines.get(&self.words, game.setup().tiles());
        Ok(Hint::of(&game.view(), &engine, &self.words, self.hint_steps))
    }

    /// Help is only for the person on turn.
    pub(super) fn mark_helped(&mut self, viewer: Viewer) -> Result<(), Failure> {
        self.check_on_turn(viewer)?;
        self.check_unchanged()?;
        self.save_mark()
    }

    pub(super) fn undo_state(&self) -> UndoState {
        if !self.game().can_undo() {
            UndoState::Impossible
        } else if self.is_undo_harmless || self.is_helped {
            UndoState::Free
        } else {
            UndoState::Marks
        }
    }

    /// Anyone at the table may take back the latest turn of a person.
    pub(super) fn undo(&mut self) -> Result<Reply, Failure> {
        self.check_unchanged()?;
        let mut next = self.game().clone();
        next.undo()?;
        let mut reply = Reply::Undone;
        if self.undo_state() == UndoState::Marks {
            self.save_mark()?;
            reply = Reply::UndoneAndMarked;
        }
        self.commit(next)?;
        // Whoever undid the turn need not be the one whose rack comes back.
        self.cover_racks();
        Ok(reply)
    }

    /// Whether the player on turn would gain nothing by doing `action` and undoing it at once: no
    /// sight of new tiles, no ruling on a word, and no time back on the clock.
    pub(super) fn is_harmless_to_undo(&self, action: &Action) -> bool {
        let (game, Action::Move(made)) = (self.game(), action) else { return false };
        let draws = !made.tiles().is_empty() && !game.bag().is_empty();
        self.computer_on_turn().is_none()
            && game.setup().rules().clock.is_none()
            && (!draws || self.covers_racks_between_turns() && !self.is_device_on_turn())
    }

    fn save_mark(&mut self) -> Result<(), Failure> {
        self.store.mark_crossword_game_assisted(self.id())?;
        self.is_helped = true;
        Ok(())
    }
}
