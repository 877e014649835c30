//! Which bricks a ball can get at.

use crate::things::Carriers;
use crate::{Behaviour, BrickKind, Cell, Grid, Thing, ThingKind};

/// What stands between the paddle and a brick, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Only other bricks.
    Open,
    /// Walls that a fireball breaks.
    BehindStone,
    /// Steel.
    Sealed,
}

type Bricks = Grid<Option<BrickKind>>;

/// The reach of each brick that is not a wall. One that moves is taken to be in reach, and in nobody's
/// way; so is a gate.
pub(crate) fn reach_map(
    bricks: &Bricks,
    things: &[Thing],
    carriers: &Carriers,
) -> Grid<Option<Reach>> {
    let is_carried = |cell| carriers.of_cell(cell).is_some();
    let still = Grid::from_fn(bricks.columns(), bricks.rows(), |cell| {
        bricks[cell].filter(|_| !is_carried(cell))
    });
    let open = breakable(&still, things, |kind| !kind.is_wall());
    let with_fireball = breakable(&still, things, |kind| kind.spec().behaviour != Behaviour::Steel);
    Grid::from_fn(bricks.columns(), bricks.rows(), |cell| {
        bricks[cell].filter(|kind| !kind.is_wall())?;
        Some(match (open[cell] || is_carried(cell), with_fireball[cell]) {
            (true, _) => Reach::Open,
            (false, true) => Reach::BehindStone,
            (false, false) => Reach::Sealed,
        })
    })
}

/// The cells that a ball from below can enter, and those that the explosions it sets off reach.
/// A ball can't slip between two walls that touch at a corner, but a blast can.
fn breakable(bricks: &Bricks, things: &[Thing], passes: impl Fn(BrickKind) -> bool) -> Grid<bool> {
    let bottom = (0..bricks.columns()).map(|column| Cell::new(column, bricks.rows() - 1));
    let portals = things.iter().filter(|thing| thing.kind == ThingKind::Portal);
    let ways: Vec<_> = portals.flat_map(|it| [(it.from, it.to), (it.to, it.from)]).collect();
    let mut starts: Vec<Cell> = bottom.collect();
    let mut reached = loop {
        let reached = bricks.flood(starts.iter().copied(), |brick| brick.is_none_or(&passes));
        let leads_on = |(from, to): &&(Cell, Cell)| {
            reached.get(*from) == Some(&true)
                && reached.get(*to) == Some(&false)
                && !starts.contains(to)
        };
        match ways.iter().find(leads_on) {
            Some(&(_, exit)) => starts.push(exit),
            None => break reached,
        }
    };
    let explodes =
        |cell: Cell| bricks[cell].is_some_and(|kind| kind.spec().behaviour == Behaviour::Explosive);
    let mut explosions: Vec<Cell> = reached
        .iter()
        .filter(|&(cell, &is_reached)| is_reached && explodes(cell))
        .map(|(cell, _)| cell)
        .collect();
    while let Some(explosion) = explosions.pop() {
        for cell in bricks.around(explosion) {
            if !std::mem::replace(&mut reached[cell], true) && explodes(cell) {
                explosions.push(cell);
            }
        }
    }
    reached
}
