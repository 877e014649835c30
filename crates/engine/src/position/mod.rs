//! The engine's own compact forms of racks, moves, the board and a game. They are plain values that
//! a search copies freely.
//!
//! Sets are bit masks throughout: of a rack's tiles (`u8`), a line's squares (`u16`), the board's
//! lines (`u32`) and the alphabet's letters (`u64`). [`bits`] goes through any of them.

mod board;
mod cross_checks;
mod full_state;
mod line;
mod moves;
mod public_state;
mod rack;

pub(crate) use board::CompactBoard;
pub(crate) use cross_checks::CrossChecks;
pub(crate) use full_state::FullState;
pub(crate) use line::{ALL_LINES, LINES, Line, PackedWord, SIDE, crossing};
pub(crate) use moves::{CompactMove, RatedMove};
pub(crate) use public_state::{LastMove, PublicState};
pub(crate) use rack::{BLANK, CompactRack, RACK_SIZE, SUBSETS};

/// The positions of the set bits of `mask`, from the lowest.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let first = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(first)
    })
}

/// Moves `count` tiles at random to the front of `tiles`, and returns them: the first steps of a
/// Fisher-Yates shuffle.
#[inline]
pub(crate) fn draw<'a>(tiles: &'a mut [u8], count: usize, rng: &mut tilery_tiles::Rng) -> &'a [u8] {
    let count = count.min(tiles.len());
    for at in 0..count {
        tiles.swap(at, at + rng.below(tiles.len() - at));
    }
    &tiles[..count]
}
