//! The engine's own compact forms of racks, moves, the board and a game. They are plain values that
//! a search copies freely.

mod action;
mod grid;
mod hand;
mod hooks;
mod scene;
mod table;

pub(crate) use action::{Action, Choice};
pub(crate) use grid::{ALL_LINES, Grid, LINES, Line, SIDE, crossing};
pub(crate) use hand::{BLANK, Hand, RACK, SUBSETS};
pub(crate) use hooks::Hooks;
pub(crate) use scene::{Scene, Turn};
pub(crate) use table::Table;

/// The positions of the set bits of `mask`, from the lowest.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let first = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(first)
    })
}

/// Moves `count` tiles at random to the front of `tiles`, and returns them.
#[inline]
pub(crate) fn draw<'a>(tiles: &'a mut [u8], count: usize, rng: &mut tilery_tiles::Rng) -> &'a [u8] {
    let count = count.min(tiles.len());
    (0..count).for_each(|at| tiles.swap(at, at + rng.below(tiles.len() - at)));
    &tiles[..count]
}
