//! Iterative deepening: search a little deep, then deeper, until the value is proven or time is up.
//!
//! There is always a move to give when the clock runs out, and each search orders its moves by what
//! the last one left in the transposition table.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use tilery_crossword::Move;

use super::node::SearchNode;
use super::ordering::tag;
use super::play_cache::ListedBoard;
use super::search::{BestSoFar, ONE_PLY, Search};
use super::value::{INFINITY, Window};
use crate::data::EngineData;
use crate::limits::Budget;
use crate::position::{CompactMove, CompactRack, PublicState};

/// Deeper than any endgame, however much its moves are reduced.
const MAX_DEPTH: i32 = i16::MAX as i32;

/// The best first move that a search found.
pub(crate) struct RootResult {
    pub mv: CompactMove,
    pub value: i32,
    pub proven: bool,
    /// What the value is certain to be among.
    bounds: RangeInclusive<i32>,
    /// The depth of the last search that was finished.
    depth: i32,
}

impl RootResult {
    /// How the player on turn in `state` ends against the other, if that is certain.
    pub(crate) fn outcome(&self, state: &PublicState) -> Option<Ordering> {
        let [least, most] =
            [self.bounds.start(), self.bounds.end()].map(|gain| gain.cmp(&gain_to_draw(state)));
        (least == most).then_some(least)
    }
}

fn gain_to_draw(state: &PublicState) -> i32 {
    -state.lead(state.mover).clamp((-INFINITY / 2).into(), (INFINITY / 2).into()) as i32
}

/// Solves one endgame after another, and forgets each.
pub(crate) struct Solver<'a> {
    search: Search<'a>,
}

impl<'a> Solver<'a> {
    /// A solver that takes about that many `bytes` at most.
    pub(crate) fn new(data: &'a EngineData, budget: Budget<'a>, bytes: usize) -> Self {
        Self { search: Search::new(data, budget, bytes) }
    }

    /// Searches until the value is proven, the budget is over, or that many `positions` are spent.
    pub(crate) fn solve(
        &mut self,
        state: &PublicState,
        racks: [CompactRack; 2],
        positions: u64,
    ) -> RootResult {
        self.solve_within(state, racks, positions, Window::FULL)
    }

    /// The same, but only until it is certain who wins, which is far less work.
    pub(crate) fn decide(
        &mut self,
        state: &PublicState,
        racks: [CompactRack; 2],
        positions: u64,
    ) -> RootResult {
        let draw = gain_to_draw(state);
        self.solve_within(state, racks, positions, Window { alpha: draw - 1, beta: draw + 1 })
    }

    fn solve_within(
        &mut self,
        state: &PublicState,
        racks: [CompactRack; 2],
        positions: u64,
        window: Window,
    ) -> RootResult {
        let (board, root) = self.start(state, racks);
        self.search.transpositions.clear();
        self.search.allow_positions(positions);
        self.deepen(&board, root, 0, window)
    }

    /// How many positions the last endgame took.
    pub(crate) fn positions(&self) -> u64 {
        self.search.positions
    }

    fn start(&mut self, state: &PublicState, racks: [CompactRack; 2]) -> (ListedBoard, SearchNode) {
        // Until the last scoreless turn, the other may always play on. So it matters only whether the
        // next pass is that one, and further down two passes stand for all that the rules ask for.
        let pass_ends_game = state.scoreless_turns_left() == 1;
        let one_pass_is_enough = state.rules.scoreless_turns_to_end(2) == 1;
        let board = self.search.plays.start(&state.board, racks, state.rules.bingo_bonus);
        let held = racks.map(CompactRack::all);
        (board, SearchNode { board_hash: 0, side: 0, held, pass_ends_game, one_pass_is_enough })
    }

    /// Searches with no depth, and then ever deeper, from `least_depth` on.
    fn deepen(
        &mut self,
        board: &ListedBoard,
        root: SearchNode,
        least_depth: i32,
        window: Window,
    ) -> RootResult {
        let mut result = RootResult {
            mv: CompactMove::PASS,
            value: 0,
            proven: false,
            bounds: -INFINITY..=INFINITY,
            depth: 0,
        };
        let (mut depth, mut hash_move) = (0, self.search.hash_move(root));
        while let Ok(found) = self.search.expand(&mut board.clone(), root, depth, window, hash_move)
        {
            let BestSoFar { value, best, surest } = found;
            let proven = value.is_proven();
            let mv = if proven { surest } else { best };
            result = RootResult {
                mv,
                value: value.estimate,
                proven,
                bounds: value.lower..=value.upper,
                depth,
            };
            if proven
                || value.lower >= window.beta
                || value.upper <= window.alpha
                || depth == MAX_DEPTH
            {
                break;
            }
            // With no depth the best move is only a guess, which must not displace a searched one.
            if depth > 0 || hash_move.is_none() {
                hash_move = Some(tag(&best));
            }
            depth = (depth + ONE_PLY.max(2 * depth)).clamp(least_depth, MAX_DEPTH);
        }
        result
    }

    /// The best moves of both players to the end, from the one that [`Self::solve`] found, with what
    /// they gain. Each later move is searched for again, mostly out of the transposition table.
    pub(super) fn principal_variation(
        &mut self,
        state: &PublicState,
        racks: [CompactRack; 2],
        first: &RootResult,
    ) -> (Vec<Move>, i32) {
        /// What may be spent on each later move of a line that is not proven.
        const POSITIONS: u64 = 1000;
        let (positions, least_depth) =
            if first.proven { (u64::MAX, first.depth) } else { (POSITIONS, 0) };
        let (mut board, mut node) = self.start(state, racks);
        let (mut line, mut gains, mut mv) = (Vec::new(), [0; 2], first.mv);
        // The work is done already, and a proven line must not be cut short by the clock.
        self.search.budget = self.search.budget.without_deadline();
        loop {
            line.push(mv.to_move(racks[node.side]));
            gains[node.side] += mv.score;
            let Some(next) = node.after(&mv, &self.search.plays.racks) else { break };
            if mv.is_play() {
                self.search.plays.place(&mut board, &mv);
            }
            node = next;
            self.search.allow_positions(positions);
            mv = self.deepen(&board, node, least_depth, Window::FULL).mv;
        }
        let points_held = |side: usize| self.search.plays.racks[side].points(node.held[side]);
        let (own, other) = (points_held(node.side), points_held(node.side ^ 1));
        gains[node.side] += if mv.is_play() { 2 * other } else { other - own };
        (line, gains[0] - gains[1])
    }
}
