//! Everything that the player can ask for, by whichever key, click or button, and its effect.

use anyhow::Result;
use egui::{Key, Modifiers, Ui};
use tilery_crossword::{Action, Move, Style};
use tilery_session::crossword::{Failure, Turn, TurnKind};
use tilery_session::wording::crossword as phrases;
use tilery_sound::Effect;
use tilery_tiles::Tile;

use super::PlayScreen;
use super::dialogs::Dialog;
use crate::Shell;
use crate::crossword::export::Export;
use crate::crossword::lookup::Lookup;
use crate::crossword::panels;
use crate::crossword::surface::{Gesture, Lay};
use crate::widgets::keys;

#[derive(Clone)]
pub enum Ask {
    /// Whatever the primary button says.
    Proceed,
    Shuffle,
    Sort,
    /// Under tournament rules, it asks before it marks the game.
    Undo,
    UndoWithoutAsking,
    Export,
    CopyPosition,
    /// The words of this line of the move list.
    LookUp(usize),
    /// Granted only to the person on turn.
    OnTurn(TurnAsk),
}

#[derive(Clone)]
pub enum TurnAsk {
    Lay(Lay),
    Hint,
    /// Asks which tiles, with these chosen to begin with.
    Exchange(Vec<Tile>),
    Pass,
    Resign,
    /// An action that needs no further question.
    Act(Action),
}

impl From<TurnAsk> for Ask {
    fn from(ask: TurnAsk) -> Self {
        Self::OnTurn(ask)
    }
}

impl From<Gesture> for Ask {
    fn from(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Proceed => Self::Proceed,
            Gesture::Shuffle => Self::Shuffle,
            Gesture::Sort => Self::Sort,
            Gesture::Lay(lay) => TurnAsk::Lay(lay).into(),
        }
    }
}

impl PlayScreen {
    pub(super) fn read_keys(&self, ui: &Ui) -> Vec<Ask> {
        let shortcuts = [
            (Key::Z, Ask::Undo),
            (Key::H, TurnAsk::Hint.into()),
            (Key::E, TurnAsk::Exchange(Vec::new()).into()),
            (Key::P, TurnAsk::Pass.into()),
        ];
        let pressed = |(key, _): &(Key, Ask)| keys::pressed_with(ui, Modifiers::COMMAND, *key);
        let mut asks: Vec<Ask> =
            shortcuts.into_iter().filter(pressed).map(|(_, ask)| ask).collect();
        asks.extend(self.surface.read_keys(ui).into_iter().map(Ask::from));
        asks
    }

    pub(super) fn grant(&mut self, ask: Ask, shell: &mut Shell) {
        shell.ctx.request_repaint();
        self.surface.forget_problem();
        let game = self.table.game();
        let rack = self.table.viewer().map(|seat| &mut self.racks[seat]);
        match (ask, rack) {
            (Ask::Proceed, _) if self.table.has_search_failed() => self.table.retry_search(),
            (Ask::Proceed, None) => self.table.uncover_rack(),
            (Ask::Proceed, _) if game.awaits_acceptance() => {
                self.grant(TurnAsk::Act(Action::Accept).into(), shell);
            }
            (Ask::Proceed, _) if let Some(play) = self.surface.play() => {
                self.grant(TurnAsk::Act(Move::Play(play).into()).into(), shell);
            }
            (Ask::Shuffle, Some(rack)) => {
                rack.shuffle(shell.env.next_seed());
                shell.sound.play(Effect::Shuffle);
            }
            (Ask::Sort, Some(rack)) => rack.sort(),
            (Ask::Proceed | Ask::Shuffle | Ask::Sort, _) => {}
            (Ask::Undo, _)
                if game.setup().rules().style == Style::Tournament
                    && self.table.would_undo_mark() =>
            {
                self.dialog = Some(Dialog::Undo);
            }
            (Ask::Undo | Ask::UndoWithoutAsking, _) => self.undo(shell),
            (Ask::Export, _) => self.export = Export::of(self.table.record_in_sight()),
            (Ask::LookUp(line), _) if !self.table.may_look_up(line) => {
                shell
                    .tell("That play can still be challenged, so its words can't be looked up yet");
            }
            (Ask::LookUp(line), _) => {
                self.lookup = Lookup::of(self.moves.record(), line, game.setup().words(), shell);
            }
            (Ask::CopyPosition, _) => panels::copy_position(&self.table.position_in_sight(), shell),
            (Ask::OnTurn(ask), _) => {
                if self.table.is_persons_turn()
                    && let Err(problem) = self.grant_on_turn(ask, shell)
                {
                    match problem.downcast_ref() {
                        Some(failure) => self.fail(failure, shell),
                        None => self.surface.refuse(&problem, shell),
                    }
                }
            }
        }
    }

    fn grant_on_turn(&mut self, ask: TurnAsk, shell: &mut Shell) -> Result<()> {
        let (view, rack) = (&self.view, self.racks[self.table.game().on_turn()].pieces());
        match ask {
            TurnAsk::Lay(lay) => self.surface.lay(lay, rack, view, shell),
            TurnAsk::Hint => match self.table.hint()? {
                Move::Play(play) => self.surface.lay(Lay::Whole(play), rack, view, shell),
                Move::Exchange(tiles) => self.dialog = Some(Dialog::exchange(rack, &tiles)),
                Move::Pass => shell.tell("The best move here is to pass"),
            },
            TurnAsk::Exchange(tiles) => {
                view.check(&Move::Exchange(view.rack[..1].to_vec()), None)?;
                self.dialog = Some(Dialog::exchange(rack, &tiles));
            }
            TurnAsk::Pass if view.is_last_chance() => self.dialog = Some(Dialog::LastPass),
            TurnAsk::Pass => self.act(Move::Pass.into(), shell),
            TurnAsk::Resign => self.dialog = Some(Dialog::Resign),
            TurnAsk::Act(action) => self.act(action, shell),
        }

        Ok(())
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        match self.table.act(action) {
            Ok(turn) => self.show_turn(&turn, shell),
            Err(failure) => self.fail(&failure, shell),
        }
    }

    fn undo(&mut self, shell: &mut Shell) {
        let marks = self.table.would_undo_mark();
        if let Err(failure) = self.table.undo() {
            return self.fail(&failure, shell);
        }
        self.catch_up();
        if marks {
            shell.tell(phrases::MARKED_BY_UNDO);
        }
    }

    /// Shows a turn that has just been committed, whoever took it.
    pub(super) fn show_turn(&mut self, turn: &Turn, shell: &mut Shell) {
        let game = self.table.game();
        let name = &game.seats()[turn.seat].name;
        match &turn.kind {
            TurnKind::Play => {
                let spent = self.surface.pieces();
                self.racks[turn.seat].follow(&game.racks()[turn.seat], &spent);
                // A person's tiles are there already.
                self.played_at = if spent.is_empty() { shell.ctx.time() } else { f64::MIN };
                shell.sound.play(Effect::WordPlayed);
            }
            TurnKind::Challenge(invalid) if invalid.is_empty() => {
                shell.tell(format!("{name} challenged, and the play is valid"));
            }
            TurnKind::Challenge(invalid) => {
                shell
                    .tell(format!("{name} challenged {}, and it comes off", invalid.join(" and ")));
            }
            TurnKind::Other => {}
        }
        self.catch_up();
        shell.ctx.request_repaint();
    }

    pub(super) fn fail(&mut self, failure: &Failure, shell: &mut Shell) {
        if let Failure::Refused(refusal) = failure {
            return self.surface.refuse(refusal, shell);
        }
        if let Failure::Changed = failure {
            // It may be another game altogether, so nothing that was agreed or asked still holds.
            (self.takes_help, self.dialog, self.played_at) = (false, None, f64::MIN);
            self.catch_up();
        }
        shell.warn(failure);
        shell.ctx.request_repaint();
    }
}
