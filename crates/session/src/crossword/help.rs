//! Hints, analysis and undoing: what marks a game as played with help.

use anyhow::{Result, ensure};
use tilery_crossword::{Action, Move};
use tilery_engine::Engine;

use super::sight::Uncovered;
use super::{Failure, Table};

impl Table {
    /// Whether the game is marked as played with help.
    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// The best move by static evaluation. The game is marked.
    pub fn hint(&mut self) -> Result<Move> {
        ensure!(
            !self.game().awaits_acceptance(),
            "all that is left is to accept the play or challenge it"
        );
        let best = self.helper()?.top_moves(&self.game().view(), 1).pop();
        Ok(best.map_or(Move::Pass, |best| best.mv))
    }

    /// The engine, for a player to consult. The game is marked.
    pub fn helper(&mut self) -> Result<Engine, Failure> {
        self.mark_helped()?;
        Ok(self.engine())
    }

    /// Whether the words of that line of the score sheet may be looked up: not while that would
    /// tell whether to challenge them.
    pub fn may_look_up(&self, line: usize) -> bool {
        !self.game().can_challenge() || line + 1 < self.game().entries().len()
    }

    /// Whether an undo would mark a game that is not marked yet.
    pub fn would_undo_mark(&self) -> bool {
        self.game().can_undo() && !self.is_undo_harmless && !self.is_helped
    }

    /// Takes back the latest turn of a person. Unless it has shown them nothing, the game is marked.
    pub fn undo(&mut self) -> Result<(), Failure> {
        self.check_unchanged()?;
        let mut next = self.game().clone();
        next.undo()?;
        if self.would_undo_mark() {
            self.mark_helped()?;
        }
        self.commit(next)?;
        // Whoever undid the turn need not be the one whose rack comes back.
        self.cover_racks();
        Ok(())
    }

    /// Whether the player on turn would gain nothing by doing `action` and undoing it at once: no
    /// sight of new tiles, no ruling on a word, and no time back on the clock.
    pub(super) fn is_harmless_to_undo(&self, action: &Action) -> bool {
        let (game, Action::Move(made)) = (self.game(), action) else { return false };
        let draws = !made.tiles().is_empty() && !game.bag().is_empty();
        let is_handed_over = self.people().len() > 1 && self.uncovered != Uncovered::Everything;
        self.computer_on_turn().is_none()
            && game.setup().rules().clock.is_none()
            && (!draws || is_handed_over)
    }

    fn mark_helped(&mut self) -> Result<(), Failure> {
        self.check_unchanged()?;
        self.store.mark_crossword_game_assisted(self.id())?;
        self.is_helped = true;
        Ok(())
    }
}
