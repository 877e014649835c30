//! Which bricks a ball can get at.

use crate::{Behaviour, BrickKind, Cell, Grid};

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

/// The reach of each brick that is not a wall.
pub(crate) fn reach_map(bricks: &Bricks) -> Grid<Option<Reach>> {
    let open = breakable(bricks, |kind| !kind.is_wall());
    let with_fireball = breakable(bricks, |kind| kind.spec().behaviour != Behaviour::Steel);
    Grid::from_fn(bricks.columns(), bricks.rows(), |cell| {
        bricks[cell].filter(|kind| !kind.is_wall())?;
        Some(match (open[cell], with_fireball[cell]) {
            (true, _) => Reach::Open,
            (false, true) => Reach::BehindStone,
            (false, false) => Reach::Sealed,
        })
    })
}

/// The cells that a ball from below can enter, and those that the explosions it sets off reach.
/// A ball can't slip between two walls that touch at a corner, but a blast can.
fn breakable(bricks: &Bricks, passes: impl Fn(BrickKind) -> bool) -> Grid<bool> {
    let bottom = (0..bricks.columns()).map(|column| Cell::new(column, bricks.rows() - 1));
    let mut reached = bricks.flood(bottom, |brick| brick.is_none_or(&passes));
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
