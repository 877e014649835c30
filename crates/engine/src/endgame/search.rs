//! Alpha-beta search that keeps what is certain apart from what is estimated.

use super::memory::{Entry, Fit, Memory};
use super::outlook::{Forecast, Outlook};
use super::plays::{Node, Plays};
use super::{UNKNOWN, Verdict};
use crate::board::{Action, SIDE};
use crate::engine::Kit;
use crate::index::scramble;
use crate::limits::Budget;

/// Depth is counted in parts of a turn, so that unpromising moves can get a little less of it.
pub(super) const TURN: i32 = 16;
/// How many positions are searched between looks at the clock.
const CHECK_EVERY: u64 = 32;

/// All of a position but the board, for which there is a key.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub board: u64,
    /// The side on turn.
    pub side: usize,
    pub racks: [u8; 2],
    /// Whether a pass would end the game.
    pub passed: bool,
}

impl State {
    fn key(self) -> u64 {
        let rest = [self.racks[0], self.racks[1], self.side as u8, self.passed.into()];
        self.board ^ scramble(u64::from(u32::from_le_bytes(rest)) << 32) | 1
    }
}

/// The values that matter: those above `floor` and below `roof`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub floor: i32,
    pub roof: i32,
}

impl Window {
    pub(super) const ALL: Self = Self { floor: -UNKNOWN, roof: UNKNOWN };

    /// The window of the opponent after a move of `score`.
    fn after(self, score: i32) -> Self {
        Self { floor: (score - self.roof).max(-UNKNOWN), roof: (score - self.floor).min(UNKNOWN) }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    action: Action,
    forecast: Forecast,
    priority: i32,
}

/// The best of the moves that have been looked at.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub verdict: Verdict,
    /// The move with the highest estimate.
    pub best: Action,
    /// The move that is certain of the most.
    pub surest: Action,
}

impl Tally {
    fn add(&mut self, action: &Action, verdict: Verdict) {
        if verdict.estimate > self.verdict.estimate {
            (self.verdict.estimate, self.best) = (verdict.estimate, *action);
        }
        if verdict.least > self.verdict.least {
            (self.verdict.least, self.surest) = (verdict.least, *action);
        }
        self.verdict.most = self.verdict.most.max(verdict.most);
    }
}

/// The budget ran out.
pub(super) struct Interrupted;

pub(super) struct Search<'a> {
    pub plays: Plays<'a>,
    pub memory: Memory,
    outlook: Outlook,
    /// The moves of each position on the way to the present one.
    candidates: Vec<Candidate>,
    pub budget: Budget<'a>,
    pub positions: u64,
    pub most_positions: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(kit: &'a Kit, budget: Budget<'a>, bytes: usize) -> Self {
        Self {
            plays: Plays::new(kit, bytes / 2),
            memory: Memory::new(bytes / 2),
            outlook: Outlook::new(),
            candidates: Vec::new(),
            budget,
            positions: 0,
            most_positions: 0,
        }
    }

    /// The state after `action`, unless that ends the game.
    pub(super) fn after(&self, state: State, action: &Action) -> Option<State> {
        let mut next = State { side: state.side ^ 1, passed: !action.is_play(), ..state };
        let left = self.plays.sides[state.side].left(state.racks[state.side], action.used);
        next.racks[state.side] = left;
        let line = usize::from(action.line);
        for (at, face) in action.tiles() {
            let square = if line < SIDE { line * SIDE + at } else { at * SIDE + line - SIDE };
            next.board ^= scramble((square << 8) as u64 + u64::from(face) + 1);
        }
        (left != 0 && !(state.passed && next.passed)).then_some(next)
    }

    /// Searches the position that `action` leads to from `parent`.
    fn search(
        &mut self,
        parent: &Node,
        action: &Action,
        state: State,
        depth: i32,
        window: Window,
    ) -> Result<Verdict, Interrupted> {
        let key = state.key();
        let known = self.memory.get(key);
        if let Some(verdict) = known.and_then(|entry| recall(&entry, depth, window)) {
            return Ok(verdict);
        }
        self.positions += 1;
        let began = self.positions;
        if began > self.most_positions || began.is_multiple_of(CHECK_EVERY) && self.budget.is_over()
        {
            return Err(Interrupted);
        }
        let mut node = parent.clone();
        if action.is_play() {
            self.plays.place(&mut node, action);
        }
        let tally = self.expand(&node, state, depth, window, known.map(|entry| entry.best))?;
        let verdict = known.map_or(tally.verdict, |entry| tally.verdict.within(entry.verdict));
        let fit = match verdict.estimate {
            estimate if estimate <= window.floor => Fit::Below,
            estimate if estimate >= window.roof => Fit::Above,
            _ => Fit::Inside,
        };
        // When every move fails, none is known to be better than the one that did well before.
        let best = known.filter(|_| fit == Fit::Below).map_or(tag(&tally.best), |entry| entry.best);
        let effort = (self.positions - began + 1).ilog2() as u8;
        self.memory.put(Entry { key, verdict, best, depth: depth as i16, fit, effort });
        Ok(verdict)
    }

    /// The tag of the move that did best when this position was last searched.
    pub(super) fn favourite(&self, state: State) -> Option<u32> {
        self.memory.get(state.key()).map(|entry| entry.best)
    }

    /// Searches the moves of a position, the `favourite` first. With no depth it is never interrupted.
    pub(super) fn expand(
        &mut self,
        node: &Node,
        state: State,
        depth: i32,
        window: Window,
        favourite: Option<u32>,
    ) -> Result<Tally, Interrupted> {
        let first = self.candidates.len();
        let mut tally = self.list_moves(node, state);
        let searched = if tally.verdict.least >= window.roof {
            tally.verdict.most = UNKNOWN;
            Ok(())
        } else {
            self.forecast(node, state, first, window, favourite, &mut tally);
            self.try_moves(node, state, first, depth, window, &mut tally)
        };
        self.candidates.truncate(first);
        searched.map(|()| tally)
    }

    /// Lists the moves after which the game goes on, and returns the tally of those that end it.
    fn list_moves(&mut self, node: &Node, state: State) -> Tally {
        let Self { plays, outlook, candidates, .. } = self;
        let (side, rack) = (state.side, state.racks[state.side]);
        let own = plays.sides[side].points(rack);
        let other = plays.sides[side ^ 1].points(state.racks[side ^ 1]);
        let mut tally =
            Tally { verdict: Verdict::exact(-UNKNOWN), best: Action::PASS, surest: Action::PASS };
        let forecast = Forecast { guess: 0, ceiling: 0, quick: false };
        outlook.own.reset(rack);
        plays.each(node, side, rack, |play| {
            outlook.own.note(play);
            if play.used == rack {
                tally.add(play, Verdict::exact(play.score + 2 * other));
            } else {
                candidates.push(Candidate { action: *play, forecast, priority: 0 });
            }
        });
        if state.passed {
            tally.add(&Action::PASS, Verdict::exact(other - own));
        } else {
            candidates.push(Candidate { action: Action::PASS, forecast, priority: 0 });
        }
        tally
    }

    /// Gives each listed move its forecast, and settles those that certainly cannot matter.
    fn forecast(
        &mut self,
        node: &Node,
        state: State,
        first: usize,
        window: Window,
        favourite: Option<u32>,
        tally: &mut Tally,
    ) {
        let Self { plays, outlook, candidates, .. } = self;
        let other_rack = state.racks[state.side ^ 1];
        outlook.reset_other(other_rack);
        plays.each(node, state.side ^ 1, other_rack, |play| outlook.note_other(play));
        let (own, other) = (&plays.sides[state.side], &plays.sides[state.side ^ 1]);
        outlook.plan(&node.grid, own, other);
        let (floor, mut kept) = (window.floor.max(tally.verdict.least), first);
        for at in first..candidates.len() {
            let action = candidates[at].action;
            let forecast = outlook.forecast(&action, own, other);
            if forecast.ceiling <= floor {
                tally.add(&action, Verdict::at_most(forecast.ceiling));
                continue;
            }
            // Of two moves that will do, the one that ends the game sooner is the cheaper to prove.
            let haste = 4 * i32::from(forecast.quick) + 2 * action.used.count_ones() as i32;
            let priority = match favourite {
                Some(favourite) if favourite == tag(&action) => UNKNOWN,
                _ => forecast.guess + haste,
            };
            candidates[kept] = Candidate { action, forecast, priority };
            kept += 1;
        }
        candidates.truncate(kept);
    }

    fn try_moves(
        &mut self,
        node: &Node,
        state: State,
        first: usize,
        depth: i32,
        window: Window,
        tally: &mut Tally,
    ) -> Result<(), Interrupted> {
        let last = self.candidates.len();
        for at in first..last {
            if tally.verdict.estimate >= window.roof && depth > 0 {
                tally.verdict.most = UNKNOWN;
                break;
            }
            if depth > 0 {
                bring_forward(&mut self.candidates[at..], at - first);
            }
            let Candidate { action, forecast, .. } = self.candidates[at];
            let floor = window.floor.max(tally.verdict.estimate);
            let shortfall = if at == first { 0 } else { (floor - forecast.guess).clamp(0, 1000) };
            // A forced pass is no turn to speak of, so a slow play-out is seen to its end.
            let cost = if last - first == 1 && !action.is_play() { 1 } else { TURN };
            let left = depth - cost - shortfall;
            let verdict = match self.after(state, &action) {
                _ if forecast.ceiling <= floor => Verdict::at_most(forecast.ceiling),
                Some(next) if left >= 0 => {
                    let mut try_within = |window: Window| {
                        let reply =
                            self.search(node, &action, next, left, window.after(action.score));
                        reply.map(|reply| reply.before(action.score))
                    };
                    // Once a move has done well, the others need only be shown to be no better.
                    let roof = if at == first { window.roof } else { floor + 1 };
                    let mut verdict = try_within(Window { floor, roof })?;
                    if (roof..window.roof).contains(&verdict.estimate) {
                        verdict = try_within(Window { floor, ..window })?;
                    }
                    verdict.within(Verdict::at_most(forecast.ceiling))
                }
                _ => Verdict { estimate: forecast.guess, ..Verdict::at_most(forecast.ceiling) },
            };
            tally.add(&action, verdict);
        }
        Ok(())
    }
}

/// The entry's verdict, if it answers a search of that depth and window.
fn recall(entry: &Entry, depth: i32, window: Window) -> Option<Verdict> {
    let Verdict { estimate, least, most } = entry.verdict;
    let deep_enough = i32::from(entry.depth) >= depth;
    match entry.fit {
        _ if least >= window.roof || least == most => {
            Some(Verdict { estimate: least, least, most })
        }
        _ if most <= window.floor => Some(Verdict { estimate: most, least, most }),
        Fit::Below if estimate > window.floor => None,
        Fit::Above if estimate < window.roof => None,
        _ => deep_enough.then_some(entry.verdict),
    }
}

/// Puts the most promising of `rest` first, when that many moves have been `tried`. One of the first
/// few usually settles a position, so the sorting is put off.
#[inline]
fn bring_forward(rest: &mut [Candidate], tried: usize) {
    const PICKED: usize = 3;
    if tried < PICKED {
        let best = (0..rest.len()).min_by_key(|&at| -rest[at].priority);
        rest.swap(0, best.unwrap_or(0));
    } else if tried == PICKED {
        rest.sort_unstable_by_key(|candidate| -candidate.priority);
    }
}

/// A short name for a move, by which to find it again.
#[inline]
pub(super) fn tag(action: &Action) -> u32 {
    let [a, b, c, d, e, f, g] = action.faces;
    let faces = u64::from_le_bytes([a, b, c, d, e, f, g, action.line]);
    let tag = (faces.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
    tag ^ u32::from(action.placed)
}
