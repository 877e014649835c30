//! The part of a game that every player can see.

use tilery_crossword::{MAX_PLAYERS, Previous, Rules, Score, SeatView};
use tilery_tiles::{Rack, Tile};

use super::{CompactBoard, CompactMove, CompactRack, CrossChecks};

/// The last move, as the other players saw it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum LastMove {
    Play(CompactMove),
    /// Of that many tiles.
    Exchange(usize),
}

/// The board, the scores and the counts of tiles. This and one [`CompactRack`] are all that the
/// engine chooses a move from, so it cannot peek.
#[derive(Clone, Debug)]
pub(crate) struct PublicState {
    pub board: CompactBoard,
    pub rules: Rules,
    pub players: usize,
    /// The seat of the player on turn.
    pub mover: usize,
    pub scores: [i64; MAX_PLAYERS],
    /// How many tiles each seat holds.
    pub rack_sizes: [usize; MAX_PLAYERS],
    /// The tiles that each other seat is known to hold.
    pub known: [CompactRack; MAX_PLAYERS],
    /// How many tiles the bag holds.
    pub bag: usize,
    /// How many tiles of a partial rack are counted neither there nor in the bag.
    pub set_aside: usize,
    /// How many of each tile are not on the board.
    pub unplayed: [u16; Tile::KINDS],
    pub scoreless_turns: u32,
    pub previous: Option<LastMove>,
}

impl PublicState {
    /// The state of `view`, with its player in seat 0, and that player's rack.
    pub(crate) fn from_view(
        view: &SeatView,
        points: &[i32; Tile::KINDS],
        cross_checks: &mut CrossChecks,
    ) -> (Self, CompactRack) {
        let rack = CompactRack::of(&view.rack);
        let mut unplayed = std::array::from_fn(|at| view.unseen.count(Tile::from_index(at)) as u16);
        for &tile in rack.iter() {
            unplayed[usize::from(tile)] += 1;
        }
        let (mut scores, mut rack_sizes) = ([0; MAX_PLAYERS], [0; MAX_PLAYERS]);
        (scores[0], rack_sizes[0]) = (view.score.into(), rack.len());
        for (seat, opponent) in (1..MAX_PLAYERS).zip(&view.opponents) {
            (scores[seat], rack_sizes[seat]) = (opponent.score.into(), opponent.tiles);
        }
        let state = Self {
            board: CompactBoard::new(&view.board, &view.layout, points, cross_checks),
            rules: view.rules,
            players: (view.opponents.len() + 1).min(MAX_PLAYERS),
            mover: 0,
            scores,
            rack_sizes,
            known: known_tiles(view),
            bag: view.bag,
            set_aside: view.unknown_tiles(),
            unplayed,
            scoreless_turns: view.scoreless_turns,
            previous: LastMove::from_view(view),
        };
        (state, rack)
    }

    /// The most tiles that the player on turn may exchange. Beside a bag that is not empty, a short
    /// rack is a partial one, and the tiles that it lacks are not really in the bag.
    #[inline]
    pub(crate) fn most_exchanged(&self) -> usize {
        let lacking = Rack::SIZE.saturating_sub(self.rack_sizes[self.mover] + self.set_aside);
        self.rules.most_exchanged(self.bag.saturating_sub(lacking))
    }

    /// How many tiles the player on turn cannot see.
    #[inline]
    pub(crate) fn unseen_count(&self) -> usize {
        self.bag + self.rack_sizes.iter().sum::<usize>() - self.rack_sizes[self.mover]
    }

    /// How many of each tile are neither on the board nor in `rack`.
    #[inline]
    pub(crate) fn unseen_counts(&self, rack: CompactRack) -> [u16; Tile::KINDS] {
        let mut counts = self.unplayed;
        for &tile in rack.iter() {
            counts[usize::from(tile)] = counts[usize::from(tile)].saturating_sub(1);
        }
        counts
    }

    /// The tiles that are neither on the board nor in `rack`, in order.
    pub(crate) fn unseen(&self, rack: CompactRack) -> Vec<u8> {
        let counts = (0..).zip(self.unseen_counts(rack));
        counts.flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into())).collect()
    }

    /// The unseen tiles that could be anywhere, since no rack is known to hold them.
    pub(crate) fn hidden(&self, rack: CompactRack) -> Vec<u8> {
        let mut hidden = self.unseen(rack);
        for tile in self.known.iter().flat_map(|known| known.iter()) {
            if let Some(place) = hidden.iter().position(|other| other == tile) {
                hidden.remove(place);
            }
        }
        hidden
    }

    /// How many more scoreless turns in a row end the game.
    #[inline]
    pub(crate) fn scoreless_turns_left(&self) -> u32 {
        self.rules.scoreless_turns_to_end(self.players).saturating_sub(self.scoreless_turns).max(1)
    }

    /// The seat that moves after `seat`.
    #[inline]
    pub(crate) fn next_seat(&self, seat: usize) -> usize {
        if seat + 1 == self.players { 0 } else { seat + 1 }
    }

    /// The seat that moved last.
    pub(crate) fn last_mover(&self) -> usize {
        (self.mover + self.players - 1) % self.players
    }

    /// How far `seat` is ahead of the best of the others.
    #[inline]
    pub(crate) fn lead(&self, seat: usize) -> i64 {
        let others = (0..self.players).filter(|&other| other != seat);
        self.scores[seat] - others.map(|other| self.scores[other]).max().unwrap_or(0)
    }
}

/// What `view` says that the others hold, as far as that can be true.
fn known_tiles(view: &SeatView) -> [CompactRack; MAX_PLAYERS] {
    let (mut known, mut unseen) = ([CompactRack::default(); MAX_PLAYERS], view.unseen.clone());
    for ((known, tiles), opponent) in known[1..].iter_mut().zip(&view.known).zip(&view.opponents) {
        if tiles.len() <= opponent.tiles && unseen.take(tiles).is_ok() {
            *known = CompactRack::of(tiles);
        }
    }
    known
}

impl LastMove {
    /// There is none after a pass, nor if the play does not fit the board.
    fn from_view(view: &SeatView) -> Option<Self> {
        match &view.previous {
            Some(Previous::Play(play)) if !play.placed().is_empty() => {
                let mut before = view.board.clone();
                before.lift(play);
                before.check(play).ok()?;
                let bonus = view.rules.bingo_bonus;
                let score = Score::of(play, &before, &view.layout, &view.tiles, bonus).total();
                Some(Self::Play(CompactMove { score, ..CompactMove::placing(play, &before) }))
            }
            Some(Previous::Exchange(count)) => Some(Self::Exchange(*count)),
            _ => None,
        }
    }
}
