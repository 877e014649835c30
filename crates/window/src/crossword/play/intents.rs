//! Everything that the player can mean by a key, a click or a button. Some of it only changes the
//! screen, some opens a dialog first, and the rest becomes a [`Command`] for the session.

use egui::{Key, Modifiers, Ui};
use tilery_crossword::{Move, Style};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{
    Command, Failure, Hint, Phase, Reply, Turn, TurnKind, UndoState, Viewer,
};
use tilery_sound::Effect;
use tilery_tiles::Tile;

use super::PlayScreen;
use super::dialogs::Dialog;
use super::offer::{Offer, Taken};
use super::side::Tab;
use crate::Shell;
use crate::crossword::export::Export;
use crate::crossword::surface::{Gesture, Lay};
use crate::crossword::{panels, sharing};
use crate::widgets::keys;
use crate::words::{Meaning, hide_word};

#[derive(Clone)]
pub enum Intent {
    /// Whatever the primary button says.
    Proceed,
    Shuffle,
    Sort,
    /// Under tournament rules, it asks before it marks the game.
    Undo,
    Export,
    CopyPosition,
    Share,
    RefuseUndo,
    /// The dialog with the controls that a narrow window has no room for.
    More,
    /// Covers a narrow window's board with that tab.
    Open(Tab),
    /// The screen closes once all else is handled.
    Leave,
    /// The words of this line of the move list.
    LookUp(usize),
    /// A word of two letters, from their tab.
    Define(String),
    Take(Taken),
    /// Something that only the person on turn can mean. From anyone else it is ignored.
    OnTurn(TurnIntent),
    /// A command that needs no further question.
    Send(Command),
}

#[derive(Clone)]
pub enum TurnIntent {
    Lay(Lay),
    Hint,
    /// Asks which tiles, with these chosen to begin with.
    Exchange(Vec<Tile>),
    Pass,
    Resign,
}

impl From<TurnIntent> for Intent {
    fn from(intent: TurnIntent) -> Self {
        Self::OnTurn(intent)
    }
}

impl From<Gesture> for Intent {
    fn from(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Proceed => Self::Proceed,
            Gesture::Shuffle => Self::Shuffle,
            Gesture::Sort => Self::Sort,
            Gesture::Lay(lay) => TurnIntent::Lay(lay).into(),
        }
    }
}

impl PlayScreen {
    pub(super) fn read_keys(&self, ui: &Ui) -> Vec<Intent> {
        let shortcuts = [
            (Key::Z, Intent::Undo),
            (Key::H, TurnIntent::Hint.into()),
            (Key::E, TurnIntent::Exchange(Vec::new()).into()),
            (Key::P, TurnIntent::Pass.into()),
        ];
        let mut intents = Vec::new();
        for (key, intent) in shortcuts {
            if keys::pressed_with(ui, Modifiers::COMMAND, key) {
                intents.push(intent);
            }
        }
        intents.extend(self.surface.read_keys(ui).into_iter().map(Intent::from));
        intents
    }

    pub(super) fn handle(&mut self, intent: Intent, shell: &mut Shell) {
        shell.ctx.request_repaint();
        if !matches!(intent, Intent::More) {
            self.surface.forget_problem();
            self.offer = None;
        }
        match intent {
            Intent::More => self.shows_more = true,
            Intent::Open(tab) => {
                self.analysis.take_if(|_| tab != self.tab);
                (self.tab, self.is_board_covered) = (tab, true);
            }
            Intent::Leave => {}
            Intent::Proceed => self.proceed(shell),
            Intent::Shuffle => {
                if let Some(rack) = self.rack() {
                    rack.shuffle(shell.services.seeds.draw());
                    shell.sound.play(Effect::Shuffle);
                }
            }
            Intent::Sort => {
                if let Some(rack) = self.rack() {
                    rack.sort();
                }
            }
            Intent::Undo => {
                let is_tournament = self.snapshot.view.rules.style == Style::Tournament;
                if is_tournament && self.snapshot.undo == UndoState::Marks {
                    self.dialog = Some(Dialog::Undo);
                } else {
                    self.send(Command::Undo, shell);
                }
            }
            Intent::RefuseUndo => drop(shell.report(self.game.refuse_undo())),
            Intent::Export => {
                if let Some(record) = shell.report(self.game.record()) {
                    self.export = Export::of(record, shell);
                }
            }
            Intent::Share => {
                shell.back();
                sharing::open_links(shell, self.game.id());
            }
            Intent::CopyPosition => panels::copy_cgp(self.snapshot.cgp.clone(), shell),
            Intent::LookUp(line) => self.look_up(line, shell),
            Intent::Define(word) => self.meaning = Meaning::of(shell, &self.snapshot.words, &word),
            Intent::Take(Taken::Add(play)) => self.send(Command::AddAndPlay(play), shell),
            Intent::Take(Taken::Hide(word)) => {
                if hide_word(shell, &self.snapshot.words, &word) {
                    self.reload_words(shell);
                    self.send(Command::WholeHint, shell);
                }
            }
            Intent::OnTurn(intent) => {
                if self.snapshot.is_viewers_turn() {
                    self.handle_on_turn(intent, shell);
                }
            }
            Intent::Send(command) => self.send(command, shell),
        }
    }

    fn proceed(&mut self, shell: &mut Shell) {
        match self.snapshot.phase {
            Phase::SearchFailed => self.send(Command::RetrySearch, shell),
            Phase::HandOver => self.send(Command::ShowRack, shell),
            _ if !self.snapshot.is_viewers_turn() => {}
            Phase::Acceptance => self.send(Command::Accept, shell),
            Phase::Move => {
                if let Some(play) = self.surface.play() {
                    self.send(Command::Move(Move::Play(play)), shell);
                }
            }
            Phase::Computer | Phase::Over(_) => {}
        }
    }

    fn look_up(&mut self, line: usize, shell: &mut Shell) {
        if !self.snapshot.may_look_up(line) {
            shell.tell(phrases::NO_LOOKING_UP_YET);
        } else if let Some(line) = self.snapshot.sheet.lines.get(line) {
            self.meaning = Meaning::of_play(shell, &self.snapshot.words, &line.words);
        }
    }

    fn handle_on_turn(&mut self, intent: TurnIntent, shell: &mut Shell) {
        let view = &self.snapshot.view;
        let rack = self.racks[self.snapshot.on_turn.index()].pieces();
        match intent {
            TurnIntent::Lay(lay) => self.surface.lay(lay, rack, view, shell),
            TurnIntent::Hint => self.send(Command::Hint, shell),
            TurnIntent::Exchange(tiles) => match self.snapshot.check_exchange() {
                Ok(()) => self.dialog = Some(Dialog::exchange(rack, &tiles)),
                Err(illegal) => self.surface.refuse(&illegal, shell),
            },
            TurnIntent::Pass if view.is_last_chance() => self.dialog = Some(Dialog::LastPass),
            TurnIntent::Pass => self.send(Command::Move(Move::Pass), shell),
            TurnIntent::Resign => self.dialog = Some(Dialog::Resign),
        }
    }

    /// Gives the session a command, and shows what came of it.
    fn send(&mut self, command: Command, shell: &mut Shell) {
        match self.game.act(self.snapshot.viewer, command) {
            Ok(reply) => self.show_reply(reply, shell),
            Err(failure) => self.show_failure(&failure, shell),
        }
    }

    pub(super) fn show_reply(&mut self, reply: Reply, shell: &mut Shell) {
        match reply {
            Reply::Turn(turn) => self.show_turn(&turn, shell),
            Reply::Undone => self.begin_turn(shell),
            Reply::UndoneAndMarked => {
                self.begin_turn(shell);
                shell.tell(phrases::MARKED_BY_UNDO);
            }
            Reply::UndoAsked => shell.tell("The undo waits for the others to agree"),
            Reply::Hint(hint) => self.show_hint(&hint, shell),
            Reply::Done => self.take_snapshot(),
        }
    }

    fn show_hint(&mut self, hint: &Hint, shell: &mut Shell) {
        self.take_snapshot();
        let view = &self.snapshot.view;
        let (sentence, words) = (hint.sentence(view, |mv| view.describe(mv)), hint.words(view));
        let intent = match hint {
            Hint::Place { start, direction, .. } => {
                self.hint = Some(sentence);
                TurnIntent::Lay(Lay::Aim(*start, *direction))
            }
            Hint::Move { best, beyond } => {
                (self.hint, self.offer) = (None, Some(Offer::Hide(words)));
                if beyond.is_some() {
                    shell.tell(sentence);
                }
                match best.clone() {
                    Move::Play(play) => TurnIntent::Lay(Lay::Whole(play)),
                    Move::Exchange(tiles) => TurnIntent::Exchange(tiles),
                    Move::Pass => return shell.tell("The best move here is to pass"),
                }
            }
        };
        self.handle_on_turn(intent, shell);
    }

    /// Shows a turn that has just been saved, whoever took it.
    fn show_turn(&mut self, turn: &Turn, shell: &mut Shell) {
        let name = &self.snapshot.players[turn.seat.index()].name;
        match &turn.kind {
            TurnKind::Play => {
                let spent = self.surface.pieces();
                if self.snapshot.viewer == Viewer::Seat(turn.seat)
                    && let Some(rack) = self.game.rack_of(turn.seat)
                {
                    // Of two equal tiles, the one that was laid must be the one that goes.
                    self.racks[turn.seat.index()].follow(&rack, &spent);
                }
                // A person's tiles are on the board already, so only a computer's drop in.
                self.played_at = if spent.is_empty() { shell.ctx.time() } else { f64::MIN };
                shell.sound.play(Effect::WordPlayed);
            }
            TurnKind::Challenge(invalid) if invalid.is_empty() => {
                shell.tell(format!("{name} challenged, and the play is valid"));
            }
            TurnKind::Challenge(invalid) => {
                let words = invalid.join(" and ");
                shell.tell(format!("{name} challenged {words}, and it comes off"));
            }
            TurnKind::OutOfTime | TurnKind::Other => {}
        }
        self.begin_turn(shell);
        shell.ctx.request_repaint();
    }

    pub(super) fn show_failure(&mut self, failure: &Failure, shell: &mut Shell) {
        match failure {
            Failure::Refused(_) | Failure::NothingToHint | Failure::NotYourTurn => {
                let addable = self.surface.play().filter(|_| failure.is_unknown_word());
                self.offer = addable.map(Offer::Add);
                return self.surface.refuse(failure, shell);
            }
            Failure::Changed => {
                // It may be another game altogether, so nothing that was agreed or asked still holds.
                (self.takes_help, self.dialog, self.played_at) = (false, None, f64::MIN);
                self.begin_turn(shell);
            }
            Failure::NotSaved(_)
            | Failure::Gone(_)
            | Failure::SearchFailed(_)
            | Failure::WordList(_) => {
                self.take_snapshot();
            }
        }
        shell.warn(failure);
        shell.ctx.request_repaint();
    }
}
