//! Each way for the unseen tiles to lie, when the bag holds only a few.

use tilery_tiles::Rng;

use crate::position::{CompactRack, FullState};
use crate::simulate::Decision;
use crate::simulate::infer::weigh_racks;

/// What the bag holds, and so what the opponent does.
pub(super) struct Deal {
    pub bag: CompactRack,
    opponent: CompactRack,
    /// In how many ways those tiles can be picked from the unseen ones, and the chance of that.
    pub ways: u32,
    pub chance: f64,
    /// The order in which the bag is drawn.
    order: Vec<u8>,
}

impl Deal {
    /// Every deal, in an order that `seed` shuffles, so that the first few are a fair sample.
    pub(super) fn all(decision: &Decision, seed: u64) -> Vec<Self> {
        let (state, mut rng) = (decision.state, Rng::from_seed(seed));
        let hidden = state.hidden(decision.rack);
        let none = (CompactRack::default(), 1);
        let mut bags = vec![none];
        for copies in hidden.chunk_by(u8::eq) {
            bags = bags.into_iter().flat_map(|bag| with_some_of(bag, copies, state.bag)).collect();
        }
        bags.retain(|(bag, _)| bag.len() == state.bag.min(hidden.len()));
        rng.shuffle(&mut bags);
        let all_ways: u32 = bags.iter().map(|(_, ways)| ways).sum();
        let deal = |(bag, ways): (CompactRack, u32)| {
            let (mut order, mut rest) = (bag.to_vec(), hidden.clone());
            rng.shuffle(&mut order);
            for tile in bag.iter() {
                rest.remove(rest.partition_point(|other| other < tile));
            }
            let opponent = state.known[state.last_mover()].iter().copied().chain(rest).collect();
            Self { bag, opponent, ways, chance: f64::from(ways) / f64::from(all_ways), order }
        };
        bags.into_iter().map(deal).collect()
    }

    /// Makes each deal as much likelier as it explains the opponent's last play.
    pub(super) fn infer(deals: &mut [Self], decision: &Decision) {
        let Some(weights) = weigh_racks(decision, deals.iter().map(|deal| deal.opponent)) else {
            return;
        };
        for (deal, weight) in deals.iter_mut().zip(weights) {
            deal.chance *= f64::from(weight);
        }
        let total: f64 = deals.iter().map(|deal| deal.chance).sum();
        for deal in deals.iter_mut() {
            deal.chance /= total;
        }
        // The likelier ones tell more, so they are tried first.
        deals.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    }

    /// The games that this deal stands for. A move of that many `tiles` that leaves some in the bag
    /// meets it in two orders: with two tiles there, those are all.
    pub(super) fn games(
        &self,
        decision: &Decision,
        tiles: usize,
    ) -> impl Iterator<Item = FullState> {
        let state = decision.state;
        let mut game = FullState::new(state.clone());
        (game.racks[state.mover], game.racks[state.last_mover()]) = (decision.rack, self.opponent);
        game.bag.extend(&self.order);
        let order_matters = tiles < self.bag.len() && self.bag.first() != self.bag.last();
        let reversed = order_matters
            .then(|| FullState { bag: self.order.iter().rev().copied().collect(), ..game.clone() });
        std::iter::once(game).chain(reversed)
    }
}

/// `bag` with none of these `copies` of a tile added, with one, and so on up to `size` tiles, each with
/// its number of ways.
fn with_some_of(start: (CompactRack, u32), copies: &[u8], size: usize) -> Vec<(CompactRack, u32)> {
    let (mut bag, mut ways) = start;
    let mut bags = vec![start];
    for (taken, &tile) in (0..).zip(copies).take(size.saturating_sub(bag.len())) {
        bag.add(tile);
        ways = ways * (copies.len() as u32 - taken) / (taken + 1);
        bags.push((bag, ways));
    }
    bags
}
