//! A position of an endgame, in the few bytes that tell it from the others.

use super::play_cache::StartingRack;
use crate::hash::splitmix64;
use crate::position::{CompactMove, SIDE};

/// All of a position but the board, for which there is a hash.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    /// The Zobrist hash of the tiles laid since the start: the exclusive or of a random number for each
    /// face on each square. So moves made in either order give the same hash.
    pub board_hash: u64,
    /// The side on turn. Side 0 moves first.
    pub side: usize,
    /// The tiles that each side still holds, as a canonical mask of its [`StartingRack`].
    pub held: [u8; 2],
    /// Whether a pass would end the game.
    pub pass_ends_game: bool,
    /// Whether the rules end the game at any pass at all.
    pub one_pass_is_enough: bool,
}

impl SearchNode {
    /// Its key in the transposition table. That is never zero, which marks an empty slot.
    pub(super) fn key(self) -> u64 {
        let rest = [self.held[0], self.held[1], self.side as u8, self.pass_ends_game.into()];
        self.board_hash ^ splitmix64(u64::from(u32::from_le_bytes(rest)) << 32) | 1
    }

    /// The position after `mv`, unless that ends the game.
    pub(super) fn after(self, mv: &CompactMove, racks: &[StartingRack; 2]) -> Option<Self> {
        let pass_ends_game = !mv.is_play() || self.one_pass_is_enough;
        let mut next = Self { side: self.side ^ 1, pass_ends_game, ..self };
        let left = racks[self.side].left(self.held[self.side], mv.used);
        next.held[self.side] = left;
        let line = usize::from(mv.line);
        for (at, face) in mv.tiles() {
            let square = if line < SIDE { line * SIDE + at } else { at * SIDE + line - SIDE };
            next.board_hash ^= splitmix64((square << 8) as u64 + u64::from(face) + 1);
        }
        let is_over = left == 0 || self.pass_ends_game && !mv.is_play();
        if is_over { None } else { Some(next) }
    }
}
