//! A whole game, hidden tiles and all, for self-play and simulation. Moves are taken on trust.

use std::collections::VecDeque;

use tilery_crossword::{MAX_PLAYERS, Style};
use tilery_tiles::{Rng, Tile};

use super::{CompactMove, CompactRack, CrossChecks, LastMove, PublicState, RACK_SIZE};

/// A [`PublicState`] with the racks and the order of the bag.
#[derive(Clone, Debug)]
pub(crate) struct FullState {
    pub state: PublicState,
    pub racks: [CompactRack; MAX_PLAYERS],
    /// Neighbours draw from opposite ends, so that what one plays does not change what the other
    /// draws. Two games on one order then differ by skill more than by luck. A short simulation
    /// deals only the ends, and this holds fewer tiles than the state says.
    pub bag: VecDeque<u8>,
    pub is_over: bool,
}

impl FullState {
    pub(crate) fn new(state: PublicState) -> Self {
        Self { state, racks: Default::default(), bag: VecDeque::new(), is_over: false }
    }

    /// A game from `opening`, which has every tile in its bag, with the racks dealt.
    pub(crate) fn dealt(opening: &PublicState, rng: &mut Rng) -> Self {
        Self::dealt_with(opening, &[], rng)
    }

    /// A game from `state` in which the first seats hold `racks`, and all racks are filled from the rest.
    pub(crate) fn dealt_with(state: &PublicState, racks: &[CompactRack], rng: &mut Rng) -> Self {
        let (mut game, mut tiles) =
            (Self::new(state.clone()), state.unseen(CompactRack::default()));
        for (rack, given) in game.racks.iter_mut().zip(racks) {
            for tile in given.iter() {
                if let Ok(place) = tiles.binary_search(tile) {
                    rack.add(tiles.remove(place));
                }
            }
        }
        rng.shuffle(&mut tiles);
        (game.state.bag, game.bag) = (tiles.len(), tiles.into());
        for seat in 0..state.players {
            game.refill(seat);
        }
        game
    }

    /// Makes this a copy of `other`, without allocating.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.state.clone_from(&other.state);
        self.bag.clone_from(&other.bag);
        (self.racks, self.is_over) = (other.racks, other.is_over);
    }

    /// The rack of the player on turn.
    #[inline]
    pub(crate) fn rack(&self) -> CompactRack {
        self.racks[self.state.mover]
    }

    /// Takes a turn. Tiles that are exchanged go to places in the bag that `rng` picks.
    pub(crate) fn apply(
        &mut self,
        mv: &CompactMove,
        points: &[i32; Tile::KINDS],
        cross_checks: &mut CrossChecks,
        rng: &mut Rng,
    ) {
        if mv.is_play() {
            self.state.board.place(mv, points, cross_checks);
        }
        self.apply_without_board(mv, points, rng);
    }

    /// Takes a turn but leaves the board alone, for when that is set already or no longer matters.
    pub(crate) fn apply_without_board(
        &mut self,
        mv: &CompactMove,
        points: &[i32; Tile::KINDS],
        rng: &mut Rng,
    ) {
        let seat = self.state.mover;
        let spent = self.racks[seat].only(mv.used);
        self.racks[seat] = self.racks[seat].without(mv.used);
        self.refill(seat);
        let state = &mut self.state;
        if mv.is_play() {
            for &tile in spent.iter() {
                state.unplayed[usize::from(tile)] -= 1;
            }
            state.previous = Some(LastMove::Play(*mv));
        } else {
            for &tile in spent.iter() {
                self.bag.insert(rng.below(self.bag.len() + 1), tile);
            }
            state.bag += spent.len();
            state.previous = (!spent.is_empty()).then_some(LastMove::Exchange(spent.len()));
        }
        state.known[seat] = CompactRack::default();
        state.scores[seat] += i64::from(mv.score);
        state.scoreless_turns = if mv.is_play() { 0 } else { state.scoreless_turns + 1 };
        state.mover = state.next_seat(seat);
        if mv.is_play() && self.racks[seat].is_empty() {
            self.finish(Some(seat), points);
        } else if state.scoreless_turns >= state.rules.scoreless_turns_to_end(state.players) {
            self.finish(None, points);
        }
    }

    #[inline]
    fn refill(&mut self, seat: usize) {
        while self.racks[seat].len() < RACK_SIZE {
            let drawn = if seat & 1 == 0 { self.bag.pop_front() } else { self.bag.pop_back() };
            let Some(tile) = drawn else { break };
            self.racks[seat].add(tile);
            self.state.bag -= 1;
        }
        self.state.rack_sizes[seat] = self.racks[seat].len();
    }

    /// Ends the game, and counts the tiles that are left on the racks.
    fn finish(&mut self, went_out: Option<usize>, points: &[i32; Tile::KINDS]) {
        let state = &mut self.state;
        let doubled = state.rules.style == Style::Tournament && state.players == 2;
        for (seat, rack) in self.racks.iter().enumerate() {
            let left = i64::from(rack.points(points));
            match went_out {
                Some(out) if doubled => state.scores[out] += 2 * left,
                Some(out) => {
                    state.scores[out] += left;
                    state.scores[seat] -= left;
                }
                None => state.scores[seat] -= left,
            }
        }
        self.is_over = true;
    }
}
