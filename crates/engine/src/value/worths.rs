//! What a move is worth beyond its score, for each subset of a hand that it could use.

use tilery_tiles::Tile;

use super::EIGHTHS;
use super::leaves::SIZES;
use crate::board::{Action, Choice, Hand, RACK, SUBSETS, Scene};
use crate::engine::Kit;

/// What a pass loses against the worst use of one tile.
const IDLE: i32 = 10 * EIGHTHS;
/// With an empty bag, what it costs not to go out, beside the tiles that are left.
const NOT_OUT: i32 = 10 * EIGHTHS;

/// In eighths of a point, and indexed by the mask of the tiles that leave the hand.
pub(crate) struct Worths {
    /// For a play. At 0 it is the equity of a pass.
    pub play: [i32; SUBSETS],
    /// For an exchange: the value of the leave alone.
    pub leave: [i32; SUBSETS],
}

impl Worths {
    /// The worths of `hand` for the player on turn.
    #[inline]
    pub(crate) fn new(kit: &Kit, scene: &Scene, hand: Hand) -> Self {
        if scene.bag == 0 {
            return Self::endgame(kit, scene, hand);
        }
        let (values, all) = (kit.tables.leaves.of_subsets(hand), usize::from(hand.all()));
        let prospects = prospects(kit, scene, hand);
        let mut by_size = [(0, 0); RACK + 1];
        for (size, (draws, tempo)) in by_size.iter_mut().enumerate().take(hand.len() + 1) {
            *draws = size.min(scene.bag) as i32;
            if scene.players == 2 {
                let unseen_next = hand.len() - size + scene.bag;
                *tempo = (-kit.tables.wins.tempo(unseen_next) * (EIGHTHS as f32)) as i32;
            }
        }
        let mut worths = Self { play: [0; SUBSETS], leave: [0; SUBSETS] };
        for used in 1..=all {
            let (draws, tempo) = by_size[usize::from(SIZES[used % SUBSETS]) % (RACK + 1)];
            let kept = (all ^ used) % SUBSETS;
            let leave = values[kept] + draws * prospects[kept] / FINE;
            (worths.leave[used], worths.play[used]) = (leave, leave + tempo);
        }
        worths.with_pass(hand)
    }

    /// The values of the table as they are, whatever is left in the bag.
    pub(crate) fn plain(kit: &Kit, hand: Hand) -> Self {
        let (values, all) = (kit.tables.leaves.of_subsets(hand), usize::from(hand.all()));
        let leave = std::array::from_fn(|used| values[all & !used]);
        Self { play: leave, leave }.with_pass(hand)
    }

    fn with_pass(mut self, hand: Hand) -> Self {
        let one_tile = (0..hand.len()).map(|at| self.play[1 << at].min(self.leave[1 << at]));
        self.play[0] = one_tile.min().unwrap_or(0) - IDLE;
        self.leave[0] = self.play[0];
        self
    }

    /// Going out gains the other racks twice over, and what stays on one's own may cost as much.
    fn endgame(kit: &Kit, scene: &Scene, hand: Hand) -> Self {
        let unseen = scene.unseen_counts(hand).into_iter().zip(kit.points);
        let others: i32 = unseen.map(|(count, points)| i32::from(count) * points).sum();
        let mut play = [-2 * EIGHTHS * hand.points(&kit.points) - NOT_OUT; SUBSETS];
        for used in 1..=usize::from(hand.all()) {
            let tile = hand[used.trailing_zeros() as usize];
            play[used] = play[used & (used - 1)] + 2 * EIGHTHS * kit.points[usize::from(tile)];
        }
        play[usize::from(hand.all())] = 2 * EIGHTHS * others;
        Self { play, leave: play }
    }

    /// An action with its equity.
    #[inline]
    pub(crate) fn choice(&self, action: Action) -> Choice {
        let worths = if action.is_play() { &self.play } else { &self.leave };
        Choice { equity: EIGHTHS * action.score + worths[usize::from(action.used)], action }
    }
}

/// Prospects are kept this much finer than equity.
const FINE: i32 = 16;
/// A kept tile meets more than the next draw, since it may stay for another turn.
const COMPANY: f32 = 1.5;

/// For each leave, how much better the next tile will be for it than one from a full bag. A Q is
/// worse once the Us are gone, and drawing is worth more while the blanks are still to come.
#[inline]
fn prospects(kit: &Kit, scene: &Scene, hand: Hand) -> [i32; SUBSETS] {
    let (unseen, mut usual) = (scene.unseen_counts(hand), kit.counts);
    for &tile in hand.iter() {
        usual[usize::from(tile)] = usual[usize::from(tile)].saturating_sub(1);
    }
    let mean = |counts: &[u16; Tile::KINDS], values: &[i16; Tile::KINDS]| {
        let products = counts.iter().zip(values).map(|(&n, &v)| i32::from(n as i16) * i32::from(v));
        products.sum::<i32>() as f32 / f32::from(counts.iter().sum::<u16>().max(1))
    };
    let shift = |values| (mean(&unseen, values) - mean(&usual, values)) * FINE as f32;
    let mut prospects = [shift(kit.tables.leaves.singles()) as i32; SUBSETS];
    for (at, &tile) in hand.iter().enumerate() {
        let beside = (shift(kit.tables.leaves.pairs(tile)) * COMPANY) as i32;
        let (without, with) = prospects.split_at_mut(1 << at);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + beside);
    }
    prospects
}
