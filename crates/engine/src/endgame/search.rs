//! Negamax with alpha-beta pruning, to one depth. It keeps what is certain apart from what is
//! estimated: see [`Value`].
//!
//! Three things spare it work beyond the pruning:
//!
//! - *Futility pruning*: a move whose [`Forecast`](super::forecast::Forecast) shows that it cannot
//!   beat alpha is not searched.
//! - *Principal variation search*: after the first move, the others get a null window, which only asks
//!   whether they are better. One that is gets searched again.
//! - *Late move reductions*: the further a move's guess falls short of alpha, the less depth it gets.

use super::forecast::Forecaster;
use super::node::SearchNode;
use super::ordering::{Candidate, MoveTag, bring_forward, tag};
use super::play_cache::{ListedBoard, PlayCache};
use super::transposition::{Bound, Transposition, TranspositionTable};
use super::value::{INFINITY, Value, Window};
use crate::data::EngineData;
use crate::limits::Budget;
use crate::position::CompactMove;

/// The depth that one turn takes. It has parts, so that a move can be reduced by less than a turn.
pub(super) const ONE_PLY: i32 = 16;
/// The most depth that a move can lose for its poor guess, at one part for each point.
const MAX_REDUCTION: i32 = 1000;
/// How many positions are searched between looks at the clock.
const CHECK_EVERY: u64 = 32;

/// The best of the moves of a position that have been looked at.
#[derive(Clone, Copy)]
pub(super) struct BestSoFar {
    pub value: Value,
    /// The move with the highest estimate.
    pub best: CompactMove,
    /// The move with the highest lower bound.
    pub surest: CompactMove,
}

impl BestSoFar {
    fn none() -> Self {
        Self { value: Value::exact(-INFINITY), best: CompactMove::PASS, surest: CompactMove::PASS }
    }

    fn add(&mut self, mv: &CompactMove, value: Value) {
        if value.estimate > self.value.estimate {
            (self.value.estimate, self.best) = (value.estimate, *mv);
        }
        if value.lower > self.value.lower {
            (self.value.lower, self.surest) = (value.lower, *mv);
        }
        self.value.upper = self.value.upper.max(value.upper);
    }

    /// A beta cutoff: the other moves are skipped, so nothing is known of how good they may be.
    fn cut_off(&mut self) {
        self.value.upper = INFINITY;
    }
}

/// The budget ran out.
pub(super) struct Interrupted;

pub(super) struct Search<'a> {
    pub plays: PlayCache<'a>,
    pub transpositions: TranspositionTable,
    forecaster: Forecaster,
    /// A stack of the moves of each position on the way to the present one. A position's own moves
    /// are those from its `first` on.
    candidates: Vec<Candidate>,
    pub budget: Budget<'a>,
    pub positions: u64,
    most_positions: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(data: &'a EngineData, budget: Budget<'a>, bytes: usize) -> Self {
        Self {
            plays: PlayCache::new(data, bytes / 2),
            transpositions: TranspositionTable::new(bytes / 2),
            forecaster: Forecaster::new(),
            candidates: Vec::new(),
            budget,
            positions: 0,
            most_positions: 0,
        }
    }

    /// Starts the count of positions afresh, with that limit.
    pub(super) fn allow_positions(&mut self, most: u64) {
        (self.positions, self.most_positions) = (0, most);
    }

    /// The move that did best when this position was last searched.
    pub(super) fn hash_move(&self, node: SearchNode) -> Option<MoveTag> {
        self.transpositions.get(node.key()).map(|known| known.best)
    }

    /// The value of `node`, which `mv` leads to from the board `parent`. The move is laid only if the
    /// transposition table has no answer.
    fn negamax(
        &mut self,
        parent: &ListedBoard,
        mv: &CompactMove,
        node: SearchNode,
        depth: i32,
        window: Window,
    ) -> Result<Value, Interrupted> {
        let key = node.key();
        let known = self.transpositions.get(key);
        if let Some(value) = known.and_then(|known| known.answer(depth, window)) {
            return Ok(value);
        }
        self.positions += 1;
        let began = self.positions;
        if began > self.most_positions || began.is_multiple_of(CHECK_EVERY) && self.budget.is_over()
        {
            return Err(Interrupted);
        }
        let mut board = parent.clone();
        if mv.is_play() {
            self.plays.place(&mut board, mv);
        }
        let found = self.expand(&mut board, node, depth, window, known.map(|known| known.best))?;
        let value = known.map_or(found.value, |known| found.value.within(known.value));
        let bound = Bound::of(value.estimate, window);
        let best = match known {
            // When every move fails low, none is known to be better than the one that did well before.
            Some(known) if bound == Bound::Upper => known.best,
            _ => tag(&found.best),
        };
        let effort = (self.positions - began + 1).ilog2() as u8;
        let depth = depth as i16;
        self.transpositions.put(Transposition { key, value, best, depth, bound, effort });
        Ok(value)
    }

    /// Searches the moves of a position, the `hash_move` first. With no depth it only forecasts them,
    /// and is never interrupted. `board` is of no use afterwards.
    pub(super) fn expand(
        &mut self,
        board: &mut ListedBoard,
        node: SearchNode,
        depth: i32,
        window: Window,
        hash_move: Option<MoveTag>,
    ) -> Result<BestSoFar, Interrupted> {
        let (first, listed) = (self.candidates.len(), self.plays.listed.len());
        let mut found = self.list_moves(board, node);
        let searched = if found.value.lower >= window.beta {
            found.cut_off();
            Ok(())
        } else {
            // A forced pass that is going to be searched has no use for a forecast.
            if depth <= 0 || !self.is_forced_pass(first) {
                self.forecast_moves(board, node, first, window, hash_move, &mut found);
            }
            self.search_moves(board, node, first, depth, window, &mut found)
        };
        self.candidates.truncate(first);
        self.plays.listed.truncate(listed);
        searched.map(|()| found)
    }

    /// Whether the only move that is stacked from `first` on is the pass.
    fn is_forced_pass(&self, first: usize) -> bool {
        matches!(&self.candidates[first..], [only] if !only.mv.is_play())
    }

    /// Stacks the moves after which the game goes on, and returns the best of those that end it.
    fn list_moves(&mut self, board: &mut ListedBoard, node: SearchNode) -> BestSoFar {
        let Self { plays, forecaster, candidates, .. } = self;
        let (side, held) = (node.side, node.held[node.side]);
        let own_points = plays.racks[side].points(held);
        let other_points = plays.racks[side ^ 1].points(node.held[side ^ 1]);
        let mut found = BestSoFar::none();
        forecaster.own.reset(held);
        for play in plays.list(board, side, held) {
            forecaster.own.note(play);
            if play.used == held {
                found.add(play, Value::exact(play.score + 2 * other_points));
            } else {
                candidates.push(Candidate::unrated(*play));
            }
        }
        if node.pass_ends_game {
            found.add(&CompactMove::PASS, Value::exact(other_points - own_points));
        } else {
            candidates.push(Candidate::unrated(CompactMove::PASS));
        }
        found
    }

    /// Gives each stacked move its forecast, and drops those that certainly cannot beat alpha.
    fn forecast_moves(
        &mut self,
        board: &mut ListedBoard,
        node: SearchNode,
        first: usize,
        window: Window,
        hash_move: Option<MoveTag>,
        found: &mut BestSoFar,
    ) {
        let Self { plays, forecaster, candidates, .. } = self;
        let other_held = node.held[node.side ^ 1];
        forecaster.reset_other(other_held);
        for play in plays.list(board, node.side ^ 1, other_held) {
            forecaster.note_other(play);
        }
        let (own, other) = (&plays.racks[node.side], &plays.racks[node.side ^ 1]);
        forecaster.plan(&board.board, own, other);
        let (alpha, mut kept) = (window.alpha.max(found.value.lower), first);
        for at in first..candidates.len() {
            let mv = candidates[at].mv;
            let forecast = forecaster.forecast(&mv, &board.board, own, other);
            if forecast.upper <= alpha {
                found.add(&mv, Value::at_most(forecast.upper));
            } else {
                candidates[kept] = Candidate::new(mv, forecast, window.beta, hash_move);
                kept += 1;
            }
        }
        candidates.truncate(kept);
    }

    /// Searches the stacked moves from the most promising down, until one reaches beta.
    fn search_moves(
        &mut self,
        board: &ListedBoard,
        node: SearchNode,
        first: usize,
        depth: i32,
        window: Window,
        found: &mut BestSoFar,
    ) -> Result<(), Interrupted> {
        let last = self.candidates.len();
        for at in first..last {
            if depth > 0 {
                if found.value.estimate >= window.beta {
                    found.cut_off();
                    break;
                }
                bring_forward(&mut self.candidates[at..], at - first);
            }
            let Candidate { mv, forecast, .. } = self.candidates[at];
            let (is_first, alpha) = (at == first, window.alpha.max(found.value.estimate));
            let reduction =
                if is_first { 0 } else { (alpha - forecast.guess).clamp(0, MAX_REDUCTION) };
            // A forced pass costs almost no depth, so a slow play-out against a stuck tile is seen to
            // its end.
            let depth_left =
                depth - if self.is_forced_pass(first) { 1 } else { ONE_PLY } - reduction;
            let limit = Value::at_most(forecast.upper);
            let value = if forecast.upper <= alpha {
                limit
            } else if depth_left >= 0
                && let Some(next) = node.after(&mv, &self.plays.racks)
            {
                let mut search_below = |beta: i32| {
                    let window = Window { alpha, beta }.after_move(mv.score);
                    let reply = self.negamax(board, &mv, next, depth_left, window)?;
                    Ok(reply.before_move(mv.score))
                };
                let beta = if is_first { window.beta } else { alpha + 1 };
                let mut value = search_below(beta)?;
                // The null window shows only that the move is better, and not by how much.
                if (beta..window.beta).contains(&value.estimate) {
                    value = search_below(window.beta)?;
                }
                value.within(limit)
            } else {
                Value { estimate: forecast.guess, ..limit }
            };
            found.add(&mv, value);
        }
        Ok(())
    }
}
