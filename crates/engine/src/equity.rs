//! Static evaluation. A move's *equity* is its score, plus an adjustment for the turns to come.
//!
//! The adjustment depends only on which tiles the move uses, so it is worked out once for each
//! subset of the rack. While the bag has tiles, it is the sum of three terms:
//!
//! - the value of the *leave*, the tiles that are kept, from the trained table;
//! - how well the unseen tiles suit that leave;
//! - the *tempo*: late in a game of two, what the number of tiles left gives the opponent.

use tilery_tiles::Tile;

use crate::data::EngineData;
use crate::position::{CompactMove, CompactRack, PublicState, RACK_SIZE, RatedMove, SUBSETS};
use crate::tables::{EIGHTHS, SIZES};

/// What a pass loses against the worst use of one tile.
const PASS_PENALTY: i32 = 10 * EIGHTHS;
/// With an empty bag, what it costs not to go out, beside the tiles that are left.
const NOT_OUT_PENALTY: i32 = 10 * EIGHTHS;

/// What is added to the score of a move, in eighths of a point, by the mask of the tiles that it
/// uses.
pub(crate) struct EquityTable {
    /// For a play. At 0 it is the equity of a pass.
    pub play: [i32; SUBSETS],
    /// For an exchange: the value of the leave alone.
    pub leave: [i32; SUBSETS],
}

impl EquityTable {
    /// The table of `rack` for the player on turn.
    #[inline]
    pub(crate) fn new(data: &EngineData, state: &PublicState, rack: CompactRack) -> Self {
        if state.bag == 0 {
            return Self::endgame(data, state, rack);
        }
        let (values, all) = (data.tables.leaves.of_subsets(rack), usize::from(rack.all()));
        let draw_values = draw_values(data, state, rack);
        let mut by_size = [(0, 0); RACK_SIZE + 1];
        for (size, (draws, tempo)) in by_size.iter_mut().enumerate().take(rack.len() + 1) {
            *draws = size.min(state.bag) as i32;
            if state.players == 2 {
                let unseen_next = rack.len() - size + state.bag;
                *tempo = (-data.tables.win_chances.tempo(unseen_next) * (EIGHTHS as f32)) as i32;
            }
        }
        let mut table = Self { play: [0; SUBSETS], leave: [0; SUBSETS] };
        for used in 1..=all {
            let (draws, tempo) = by_size[usize::from(SIZES[used % SUBSETS]) % (RACK_SIZE + 1)];
            let kept = (all ^ used) % SUBSETS;
            let leave = values[kept] + draws * draw_values[kept] / DRAW_PRECISION;
            (table.leave[used], table.play[used]) = (leave, leave + tempo);
        }
        table.with_pass(rack)
    }

    /// The leave values as they are, whatever is left in the bag.
    pub(crate) fn leaves_only(data: &EngineData, rack: CompactRack) -> Self {
        let (values, all) = (data.tables.leaves.of_subsets(rack), usize::from(rack.all()));
        let leave = std::array::from_fn(|used| values[all & !used]);
        Self { play: leave, leave }.with_pass(rack)
    }

    /// Rates a pass below any move of one tile.
    fn with_pass(mut self, rack: CompactRack) -> Self {
        let one_tile = (0..rack.len()).map(|at| self.play[1 << at].min(self.leave[1 << at]));
        self.play[0] = one_tile.min().unwrap_or(0) - PASS_PENALTY;
        self.leave[0] = self.play[0];
        self
    }

    /// Going out gains the other racks twice over, and what stays on one's own may cost as much.
    fn endgame(data: &EngineData, state: &PublicState, rack: CompactRack) -> Self {
        let unseen = state.unseen_counts(rack).into_iter().zip(data.points);
        let others: i32 = unseen.map(|(count, points)| i32::from(count) * points).sum();
        let mut play = [-2 * EIGHTHS * rack.points(&data.points) - NOT_OUT_PENALTY; SUBSETS];
        for used in 1..=usize::from(rack.all()) {
            // Each subset is the one without its first tile, which is done already, plus that tile.
            let tile = rack[used.trailing_zeros() as usize];
            play[used] = play[used & (used - 1)] + 2 * EIGHTHS * data.points[usize::from(tile)];
        }
        play[usize::from(rack.all())] = 2 * EIGHTHS * others;
        Self { play, leave: play }
    }

    /// A move with its equity.
    #[inline]
    pub(crate) fn rate(&self, mv: CompactMove) -> RatedMove {
        let adjustments = if mv.is_play() { &self.play } else { &self.leave };
        RatedMove { equity: EIGHTHS * mv.score + adjustments[usize::from(mv.used)], mv }
    }
}

/// The values of draws are small, so they are counted in this many parts of an eighth.
const DRAW_PRECISION: i32 = 16;
/// How many draws a kept tile meets. It is more than one, since the tile may stay for another turn.
const DRAWS_MET: f32 = 1.5;

/// For each leave, how much better the next tile will be for it than one from a full bag. A Q is
/// worse once the Us are gone, and drawing is worth more while the blanks are still to come.
#[inline]
fn draw_values(data: &EngineData, state: &PublicState, rack: CompactRack) -> [i32; SUBSETS] {
    let (unseen, mut usual) = (state.unseen_counts(rack), data.counts);
    for &tile in rack.iter() {
        usual[usize::from(tile)] = usual[usize::from(tile)].saturating_sub(1);
    }
    let mean = |counts: &[u16; Tile::KINDS], values: &[i16; Tile::KINDS]| {
        let products = counts.iter().zip(values).map(|(&n, &v)| i32::from(n as i16) * i32::from(v));
        products.sum::<i32>() as f32 / f32::from(counts.iter().sum::<u16>().max(1))
    };
    let shift = |values| (mean(&unseen, values) - mean(&usual, values)) * DRAW_PRECISION as f32;
    let mut draw_values = [shift(data.tables.leaves.singles()) as i32; SUBSETS];
    for (at, &tile) in rack.iter().enumerate() {
        let with_this_tile = (shift(data.tables.leaves.pairs(tile)) * DRAWS_MET) as i32;
        let (without, with) = draw_values.split_at_mut(1 << at);
        for (with, without) in with.iter_mut().zip(without) {
            *with = *without + with_this_tile;
        }
    }
    draw_values
}
