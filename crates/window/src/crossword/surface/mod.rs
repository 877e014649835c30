//! The board with a rack under it, on which a play is laid by finger, mouse or keyboard. Games and
//! puzzles share it.

mod blank;
mod laying;
mod line;
mod preview;
mod show;

use std::fmt::Display;

use egui::{Context, Key, Modifiers, Ui};
use tilery_crossword::{Direction, Play, SeatView, Square};
use tilery_tiles::Letter;

use super::board::{Grid, Zoom};
use crate::Shell;
use crate::widgets::keys::{self, Typed};
use crate::widgets::motion::Shake;
use crate::widgets::rack::Piece;
use laying::{Laying, Mistyped};
pub use show::{Scene, Tray};
use tilery_session::wording::sentence;
use tilery_sound::Effect;

#[derive(Default)]
pub struct Surface {
    laying: Laying,
    /// Why the last thing asked for was refused.
    problem: Option<String>,
    shake: Shake,
    zoom: Zoom,
    /// The board as it last showed.
    grid: Option<Grid>,
    /// The dialog that adds up the score is open.
    shows_sum: bool,
}

/// What the player did on the surface.
#[derive(Clone)]
pub enum Gesture {
    /// Enter, or the primary button.
    Proceed,
    Shuffle,
    Sort,
    Lay(Lay),
}

/// A change to the tiles that are down, for [`Surface::lay`].
#[derive(Clone)]
pub enum Lay {
    ClickSquare(Square),
    ClickPiece(Piece),
    Drop(Piece, Square),
    TakeBack(Square),
    NameBlank(Square, Letter),
    Key(char),
    Backspace,
    MoveArrow(Direction, isize),
    TurnArrow,
    /// Takes back whatever is down, and puts the arrow there.
    Aim(Square, Direction),
    Recall,
    /// Lays this play in the place of whatever is down.
    Whole(Play),
}

/// This frame's presses of the arrow keys. While a control has the focus, they move that instead.
pub fn arrow_keys(ui: &Ui) -> Vec<(Direction, isize)> {
    let arrows = [
        (Key::ArrowLeft, Direction::Across, -1),
        (Key::ArrowRight, Direction::Across, 1),
        (Key::ArrowUp, Direction::Down, -1),
        (Key::ArrowDown, Direction::Down, 1),
    ];
    let on_board = ui.memory(|memory| memory.focused().is_none());
    let presses = |(key, direction, steps)| {
        let presses = ui.input(|input| input.num_presses(key));
        vec![(direction, steps); if on_board && keys::pressed(ui, key) { presses } else { 0 }]
    };
    arrows.into_iter().flat_map(presses).collect()
}

impl Surface {
    /// The tiles that are down, if any are.
    pub fn play(&self) -> Option<Play> {
        (!self.laying.draft.is_empty()).then(|| self.laying.draft.play())
    }

    /// Forgets the turn, and zooms out so that the next move is seen.
    pub fn clear(&mut self, ctx: &Context) {
        self.zoom.reset(ctx);
        *self = Self { zoom: std::mem::take(&mut self.zoom), ..Self::default() };
    }

    /// The pieces of the rack that are down.
    pub fn pieces(&self) -> Vec<Piece> {
        self.laying.pieces().iter().map(|&(_, piece)| piece).collect()
    }

    pub fn read_keys(&self, ui: &Ui) -> Vec<Gesture> {
        let moves = arrow_keys(ui).into_iter().map(|(way, steps)| Lay::MoveArrow(way, steps));
        let mut gestures: Vec<Gesture> = moves.map(Gesture::Lay).collect();
        for (key, gesture) in [(Key::R, Gesture::Shuffle), (Key::S, Gesture::Sort)] {
            gestures.extend(keys::pressed_with(ui, Modifiers::COMMAND, key).then_some(gesture));
        }
        gestures.extend(keys::typed(ui).into_iter().map(|typed| match typed {
            Typed::Character(' ') => Gesture::Lay(Lay::TurnArrow),
            Typed::Character(key) => Gesture::Lay(Lay::Key(key)),
            Typed::Backspace => Gesture::Lay(Lay::Backspace),
            Typed::Enter => Gesture::Proceed,
        }));
        let Laying { draft, arrow, picked, .. } = &self.laying;
        // What was typed in this same frame is not in the draft yet.
        let has_begun =
            !draft.is_empty() || arrow.is_some() || picked.is_some() || !gestures.is_empty();
        if has_begun && keys::pressed(ui, Key::Escape) {
            gestures.push(Gesture::Lay(Lay::Recall));
        }
        gestures
    }

    /// Makes the change with the pieces of `rack`, or shows why it can't be made.
    pub fn lay(&mut self, lay: Lay, rack: &[Piece], view: &SeatView, shell: &Shell) {
        let (before, picked) = (self.laying.pieces().to_vec(), self.laying.picked);
        self.problem = None;
        let starts_afresh = matches!(lay, Lay::Recall | Lay::Aim(..) | Lay::Whole(_));
        if let Err(problem) = self.change(lay, rack, view, &shell.ctx) {
            return self.refuse(&problem, shell);
        }
        if self.laying.pieces().len() > before.len() {
            shell.sound.play(Effect::TilePlaced);
        } else if self.laying.picked != picked {
            shell.sound.play(Effect::TilePicked);
        }
        if starts_afresh {
            self.zoom.reset(&shell.ctx);
        } else if let Some(&(square, _)) =
            self.laying.pieces().last().filter(|it| !before.contains(it))
        {
            self.follow_tile(square, view, &shell.ctx);
        }
    }

    /// Zooms to the tile that was just laid, and keeps the square for the next one in view.
    fn follow_tile(&mut self, square: Square, view: &SeatView, ctx: &Context) {
        self.zoom.approach(ctx, square);
        if let Some(next) = self.laying.likely_next(square, view) {
            self.zoom.reveal(ctx, next);
        }
        self.zoom.reveal(ctx, square);
    }

    fn change(
        &mut self,
        lay: Lay,
        rack: &[Piece],
        view: &SeatView,
        ctx: &Context,
    ) -> Result<(), Mistyped> {
        let laying = &mut self.laying;
        match lay {
            Lay::ClickSquare(square) => match laying.picked {
                Some(piece) => laying.put(piece, square, view)?,
                None => laying.point_at(square),
            },
            Lay::ClickPiece(piece) if laying.arrow.is_some() => laying.put_at_arrow(piece, view)?,
            Lay::ClickPiece(piece) => {
                laying.picked = Some(piece).filter(|_| laying.picked != Some(piece))
            }
            Lay::Drop(piece, square) => {
                laying.put(piece, square, view)?;
                laying.arrow = None;
            }
            Lay::TakeBack(square) => {
                laying.take_back(square);
                laying.arrow = laying.arrow.map(|_| square);
            }
            Lay::NameBlank(square, letter) => laying.draft.name_blank(square, letter),
            Lay::Key(key) => laying.type_key(key, rack, view)?,
            Lay::Backspace => laying.backspace(),
            Lay::MoveArrow(direction, steps) => {
                laying.move_arrow(direction, steps);
                self.zoom.reveal(ctx, laying.arrow.unwrap_or(Square::CENTRE));
            }
            Lay::TurnArrow if laying.arrow.is_none() => laying.arrow = Some(Square::CENTRE),
            Lay::TurnArrow => laying.direction = laying.direction.other(),
            Lay::Aim(square, direction) => {
                *laying = Laying::default();
                (laying.arrow, laying.direction) = (Some(square), direction);
            }
            Lay::Recall => *laying = Laying::default(),
            Lay::Whole(play) => *laying = Laying::of(&play, rack, view)?,
        }
        Ok(())
    }

    /// Shakes the tiles, and says why under the board.
    pub fn refuse(&mut self, problem: &impl Display, shell: &Shell) {
        self.problem = Some(sentence(problem));
        self.shake.start(&shell.ctx);
        shell.sound.play(Effect::Refused);
    }

    pub fn forget_problem(&mut self) {
        self.problem = None;
    }
}
