//! A level being edited, with its history.

use std::collections::VecDeque;

use crate::level::label;
use crate::{BrickKind, Cell, Grid, Level, PowerUp, Slot, Thing, World};

/// What painting does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brush {
    /// Puts this brick there.
    Brick(BrickKind),
    /// Hides this in the brick that is there, or with `None` takes out what is hidden.
    PowerUp(Option<PowerUp>),
    /// Empties it.
    Eraser,
}

impl Brush {
    fn apply(self, slot: &mut Slot) {
        match self {
            Self::Brick(kind) => slot.brick = Some(kind),
            Self::PowerUp(power_up) => slot.power_up = power_up.filter(|_| slot.brick.is_some()),
            Self::Eraser => *slot = Slot::default(),
        }
    }
}

/// A level in the editor.
///
/// ```
/// use tilery_bricks::{BrickKind, Brush, Cell, Draft, Level};
///
/// let mut draft = Draft::new(Level::empty(4, 3));
/// draft.fill(Cell::new(0, 0), Brush::Brick(BrickKind::Red));
/// assert_eq!(draft.level().bricks().count(), 12);
/// draft.undo();
/// assert!(!draft.is_unsaved());
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    level: Level,
    /// The level as its file has it, if that is known.
    saved: Option<Level>,
    past: VecDeque<Level>,
    future: Vec<Level>,
    /// Whether more painting belongs to the last change.
    in_stroke: bool,
    /// The level before the latest series of resizes, so that growing again brings all of it back.
    uncropped: Option<Level>,
}

const MAX_UNDO: usize = 1000;

impl Draft {
    /// Starts from `level`.
    pub fn new(level: Level) -> Self {
        Self { saved: Some(level.clone()), ..Self::unsaved(level) }
    }

    /// Carries on with a `level` that is in no file.
    #[doc(hidden)]
    pub fn unsaved(level: Level) -> Self {
        Self {
            saved: None,
            level,
            past: Default::default(),
            future: Default::default(),
            in_stroke: false,
            uncropped: None,
        }
    }

    /// The level as it stands.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Gives it a name.
    pub fn rename(&mut self, name: &str) {
        self.level.name = label(name);
    }

    /// Paints `cells`. All painting until [`Self::end_stroke`] is undone as one.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, brush: Brush) {
        let mut grid = self.level.grid.clone();
        for cell in cells.into_iter().filter(|&cell| self.level.grid.get(cell).is_some()) {
            brush.apply(&mut grid[cell]);
        }
        if self.in_stroke {
            self.level.grid = grid;
        } else {
            self.in_stroke = self.change(|level| level.grid = grid);
        }
    }

    /// Lifts the brush.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Paints `start` and all the cells joined to it that hold the same brick, or lack of one.
    pub fn fill(&mut self, start: Cell, brush: Brush) {
        let Some(&Slot { brick, .. }) = self.level.grid.get(start) else { return };
        let area = self.level.grid.flood([start], |slot| slot.brick == brick);
        self.end_stroke();
        self.paint(area.iter().filter(|&(_, &inside)| inside).map(|(cell, _)| cell), brush);
        self.end_stroke();
    }

    /// Makes the right half a mirror image of the left.
    pub fn mirror(&mut self) {
        let old = &self.level.grid;
        let grid = Grid::from_fn(old.columns(), old.rows(), |cell| {
            old[Cell::new(cell.column.min(old.columns() - 1 - cell.column), cell.row)]
        });
        self.change(|level| level.grid = grid);
    }

    /// Adds or drops columns on the right and rows at the bottom, within the limits. Things that no
    /// longer fit go too.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        let old = self.uncropped.take().unwrap_or_else(|| self.level.clone());
        self.change(|level| {
            level.grid = Grid::from_fn(columns, rows, |cell| {
                old.grid.get(cell).copied().unwrap_or_default()
            });
            level.things.clone_from(&old.things);
            level.things.retain(|thing| level.grid.get(thing.corners().1).is_some());
        });
        self.uncropped = Some(old);
    }

    /// Sets it in `world`, or with `None` makes it a classic level.
    pub fn set_world(&mut self, world: Option<World>) {
        self.change(|level| level.world = world);
    }

    /// Sets its [ball's speed](Level::ball_speed), within the limits.
    pub fn set_ball_speed(&mut self, percent: u16) {
        let (least, most) = Level::BALL_SPEEDS.into_inner();
        self.change(|level| level.ball_speed = percent.clamp(least, most));
    }

    /// Adds `thing`, unless it is outside or there are too many. Says whether it did.
    pub fn place(&mut self, thing: &Thing) -> bool {
        self.level.grid.get(thing.corners().1).is_some()
            && self.level.things.len() < Level::MAX_THINGS
            && self.change(|level| {
                let checked = Thing::new(thing.kind, thing.from, thing.to, thing.pace);
                level.things.push(Thing { pace: checked.pace, ..thing.clone() });
            })
    }

    /// Takes away the latest thing that covers `cell`.
    pub fn remove_thing(&mut self, cell: Cell) {
        if let Some(index) = self.level.things.iter().rposition(|thing| thing.covers(cell)) {
            self.change(|level| drop(level.things.remove(index)));
        }
    }

    /// Says whether `edit` has changed anything.
    fn change(&mut self, edit: impl FnOnce(&mut Level)) -> bool {
        self.end_stroke();
        let before = self.level.clone();
        edit(&mut self.level);
        if before == self.level {
            return false;
        }
        if self.past.len() == MAX_UNDO {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
        self.uncropped = None;
        true
    }

    /// Returns the level as it was. The name stays, since typing it is no change that is undone.
    fn go_to(&mut self, other: Level) -> Level {
        let name = self.level.name.clone();
        std::mem::replace(&mut self.level, Level { name, ..other })
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        (self.in_stroke, self.uncropped) = (false, None);
        if let Some(earlier) = self.past.pop_back() {
            let undone = self.go_to(earlier);
            self.future.push(undone);
        }
    }

    /// Makes again the last change that was taken back.
    pub fn redo(&mut self) {
        (self.in_stroke, self.uncropped) = (false, None);
        if let Some(later) = self.future.pop() {
            let earlier = self.go_to(later);
            self.past.push_back(earlier);
        }
    }

    /// Whether it differs from what was opened or last saved.
    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.level)
    }

    /// Notes that the level as it stands is safe in a file.
    pub fn mark_saved(&mut self) {
        self.saved = Some(self.level.clone());
    }
}
