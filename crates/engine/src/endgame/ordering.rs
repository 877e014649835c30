//! Move ordering. Alpha-beta prunes the most when the best move is tried first.

use super::forecast::Forecast;
use super::value::INFINITY;
use crate::hash::GOLDEN_RATIO;
use crate::position::CompactMove;

/// The points of priority for keeping tiles that go out in no place, in one, and in two. Two can seldom
/// both be blocked.
const HASTE_BY_OUTS: [i32; 3] = [0, 8, 18];
/// A guess that is this far above beta is seldom wrong.
const SAFE_MARGIN: i32 = 10;

/// A hash of a move: enough to find it again among the moves of one position.
pub(super) type MoveTag = u32;

/// A move that is waiting to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: CompactMove,
    pub forecast: Forecast,
    /// The higher, the sooner it is tried.
    priority: i32,
}

impl Candidate {
    /// A move that has no forecast yet.
    #[inline]
    pub(super) fn unrated(mv: CompactMove) -> Self {
        Self { mv, forecast: Forecast { guess: 0, upper: INFINITY, outs_next: 0 }, priority: 0 }
    }

    /// The `hash_move`, which was the best when the position was last searched, goes before all others.
    ///
    /// Any move that reaches `beta` will do, and the one that ends the game soonest is the cheapest to
    /// prove. So points beyond a safe margin count for nothing, and haste counts the more.
    #[inline]
    pub(super) fn new(
        mv: CompactMove,
        forecast: Forecast,
        beta: i32,
        hash_move: Option<MoveTag>,
    ) -> Self {
        let haste =
            HASTE_BY_OUTS[usize::from(forecast.outs_next)] + 2 * mv.used.count_ones() as i32;
        let surplus = (forecast.guess - beta - SAFE_MARGIN).max(0);
        let priority = forecast.guess - surplus + haste * (16 + surplus.min(32)) / 16;
        let is_hash_move = hash_move.is_some_and(|best| best == tag(&mv));
        Self { mv, forecast, priority: if is_hash_move { INFINITY } else { priority } }
    }
}

/// Puts the most promising of `rest` first, when that many moves have been `tried`. One of the first
/// few usually causes a cutoff, so those are picked one by one, and only then is the rest sorted.
#[inline]
pub(super) fn bring_forward(rest: &mut [Candidate], tried: usize) {
    const PICKED: usize = 3;
    if tried < PICKED {
        let best = (0..rest.len()).min_by_key(|&at| -rest[at].priority);
        rest.swap(0, best.unwrap_or(0));
    } else if tried == PICKED {
        rest.sort_unstable_by_key(|candidate| -candidate.priority);
    }
}

#[inline]
pub(super) fn tag(mv: &CompactMove) -> MoveTag {
    let [a, b, c, d, e, f, g] = mv.faces;
    let faces = u64::from_le_bytes([a, b, c, d, e, f, g, mv.line]);
    (faces.wrapping_mul(GOLDEN_RATIO) >> 32) as u32 ^ u32::from(mv.placed)
}
