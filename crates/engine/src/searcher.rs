//! One thread's tools for choosing moves by static evaluation.

use std::sync::Arc;

use tilery_crossword::{Layout, Position, Rules, SeatView, Style};
use tilery_tiles::Rng;

use crate::Tactics;
use crate::data::EngineData;
use crate::equity::EquityTable;
use crate::generate::{BestMove, MoveGenerator, MoveSink, TopMoves};
use crate::position::{CompactMove, CompactRack, CrossChecks, FullState, PublicState, RatedMove};
use crate::stalling::Stalling;

/// A move generator and a cache of cross-checks. They allocate when they are made and never after,
/// so a thread keeps one searcher for many positions.
pub(crate) struct Searcher<'a> {
    pub data: &'a EngineData,
    pub generator: MoveGenerator<'a>,
    pub cross_checks: CrossChecks<'a>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(data: &'a EngineData) -> Self {
        Self { data, generator: MoveGenerator::new(data), cross_checks: CrossChecks::new(data) }
    }

    /// One for a player with those `tactics`. The second ranking reads what the index adds to a board, so
    /// for that the index is built first.
    pub(crate) fn for_tactics(data: &'a EngineData, tactics: &Tactics) -> Self {
        if tactics.ranking {
            data.index_or_build();
        }
        Self::new(data)
    }

    /// The engine's form of `view`, with its player in seat 0, and that player's rack.
    pub(crate) fn read_view(&mut self, view: &SeatView) -> (PublicState, CompactRack) {
        PublicState::from_view(view, &self.data.points, &mut self.cross_checks)
    }

    /// An empty board for two under tournament rules, with every tile in the bag.
    pub(crate) fn opening(&mut self, layout: &Layout) -> PublicState {
        let tiles = &self.data.tiles;
        let mut position = Position::new(Arc::clone(tiles), 2);
        position.layout = layout.clone();
        position.rules = Rules::new(Style::Tournament, tiles);
        let bag = tiles.total();
        let (state, _) = self.read_view(&position.view());
        PublicState { bag, rack_sizes: Default::default(), ..state }
    }

    /// The expert's move: the one with the most equity, unless a scoreless turn could end the game.
    pub(crate) fn best(&mut self, state: &PublicState, rack: CompactRack) -> RatedMove {
        self.expert(state, rack, &EquityTable::new(self.data, state, rack))
    }

    /// The same, for a caller who has the `equities` already.
    #[inline]
    pub(crate) fn expert(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
        equities: &EquityTable,
    ) -> RatedMove {
        let stalling = Stalling::of(self.data, state, rack);
        if stalling == Stalling::Wins {
            return equities.rate(CompactMove::PASS);
        }
        let best = self.best_by(state, rack, equities);
        if best.mv.is_play() || stalling == Stalling::Harmless {
            return best;
        }
        self.top_plays(state, rack, equities, 1).pop().unwrap_or(best)
    }

    /// The best `count` plays, with no exchange or pass among them, best first.
    pub(crate) fn top_plays(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
        equities: &EquityTable,
        count: usize,
    ) -> Vec<RatedMove> {
        let (mut top, lines) = (TopMoves::new(count), state.board.distinct_lines());
        self.generator.set_rack(rack, &equities.play);
        self.generator.generate(&state.board, lines, rack.all(), state.rules.bingo_bonus, &mut top);
        top.sorted()
    }

    /// The move with the most equity by these `equities`.
    pub(crate) fn best_by(
        &mut self,
        state: &PublicState,
        rack: CompactRack,
        equities: &EquityTable,
    ) -> RatedMove {
        let mut best = BestMove::new(equities.rate(CompactMove::PASS), |_| true);
        self.offer_all(state, state.board.distinct_lines(), rack, equities, &mut best);
        best.rated
    }

    /// The best `count` moves along `lines`, best first.
    pub(crate) fn top(
        &mut self,
        state: &PublicState,
        lines: u32,
        rack: CompactRack,
        count: usize,
    ) -> Vec<RatedMove> {
        let equities = EquityTable::new(self.data, state, rack);
        let mut top = TopMoves::new(count);
        top.offer(equities.rate(CompactMove::PASS));
        self.offer_all(state, lines, rack, &equities, &mut top);
        top.sorted()
    }

    /// Offers the exchanges, and the plays along `lines`.
    pub(crate) fn offer_all(
        &mut self,
        state: &PublicState,
        lines: u32,
        rack: CompactRack,
        equities: &EquityTable,
        sink: &mut impl MoveSink,
    ) {
        offer_exchanges(state, rack, equities, sink);
        self.generator.set_rack(rack, &equities.play);
        self.generator.generate(&state.board, lines, rack.all(), state.rules.bingo_bonus, sink);
    }

    /// Takes a turn in `game`.
    #[inline]
    pub(crate) fn apply(&mut self, game: &mut FullState, mv: &CompactMove, rng: &mut Rng) {
        game.apply(mv, &self.data.points, &mut self.cross_checks, rng);
    }
}

#[inline]
pub(crate) fn offer_exchanges(
    state: &PublicState,
    rack: CompactRack,
    equities: &EquityTable,
    sink: &mut impl MoveSink,
) {
    let most = state.most_exchanged();
    if most == 0 {
        return;
    }
    for used in rack.subsets() {
        let wanted = equities.leave[usize::from(used)] >= sink.cutoff();
        if wanted && used.count_ones() as usize <= most {
            sink.offer(equities.rate(CompactMove::exchange(used)));
        }
    }
}
