//! Rack inference: what the last move says about the tiles that its player kept, after Richards and
//! Amir (2007).
//!
//! This is Bayes' rule by importance sampling. Leaves are drawn at random, and each is weighted by
//! how good that move would have been with it. Someone who scored 12 with an open triple probably
//! has no S.

use tilery_tiles::Rng;

use super::per_thread::PerThread;
use crate::data::EngineData;
use crate::equity::EquityTable;
use crate::generate::BestMove;
use crate::limits::Budget;
use crate::position::{
    CompactMove, CompactRack, CrossChecks, LastMove, PublicState, RACK_SIZE, RatedMove, draw,
};
use crate::searcher::Searcher;
use crate::tables::EIGHTHS;

/// A leave with which the move would have lost this many points is a third as likely.
const TOLERANCE: f32 = 3.0;
/// The weight that a leave keeps however bad the move would have been: people overlook things.
const LEAST_WEIGHT: f32 = 0.03;
/// The weight of knowing nothing, so that a handful of leaves never decides.
const UNKNOWN_WEIGHT: f32 = 4.0;
const MOST_LEAVES: u64 = 6000;
/// How many leaves take as long to weigh as one sample takes to play.
const LEAVES_PER_SAMPLE: u64 = 4;
const BATCH: usize = 50;

/// Leaves that the last player may have kept, each with the sum of the weights up to it. The first
/// is empty, and stands for a rack of which nothing is known.
pub(super) struct InferredRacks(Vec<(f32, CompactRack)>);

impl InferredRacks {
    /// Weighs as many leaves as `budget` allows.
    pub(super) fn infer(
        data: &EngineData,
        state: &PublicState,
        rack: CompactRack,
        budget: Budget,
    ) -> Self {
        let mut cumulative = vec![(UNKNOWN_WEIGHT, CompactRack::default())];
        let Some((before, last_move)) = rewind(data, state) else { return Self(cumulative) };
        let unseen = state.unseen(rack);
        let batches =
            budget.samples.saturating_mul(LEAVES_PER_SAMPLE).min(MOST_LEAVES) as usize / BATCH;
        let weighed = PerThread::new(|| Searcher::new(data)).run(batches, |searcher, batch| {
            let (mut rng, mut unseen) = (Rng::stream(!budget.seed, batch as u64), unseen.clone());
            let leaves = (0..BATCH).take_while(|_| !budget.is_over());
            leaves
                .filter_map(|_| weigh(searcher, &before, last_move, &mut unseen, &mut rng))
                .collect::<Vec<_>>()
        });
        let mut total = UNKNOWN_WEIGHT;
        for (weight, leave) in weighed.into_iter().flatten() {
            total += weight;
            cumulative.push((total, leave));
        }
        Self(cumulative)
    }

    /// Draws one of the leaves, each as often as its weight says.
    #[inline]
    pub(super) fn pick(&self, rng: &mut Rng) -> CompactRack {
        let last = self.0.len() - 1;
        let place = rng.fraction() as f32 * self.0[last].0;
        self.0[self.0.partition_point(|&(total, _)| total < place).min(last)].1
    }
}

/// The state in which the last move was made, if that was from a full rack and kept some of it.
fn rewind(data: &EngineData, state: &PublicState) -> Option<(PublicState, LastMove)> {
    let last_move = state.previous.filter(|_| state.players > 1 && state.bag > 0)?;
    let mut before = PublicState { mover: state.last_mover(), ..state.clone() };
    let spent = match last_move {
        LastMove::Exchange(count) => count,
        LastMove::Play(play) => {
            before.board = state.board.before(&play, &mut CrossChecks::new(&data.words));
            for (_, face) in play.tiles() {
                before.unplayed[usize::from(CompactMove::tile(face))] += 1;
                before.bag += 1;
            }
            play.tiles().count()
        }
    };
    (spent < RACK_SIZE && state.rack_sizes[before.mover] == RACK_SIZE)
        .then_some((before, last_move))
}

/// Draws a leave, and says how likely `last_move` was with it.
fn weigh(
    searcher: &mut Searcher,
    state: &PublicState,
    last_move: LastMove,
    unseen: &mut [u8],
    rng: &mut Rng,
) -> Option<(f32, CompactRack)> {
    let shown: CompactRack = match last_move {
        LastMove::Play(play) => play.tiles().map(|(_, face)| CompactMove::tile(face)).collect(),
        LastMove::Exchange(_) => CompactRack::default(),
    };
    let rack: CompactRack =
        shown.iter().chain(draw(unseen, RACK_SIZE - shown.len(), rng)).copied().collect();
    let equities = EquityTable::new(searcher.data, state, rack);
    let made: RatedMove = match last_move {
        LastMove::Play(play) => equities.rate(CompactMove { used: rack.mask_of(&shown)?, ..play }),
        LastMove::Exchange(count) => (rack.subsets())
            .filter(|used| used.count_ones() as usize == count)
            .map(|used| equities.rate(CompactMove::exchange(used)))
            .max()?,
    };
    let mut best = BestMove::new(made, |_| true);
    searcher.offer_all(state, state.board.distinct_lines(), rack, &equities, &mut best);
    let loss = (best.rated.equity - made.equity) as f32 / EIGHTHS as f32;
    Some((LEAST_WEIGHT + libm::expf(-loss / TOLERANCE), rack.without(made.mv.used)))
}
