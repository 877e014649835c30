//! Everything that the player can ask for, by whichever key, click or button, and its effect.

use anyhow::Result;
use eframe::egui::{Key, Modifiers, Ui};
use tilery_crossword::{Action, Move};
use tilery_tiles::Tile;

use super::PlayScreen;
use super::dialogs::Dialog;
use crate::sound::Effect;
use crate::table::crossword::Failure;
use crate::window::Shell;
use crate::window::crossword::export::Export;
use crate::window::crossword::panels;
use crate::window::crossword::surface::{Gesture, Lay};
use crate::window::widgets::keys;
use crate::window::words::Meaning;

#[derive(Clone)]
pub enum Ask {
    /// Whatever the primary button says.
    Proceed,
    Shuffle,
    Sort,
    Undo,
    Export,
    CopyPosition,
    Meaning(String),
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
        let rack = self.viewer().map(|seat| &mut self.racks[seat]);
        match (ask, rack) {
            (Ask::Proceed, None) if self.table.computer_on_turn().is_none() => {
                self.ready = Some(game.on_turn());
            }
            (Ask::Proceed, _) if game.awaits_acceptance() => {
                self.grant(TurnAsk::Act(Action::Accept).into(), shell);
            }
            (Ask::Proceed, _) if let Some(play) = self.surface.play() => {
                self.act(Move::Play(play).into(), shell);
            }
            (Ask::Shuffle, Some(rack)) => {
                rack.shuffle(shell.env.next_seed());
                shell.sound.play(Effect::Shuffle);
            }
            (Ask::Sort, Some(rack)) => rack.sort(),
            (Ask::Proceed | Ask::Shuffle | Ask::Sort, _) => {}
            (Ask::Undo, _) => match self.table.undo() {
                Ok(()) => {
                    // Whoever undid the turn need not be the one whose rack comes back.
                    self.ready = None;
                    self.catch_up();
                }
                Err(failure) => self.fail(&failure, shell),
            },
            (Ask::Export, _) => self.export = Export::of(game.record()),
            (Ask::Meaning(word), _) => {
                self.meaning = Some(Meaning::of(shell, self.table.words(), &word))
            }
            (Ask::CopyPosition, _) => {
                // Only the rack in sight, so that pasting it gives nothing away.
                let mut position = game.position();
                let shown = usize::from(self.is_persons_turn());
                position
                    .hands
                    .iter_mut()
                    .skip(shown)
                    .for_each(|hand| hand.rack = Default::default());
                panels::copy_position(&position, shell);
            }
            (Ask::OnTurn(ask), _) => {
                if self.is_persons_turn()
                    && let Err(problem) = self.grant_on_turn(ask, shell)
                {
                    self.surface.refuse(&problem, shell);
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

    /// Does `action` for whoever is on turn.
    pub(super) fn act(&mut self, action: Action, shell: &mut Shell) {
        shell.ctx.request_repaint();
        let seat = self.table.game().on_turn();
        let is_play = matches!(action, Action::Move(Move::Play(_)));
        let invalid = (action == Action::Challenge)
            .then(|| self.table.game().challengeable_words(self.table.words()));
        if let Err(failure) = self.table.act(action) {
            return self.fail(&failure, shell);
        }
        let game = self.table.game();
        if is_play {
            let spent = self.surface.pieces();
            self.racks[seat].follow(&game.racks()[seat], &spent);
            // A person's tiles are there already.
            self.played_at = if spent.is_empty() { shell.ctx.time() } else { f64::MIN };
            shell.sound.play(Effect::WordPlayed);
        }
        let challenger = &game.seats()[seat].name;
        match invalid.as_deref() {
            Some([]) => shell.tell(format!("{challenger} challenged, and the play is valid")),
            Some(words) => {
                shell.tell(format!(
                    "{challenger} challenged {}, and it comes off",
                    words.join(" and ")
                ));
            }
            None => {}
        }
        self.catch_up();
    }

    fn fail(&mut self, failure: &Failure, shell: &mut Shell) {
        match failure {
            Failure::Refused(refusal) => self.surface.refuse(refusal, shell),
            Failure::NotSaved(error) => {
                if matches!(error, tilery_store::Error::Conflict) {
                    self.catch_up();
                }
                shell.report(Err::<(), _>(error));
            }
        }
    }
}
