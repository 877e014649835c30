//! Things: all that a level has beside still bricks. Each kind is one file here, and a row of the
//! table.
//!
//! A kind only says where its [`Part`]s are, given its [`ThingState`], and what a hit does. Moving
//! them without harm to a ball is the game's work, in `game/moving.rs`.

mod boss;
mod bumper;
mod creature;
mod descent;
mod gate;
mod lift;
mod portal;
mod scene;
mod slide;
mod switch;
mod wheel;
mod windmill;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) use self::boss::{Attack, BossPhase};
pub(crate) use self::scene::{Carriers, Scene};
use crate::game::Strike;
use crate::table::table;
use crate::{Cell, Game, Shape};

table! {
    /// What a [`Thing`] is.
    ThingKind: ThingSpec {
        Slide => slide::SPEC,
        Lift => lift::SPEC,
        Windmill => windmill::SPEC,
        Wheel => wheel::SPEC,
        Descent => descent::SPEC,
        Creature => creature::SPEC,
        Bumper => bumper::SPEC,
        Portal => portal::SPEC,
        Gate => gate::SPEC,
        Switch => switch::SPEC,
        Boss => boss::SPEC,
    }
}

/// A row of the table of things.
#[derive(Debug)]
#[non_exhaustive]
pub struct ThingSpec {
    /// What the player and a level file call it.
    pub name: &'static str,
    /// What it does, and what its two cells mean.
    pub help: &'static str,
    /// Whether its cells are the corners of an area. If not, they are the ends of a line.
    pub has_area: bool,
    /// Where it has the brick of a cell, if it carries the bricks in its area.
    pub(crate) carry: Option<fn(&Scene, Cell) -> Shape>,
    /// Adds its other parts.
    pub(crate) parts: fn(&Scene, &mut Vec<Part>),
    /// Its state a step later. The game keeps the old one if a ball has no room to give way.
    pub(crate) advance: fn(&Scene) -> ThingState,
    /// What it does after each step in which a ball flies. It is given its own index.
    pub(crate) act: fn(&mut Game, usize),
    /// What comes of a ball's hit on one of its own parts.
    pub(crate) hit: fn(&mut Game, usize) -> Strike,
}

impl ThingSpec {
    const fn new(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            has_area: true,
            carry: None,
            parts: |_, _| {},
            advance: |scene| scene.moved_at(scene.thing.pace),
            act: |_, _| {},
            hit: |game, _| game.bounce_harmlessly(),
        }
    }
}

/// A thing, as a level has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thing {
    /// What it is.
    pub kind: ThingKind,
    /// One corner of its area, or the start of its line.
    pub from: Cell,
    /// The opposite corner, or the end.
    pub to: Cell,
    /// How fast it moves, up to [`Self::MAX_PACE`]. Below 0, it sets off the other way.
    pub pace: i8,
    /// Only a boss has any.
    pub(crate) phases: Vec<BossPhase>,
}

impl Thing {
    /// The fastest pace.
    pub const MAX_PACE: i8 = 9;
    /// The pace of one whose file gives none.
    pub const USUAL_PACE: i8 = 3;

    /// A thing of that kind between those cells.
    pub fn new(kind: ThingKind, from: Cell, to: Cell, pace: i8) -> Self {
        let pace = pace.clamp(-Self::MAX_PACE, Self::MAX_PACE);
        Self { kind, from, to, pace, phases: Vec::new() }
    }

    /// The top left and bottom right cells of its area.
    pub fn corners(&self) -> (Cell, Cell) {
        let (from, to) = (self.from, self.to);
        let first = Cell::new(from.column.min(to.column), from.row.min(to.row));
        (first, Cell::new(from.column.max(to.column), from.row.max(to.row)))
    }

    /// Whether `cell` is in its area, or at an end of its line.
    pub fn covers(&self, cell: Cell) -> bool {
        let (first, last) = self.corners();
        let is_in_area = (first.column..=last.column).contains(&cell.column)
            && (first.row..=last.row).contains(&cell.row);
        is_in_area && (self.kind.spec().has_area || cell == self.from || cell == self.to)
    }
}

/// All that changes about a thing in play. Each kind uses what it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ThingState {
    /// Its pace, summed over the steps in which it has moved.
    pub travel: i32,
    pub hits: u16,
    /// The steps until it gets over the last hit.
    pub rest: u16,
    /// The steps into what it does over and over.
    pub timer: u16,
    /// A distance across the field that it keeps in mind.
    pub aim: u16,
}

/// A piece of a thing, as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Where it is.
    pub shape: Shape,
    /// What it is.
    pub figure: Figure,
    /// How far its centre moved in the last step.
    pub drift: Vec2,
}

impl Part {
    fn new(shape: Shape, figure: Figure) -> Self {
        Self { shape, figure, drift: Vec2::ZERO }
    }
}

/// What a [`Part`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figure {
    /// The brick that [`Game::bricks`] has in this cell.
    Brick(Cell),
    /// A creature that deflects the ball.
    Creature,
    /// A round bumper, and how lately it was hit, from 1 down to 0.
    Bumper(f32),
    /// One end of a portal. The number tells a level's portals apart.
    Portal(usize),
    /// One leaf of a gate.
    Gate,
    /// A switch.
    Switch {
        /// Whether it has been hit.
        is_on: bool,
        /// Where its wire ends.
        wired_to: Vec2,
    },
    /// A boss.
    Boss {
        /// The share of its hits that it can still take.
        health: f32,
        /// Its phase from 0, and how many it has.
        phase: (usize, usize),
        /// Whether it is getting over a hit, and so takes no other.
        is_reeling: bool,
    },
    /// Where a boss will strike, in this many seconds.
    Warning(f32),
    /// What a boss has thrown.
    Missile,
    /// A descending wall must not reach this. The number is how near it is, up to 1.
    Deadline(f32),
}

impl Figure {
    /// Whether a ball bounces off it.
    pub fn is_solid(self) -> bool {
        !matches!(self, Self::Portal(_) | Self::Warning(_) | Self::Missile | Self::Deadline(_))
    }
}
