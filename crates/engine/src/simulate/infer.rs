//! Rack inference: what the last move says about the tiles that its player kept, after Richards and
//! Amir (2007).
//!
//! This is Bayes' rule by importance sampling. Leaves are drawn at random, and each is weighted by
//! how good that move would have been with it. Someone who scored 12 with an open triple probably
//! has no S.

use rustc_hash::FxHashMap;
use tilery_tiles::Rng;

use super::decision::Decision;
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
    pub(super) fn infer(decision: &Decision, budget: Budget) -> Self {
        let Decision { data, state, rack, tactics } = *decision;
        let mut cumulative = vec![(UNKNOWN_WEIGHT, CompactRack::default())];
        let Some((before, last_move)) = rewind(data, state).filter(|_| tactics.inference) else {
            return Self(cumulative);
        };
        let unseen = state.hidden(rack);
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

/// The state in which the last move was made, if that was from a full rack and kept some of it. Where
/// tiles of that rack are known, nothing more is guessed.
fn rewind(data: &EngineData, state: &PublicState) -> Option<(PublicState, LastMove)> {
    let last_move = state.previous.filter(|_| state.players > 1 && state.bag > 0)?;
    let mut before = PublicState { mover: state.last_mover(), ..state.clone() };
    let spent = match last_move {
        LastMove::Exchange(count) => count,
        LastMove::Play(play) => {
            before.board = state.board.before(&play, &mut CrossChecks::new(data));
            for (_, face) in play.tiles() {
                before.unplayed[usize::from(CompactMove::tile(face))] += 1;
                before.bag += 1;
            }
            play.tiles().count()
        }
    };
    let is_open_to_guess =
        state.rack_sizes[before.mover] == RACK_SIZE && state.known[before.mover].is_empty();
    (spent < RACK_SIZE && is_open_to_guess).then_some((before, last_move))
}

/// Draws a leave, and says how likely `last_move` was with it.
fn weigh(
    searcher: &mut Searcher,
    state: &PublicState,
    last_move: LastMove,
    unseen: &mut [u8],
    rng: &mut Rng,
) -> Option<(f32, CompactRack)> {
    let others = draw(unseen, RACK_SIZE - laid(last_move).len(), rng);
    likelihood(searcher, state, last_move, others)
}

fn laid(last_move: LastMove) -> CompactRack {
    match last_move {
        LastMove::Play(play) => play.tiles().map(|(_, face)| CompactMove::tile(face)).collect(),
        LastMove::Exchange(_) => CompactRack::default(),
    }
}

/// How likely `last_move` was from a rack of the tiles that it laid and `others`, and what it kept then.
fn likelihood(
    searcher: &mut Searcher,
    state: &PublicState,
    last_move: LastMove,
    others: &[u8],
) -> Option<(f32, CompactRack)> {
    let shown = laid(last_move);
    let rack: CompactRack = shown.iter().chain(others).copied().collect();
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

/// How well each of `racks`, as the one that the last player holds now, explains their play: the sum over
/// all the leaves in it. With so few tiles unseen that every rack can be listed, this takes the place of
/// sampling.
pub(super) fn weigh_racks(
    decision: &Decision,
    racks: impl Iterator<Item = CompactRack>,
) -> Option<Vec<f32>> {
    let (before, last_move @ LastMove::Play(_)) = rewind(decision.data, decision.state)? else {
        return None;
    };
    let (mut searcher, mut weights) = (Searcher::new(decision.data), FxHashMap::default());
    let kept = RACK_SIZE - laid(last_move).len();
    let weigh = |rack: CompactRack| {
        let masks = (0..=rack.all()).filter(|mask| mask.count_ones() as usize == kept);
        let of_leave = |mask| {
            let leave = rack.only(mask);
            let weigh = || {
                likelihood(&mut searcher, &before, last_move, &leave)
                    .map_or(LEAST_WEIGHT, |it| it.0)
            };
            *weights.entry(leave).or_insert_with(weigh)
        };
        masks.map(of_leave).sum::<f32>().max(LEAST_WEIGHT)
    };
    Some(racks.map(weigh).collect())
}
