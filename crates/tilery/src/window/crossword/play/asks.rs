//! Everything that the player can ask for, by whichever key, click or button, and its effect.

use anyhow::Result;
use eframe::egui::{Key, Modifiers, Ui};
use tilery_crossword::{Action, Direction, Move, Square};
use tilery_tiles::Letter;

use super::PlayScreen;
use super::dialogs::Dialog;
use super::laying::Laying;
use crate::sound::Effect;
use crate::table::crossword::Failure;
use crate::window::Shell;
use crate::window::crossword::export::Export;
use crate::window::widgets::keys::{self, Typed};
use crate::window::widgets::rack::Piece;
use crate::window::words::Meaning;
use crate::wording::sentence;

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
    ClickSquare(Square),
    ClickPiece(Piece),
    Drop(Piece, Square),
    TakeBack(Square),
    NameBlank(Square, Letter),
    Key(char),
    Backspace,
    MoveArrow(Direction, isize),
    TurnArrow,
    Recall,
    Hint,
    Exchange,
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

impl PlayScreen {
    pub(super) fn read_keys(&self, ui: &Ui) -> Vec<Ask> {
        let mut asks: Vec<Ask> = Vec::new();
        let arrows = [
            (Key::ArrowLeft, Direction::Across, -1),
            (Key::ArrowRight, Direction::Across, 1),
            (Key::ArrowUp, Direction::Down, -1),
            (Key::ArrowDown, Direction::Down, 1),
        ];
        // While a control has the focus, the arrow keys move that.
        let on_board = ui.memory(|memory| memory.focused().is_none());
        for (key, direction, steps) in arrows.into_iter().filter(|_| on_board) {
            let presses = ui.input(|input| input.num_presses(key));
            if keys::pressed(ui, key) {
                asks.extend(vec![TurnAsk::MoveArrow(direction, steps).into(); presses]);
            }
        }
        let shortcuts = [
            (Key::R, Ask::Shuffle),
            (Key::S, Ask::Sort),
            (Key::Z, Ask::Undo),
            (Key::H, TurnAsk::Hint.into()),
            (Key::E, TurnAsk::Exchange.into()),
            (Key::P, TurnAsk::Pass.into()),
        ];
        let pressed = |(key, _): &(Key, Ask)| keys::pressed_with(ui, Modifiers::COMMAND, *key);
        asks.extend(shortcuts.into_iter().filter(pressed).map(|(_, ask)| ask));
        asks.extend(keys::typed(ui).into_iter().map(|typed| match typed {
            Typed::Character(' ') => TurnAsk::TurnArrow.into(),
            Typed::Character(key) => TurnAsk::Key(key).into(),
            Typed::Backspace => TurnAsk::Backspace.into(),
            Typed::Enter => Ask::Proceed,
        }));
        let laying = &self.laying;
        let is_laying =
            !laying.draft.is_empty() || laying.arrow.is_some() || laying.picked.is_some();
        if is_laying && keys::pressed(ui, Key::Escape) {
            asks.push(TurnAsk::Recall.into());
        }
        asks
    }

    pub(super) fn grant(&mut self, ask: Ask, shell: &mut Shell) {
        shell.ctx.request_repaint();
        self.problem = None;
        let game = self.table.game();
        let rack = self.viewer().map(|seat| &mut self.racks[seat]);
        match (ask, rack) {
            (Ask::Proceed, None) if self.table.computer_on_turn().is_none() => {
                self.ready = Some(game.on_turn());
            }
            (Ask::Proceed, _) if game.awaits_acceptance() => {
                self.grant(TurnAsk::Act(Action::Accept).into(), shell);
            }
            (Ask::Proceed, _) if !self.laying.draft.is_empty() => {
                self.act(Move::Play(self.laying.draft.play()).into(), shell);
            }
            (Ask::Shuffle, Some(rack)) => {
                rack.shuffle(shell.env.next_seed());
                shell.sound.play(Effect::Shuffle);
            }
            (Ask::Sort, Some(rack)) => rack.sort(),
            (Ask::Proceed | Ask::Shuffle | Ask::Sort, _) => {}
            (Ask::Undo, _) => match self.table.undo() {
                Ok(()) => self.catch_up(),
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
                shell.ctx.copy_text(position.to_string());
                shell.tell("Copied the position as CGP");
            }
            (Ask::OnTurn(ask), _) => {
                if self.is_persons_turn()
                    && let Err(problem) = self.grant_on_turn(ask, shell)
                {
                    self.refuse(&problem, shell);
                }
            }
        }
    }

    fn grant_on_turn(&mut self, ask: TurnAsk, shell: &mut Shell) -> Result<()> {
        let (view, laying) = (&self.view, &mut self.laying);
        let rack = self.racks[self.table.game().on_turn()].pieces();
        let tiles_down = laying.pieces().len();
        match ask {
            TurnAsk::ClickSquare(square) => match laying.picked {
                Some(piece) => laying.put(piece, square, view)?,
                None => laying.point_at(square),
            },
            TurnAsk::ClickPiece(piece) if laying.arrow.is_some() => {
                laying.put_at_arrow(piece, view)?
            }
            TurnAsk::ClickPiece(piece) => {
                laying.picked = Some(piece).filter(|_| laying.picked != Some(piece));
                shell.sound.play(Effect::TilePicked);
            }
            TurnAsk::Drop(piece, square) => {
                laying.put(piece, square, view)?;
                laying.arrow = None;
            }
            TurnAsk::TakeBack(square) => {
                laying.take_back(square);
                laying.arrow = laying.arrow.map(|_| square);
            }
            TurnAsk::NameBlank(square, letter) => laying.draft.name_blank(square, letter),
            TurnAsk::Key(key) => laying.type_key(key, rack, view)?,
            TurnAsk::Backspace => laying.backspace(),
            TurnAsk::MoveArrow(direction, steps) => laying.move_arrow(direction, steps),
            TurnAsk::TurnArrow if laying.arrow.is_none() => laying.arrow = Some(Square::CENTRE),
            TurnAsk::TurnArrow => laying.direction = laying.direction.other(),
            TurnAsk::Recall => *laying = Laying::default(),
            TurnAsk::Hint => match self.table.hint()? {
                Move::Play(play) => *laying = Laying::of(&play, rack, view)?,
                Move::Exchange(tiles) => self.dialog = Some(Dialog::exchange(rack, &tiles)),
                Move::Pass => shell.tell("The best move here is to pass"),
            },
            TurnAsk::Exchange => {
                view.check(&Move::Exchange(view.rack[..1].to_vec()), None)?;
                self.dialog = Some(Dialog::exchange(rack, &[]));
            }
            TurnAsk::Pass if view.is_last_chance() => self.dialog = Some(Dialog::LastPass),
            TurnAsk::Pass => self.act(Move::Pass.into(), shell),
            TurnAsk::Resign => self.dialog = Some(Dialog::Resign),
            TurnAsk::Act(action) => self.act(action, shell),
        }
        if self.laying.pieces().len() > tiles_down {
            shell.sound.play(Effect::TilePlaced);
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
            let spent: Vec<Piece> = self.laying.pieces().iter().map(|&(_, piece)| piece).collect();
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
            Failure::Refused(refusal) => self.refuse(refusal, shell),
            Failure::NotSaved(error) => {
                if matches!(error, tilery_store::Error::Conflict) {
                    self.catch_up();
                }
                shell.report(Err::<(), _>(error));
            }
        }
    }

    fn refuse(&mut self, problem: &impl std::fmt::Display, shell: &Shell) {
        self.problem = Some(sentence(problem));
        self.shake.start(&shell.ctx);
        shell.sound.play(Effect::Refused);
    }
}
