//! What the last move says about the tiles that its player kept, after Richards and Amir (2007).
//!
//! Leaves are drawn at random, and each is weighted by how good that move would have been with it.
//! Someone who scored 12 with an open triple probably has no S.

use tilery_tiles::Rng;

use super::workers::Workers;
use crate::board::{Action, Choice, Hand, Hooks, RACK, Scene, Turn, draw};
use crate::engine::Kit;
use crate::generate::Best;
use crate::limits::Budget;
use crate::searcher::Searcher;
use crate::value::{EIGHTHS, Worths};

/// A leave with which the move would have lost this many points is a third as likely.
const TOLERANCE: f32 = 3.0;
/// The weight that a leave keeps however bad the move would have been: people overlook things.
const OVERSIGHT: f32 = 0.03;
/// The weight of knowing nothing, so that a handful of leaves never decides.
const IGNORANCE: f32 = 4.0;
const MOST_LEAVES: u64 = 6000;
/// How many leaves take as long to weigh as one sample takes to play.
const LEAVES_PER_SAMPLE: u64 = 4;
const BATCH: usize = 50;

/// Leaves that the last player may have kept, each with the sum of the weights up to it.
pub(super) struct Suspects(Vec<(f32, Hand)>);

impl Suspects {
    /// Weighs as many leaves as `budget` allows.
    pub(super) fn infer(kit: &Kit, scene: &Scene, hand: Hand, budget: Budget) -> Self {
        let mut suspects = vec![(IGNORANCE, Hand::default())];
        let Some((before, turn)) = rewind(kit, scene) else { return Self(suspects) };
        let unseen = scene.unseen(hand);
        let batches =
            budget.samples.saturating_mul(LEAVES_PER_SAMPLE).min(MOST_LEAVES) as usize / BATCH;
        let weighed = Workers::new(|| Searcher::new(kit)).run(batches, |searcher, batch| {
            let (mut rng, mut unseen) = (Rng::stream(!budget.seed, batch as u64), unseen.clone());
            let leaves = (0..BATCH).take_while(|_| !budget.is_over());
            leaves
                .filter_map(|_| weigh(searcher, &before, turn, &mut unseen, &mut rng))
                .collect::<Vec<_>>()
        });
        let mut total = IGNORANCE;
        for (weight, leave) in weighed.into_iter().flatten() {
            total += weight;
            suspects.push((total, leave));
        }
        Self(suspects)
    }

    #[inline]
    pub(super) fn pick(&self, rng: &mut Rng) -> Hand {
        let last = self.0.len() - 1;
        let place = rng.fraction() as f32 * self.0[last].0;
        self.0[self.0.partition_point(|&(total, _)| total < place).min(last)].1
    }
}

/// The scene of the last move, if that was made from a full rack and kept some of it.
fn rewind(kit: &Kit, scene: &Scene) -> Option<(Scene, Turn)> {
    let turn = scene.previous.filter(|_| scene.players > 1 && scene.bag > 0)?;
    let mut before = Scene { mover: scene.last_mover(), ..scene.clone() };
    let spent = match turn {
        Turn::Exchange(count) => count,
        Turn::Play(play) => {
            before.grid = scene.grid.before(&play, &mut Hooks::new(&kit.words));
            for (_, face) in play.tiles() {
                before.unplayed[usize::from(Action::tile(face))] += 1;
                before.bag += 1;
            }
            play.tiles().count()
        }
    };
    (spent < RACK && scene.held[before.mover] == RACK).then_some((before, turn))
}

/// Draws a leave, and says how likely the `turn` was with it.
fn weigh(
    searcher: &mut Searcher,
    scene: &Scene,
    turn: Turn,
    unseen: &mut [u8],
    rng: &mut Rng,
) -> Option<(f32, Hand)> {
    let shown: Hand = match turn {
        Turn::Play(play) => play.tiles().map(|(_, face)| Action::tile(face)).collect(),
        Turn::Exchange(_) => Hand::default(),
    };
    let hand: Hand = shown.iter().chain(draw(unseen, RACK - shown.len(), rng)).copied().collect();
    let worths = Worths::new(searcher.kit, scene, hand);
    let made: Choice = match turn {
        Turn::Play(play) => worths.choice(Action { used: hand.mask_of(&shown)?, ..play }),
        Turn::Exchange(count) => (hand.subsets())
            .filter(|used| used.count_ones() as usize == count)
            .map(|used| worths.choice(Action::exchange(used)))
            .max()?,
    };
    let mut best = Best::new(made, |_| true);
    searcher.offer_all(scene, scene.grid.distinct_lines(), hand, &worths, &mut best);
    let loss = (best.choice.equity - made.equity) as f32 / EIGHTHS as f32;
    Some((OVERSIGHT + (-loss / TOLERANCE).exp(), hand.without(made.action.used)))
}
