//! One sample: deal the unseen tiles, make a candidate move, and let the expert play on.

use tilery_crossword::MAX_PLAYERS;
use tilery_tiles::Rng;

use super::infer::Suspects;
use super::{Outcome, Question};
use crate::board::{Action, Grid, RACK, Table, draw};
use crate::searcher::Searcher;
use crate::value::{EIGHTHS, Worths};

/// With no more in the bag than this, every sample is played to the end.
const NEAR_THE_END: usize = 2 * RACK;
/// The points by which the expert's endgame may differ from the best one.
const ROUGH_END: f32 = 8.0;
/// More tiles than a round of turns and one more can draw.
const REACHABLE: usize = (MAX_PLAYERS + 2) * RACK;

/// One thread's means of sampling.
pub(super) struct Sampler<'a> {
    question: &'a Question<'a>,
    searcher: Searcher<'a>,
    unseen: Vec<u8>,
    pool: Vec<u8>,
    dealt: Table,
    table: Table,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(question: &'a Question<'a>) -> Self {
        Self {
            question,
            searcher: Searcher::new(question.kit),
            unseen: question.scene.unseen(question.hand),
            pool: Vec::new(),
            dealt: Table::new(question.scene.clone()),
            table: Table::new(question.scene.clone()),
        }
    }

    /// Deals the other racks and the bag. Every candidate is tried on the same deal, so that luck
    /// falls out of their differences.
    pub(super) fn deal(&mut self, suspects: &Suspects, rng: &mut Rng) {
        let (scene, table) = (self.question.scene, &mut self.dealt);
        self.pool.clone_from(&self.unseen);
        table.hands = Default::default();
        table.hands[scene.last_mover()] = suspects.pick(rng);
        for tile in table.hands[scene.last_mover()].iter() {
            let place = self.pool.iter().position(|other| other == tile);
            place.map(|place| self.pool.swap_remove(place));
        }
        table.hands[scene.mover] = self.question.hand;
        let wanted = scene.unseen_count() - scene.bag + scene.bag.min(REACHABLE);
        let mut drawn = draw(&mut self.pool, wanted, rng).iter().copied();
        for (hand, held) in table.hands.iter_mut().zip(scene.held) {
            drawn.by_ref().take(held.saturating_sub(hand.len())).for_each(|tile| hand.add(tile));
        }
        table.bag.clear();
        table.bag.extend(drawn.take(scene.bag));
    }

    /// How the deal turns out after `action`, which leaves the board as `grid`. Each player has one
    /// more turn, unless the end is near.
    pub(super) fn play_out(&mut self, action: &Action, grid: &Grid, mut rng: Rng) -> Outcome {
        let Self { question, searcher, table, .. } = self;
        let (kit, start) = (question.kit, question.scene);
        table.copy(&self.dealt);
        table.scene.grid.clone_from(grid);
        table.apply_unplaced(action, &kit.points, &mut rng);
        let mut leaves = [0; MAX_PLAYERS];
        let mut turns_left = if start.bag > NEAR_THE_END { start.players } else { usize::MAX };
        while !table.over {
            let (scene, hand) = (&table.scene, table.hand());
            let worths = Worths::new(kit, scene, hand);
            let action = searcher.best_by(scene, hand, &worths).action;
            leaves[scene.mover] = worths.leave[usize::from(action.used)];
            turns_left = turns_left.saturating_sub(1);
            if turns_left > 0 || scene.bag <= action.tiles().count() {
                searcher.apply(table, &action, &mut rng);
                continue;
            }
            table.apply_unplaced(&action, &kit.points, &mut rng);
            if !table.over {
                return question
                    .judge(&table.scene, leaves.map(|leave| leave as f32 / EIGHTHS as f32));
            }
        }
        question.result(table.scene.lead(start.mover), ROUGH_END)
    }
}
