//! The part of a game that every player can see.

use tilery_crossword::{MAX_PLAYERS, Previous, Rules, Score, SeatView};
use tilery_tiles::{Rack, Tile};

use super::{Action, Grid, Hand, Hooks};

/// A turn as the others saw it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Turn {
    Play(Action),
    Exchange(usize),
}

/// The board, the scores and the counts of tiles. A scene and one [`Hand`] are all that the engine
/// chooses a move from, so it cannot peek.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub grid: Grid,
    pub rules: Rules,
    pub players: usize,
    /// The seat of the player on turn.
    pub mover: usize,
    pub scores: [i64; MAX_PLAYERS],
    /// How many tiles each seat holds.
    pub held: [usize; MAX_PLAYERS],
    /// How many tiles the bag holds.
    pub bag: usize,
    /// How many tiles of a partial rack are counted neither there nor in the bag.
    pub set_aside: usize,
    /// How many of each tile are not on the board.
    pub unplayed: [u16; Tile::KINDS],
    pub scoreless_turns: u32,
    pub previous: Option<Turn>,
}

impl Scene {
    /// The scene of `view`, with its player in seat 0, and that player's hand.
    pub(crate) fn of(
        view: &SeatView,
        points: &[i32; Tile::KINDS],
        hooks: &mut Hooks,
    ) -> (Self, Hand) {
        let hand = Hand::of(&view.rack);
        let mut unplayed = std::array::from_fn(|at| view.unseen.count(Tile::from_index(at)) as u16);
        hand.iter().for_each(|&tile| unplayed[usize::from(tile)] += 1);
        let (mut scores, mut held) = ([0; MAX_PLAYERS], [0; MAX_PLAYERS]);
        (scores[0], held[0]) = (view.score.into(), hand.len());
        for (seat, opponent) in (1..MAX_PLAYERS).zip(&view.opponents) {
            (scores[seat], held[seat]) = (opponent.score.into(), opponent.tiles);
        }
        let previous = match &view.previous {
            Some(Previous::Play(play)) if !play.placed().is_empty() => {
                let mut before = view.board.clone();
                before.lift(play);
                before.check(play).is_ok().then(|| {
                    let bonus = view.rules.bingo_bonus;
                    let score = Score::of(play, &before, &view.layout, &view.tiles, bonus).total();
                    Turn::Play(Action { score, ..Action::placing(play, &before) })
                })
            }
            Some(Previous::Exchange(count)) => Some(Turn::Exchange(*count)),
            _ => None,
        };
        let scene = Self {
            grid: Grid::new(&view.board, &view.layout, points, hooks),
            rules: view.rules,
            players: (view.opponents.len() + 1).min(MAX_PLAYERS),
            mover: 0,
            scores,
            held,
            bag: view.bag,
            set_aside: view.unknown_tiles(),
            unplayed,
            scoreless_turns: view.scoreless_turns,
            previous,
        };
        (scene, hand)
    }

    /// The most tiles that the player on turn may exchange. Beside a bag that is not empty, a short
    /// rack is a partial one, and the tiles that it lacks are not really in the bag.
    #[inline]
    pub(crate) fn most_exchanged(&self) -> usize {
        let lacking = Rack::SIZE.saturating_sub(self.held[self.mover] + self.set_aside);
        self.rules.most_exchanged(self.bag.saturating_sub(lacking))
    }

    /// How many tiles the player on turn cannot see.
    #[inline]
    pub(crate) fn unseen_count(&self) -> usize {
        self.bag + self.held.iter().sum::<usize>() - self.held[self.mover]
    }

    /// How many of each tile are neither on the board nor in `hand`.
    #[inline]
    pub(crate) fn unseen_counts(&self, hand: Hand) -> [u16; Tile::KINDS] {
        let mut counts = self.unplayed;
        for &tile in hand.iter() {
            counts[usize::from(tile)] = counts[usize::from(tile)].saturating_sub(1);
        }
        counts
    }

    /// The tiles that are neither on the board nor in `hand`, in order.
    pub(crate) fn unseen(&self, hand: Hand) -> Vec<u8> {
        let counts = (0..).zip(self.unseen_counts(hand));
        counts.flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into())).collect()
    }

    /// The seat that moves after `seat`.
    #[inline]
    pub(crate) fn after(&self, seat: usize) -> usize {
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
