//! Exact endgames for two players, by iterative deepening.
//!
//! Every search returns, beside its estimate, the least and the most that the position is certain to
//! be worth. An endgame is proven when those two meet. The value of a position is what the player on
//! turn gains on the other from there.

mod memory;
mod outlook;
mod plays;
mod search;

use tilery_crossword::{Move, SeatView};

use crate::board::{Action, Hand, RACK, Scene};
use crate::engine::Kit;
use crate::limits::Budget;
use crate::searcher::Searcher;
use crate::{Engine, Limits};
use plays::Node;
use search::{Search, State, TURN, Tally, Window};

/// Beyond any value, and far enough from the limit of the type to add scores to.
const UNKNOWN: i32 = 700_000_000;
/// Deeper than any endgame, however unpromising its moves.
const BOTTOM: i32 = i16::MAX as i32;
/// The most memory for one search, in bytes.
pub(crate) const MEMORY: usize = 256 << 20;
/// How many positions take as long as one sample of a simulation.
pub(crate) const POSITIONS_PER_SAMPLE: u64 = 8;

/// The best play from an endgame to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the player on turn gains on the other from here, with the racks counted.
    pub spread: i32,
    /// Whether no better play exists for either. If not, the line is the best found in the time.
    pub proven: bool,
    /// The moves of both players in turn. A pass in answer to a pass ends it.
    pub line: Vec<Move>,
    /// How many positions were searched.
    pub positions: u64,
}

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotAnEndgame {
    /// The bag holds this many tiles.
    #[error("an endgame has an empty bag, and this one holds {0}")]
    Bag(usize),
    /// There are this many players.
    #[error("only an endgame of two players can be solved, not of {0}")]
    Players(usize),
    /// A player has no tiles.
    #[error("the game is over: a player has no tiles left")]
    Over,
}

impl Engine {
    /// Solves an endgame of two players, in which the unseen tiles are the other's rack. Without a
    /// bound in `limits` it goes on until the line is proven, which with a stuck tile can take hours.
    pub fn solve(&self, view: &SeatView, limits: &Limits) -> Result<Solution, NotAnEndgame> {
        let budget = Budget::start(limits);
        let (scene, hand) = Searcher::new(&self.kit).scene(view);
        let hands = hands(&scene, hand)?;
        let mut solver = Solver::new(&self.kit, budget, MEMORY);
        let outcome =
            solver.solve(&scene, hands, budget.samples.saturating_mul(POSITIONS_PER_SAMPLE));
        let positions = solver.search.positions;
        let (line, spread) = solver.line(&scene, hands, &outcome);
        let proven = outcome.proven && spread == outcome.value;
        Ok(Solution { spread, proven, line, positions })
    }
}

/// The hands of the player on turn and of the other, if this is an endgame.
pub(crate) fn hands(scene: &Scene, hand: Hand) -> Result<[Hand; 2], NotAnEndgame> {
    let unseen = scene.unseen(hand);
    if scene.players != 2 {
        Err(NotAnEndgame::Players(scene.players))
    } else if scene.bag > 0 || unseen.len() > RACK {
        Err(NotAnEndgame::Bag(scene.bag.max(unseen.len().saturating_sub(RACK))))
    } else if hand.is_empty() || unseen.is_empty() {
        Err(NotAnEndgame::Over)
    } else {
        Ok([hand, unseen.into_iter().collect()])
    }
}

/// What is known of a value.
#[derive(Clone, Copy, Default)]
struct Verdict {
    estimate: i32,
    least: i32,
    most: i32,
}

impl Verdict {
    fn exact(value: i32) -> Self {
        Self { estimate: value, least: value, most: value }
    }

    fn at_most(most: i32) -> Self {
        Self { estimate: most, least: -UNKNOWN, most }
    }

    /// The verdict on a move of `score` that leaves the opponent this one.
    fn before(self, score: i32) -> Self {
        let turned = |value: i32| if value.abs() >= UNKNOWN { -value } else { score - value };
        Self { estimate: turned(self.estimate), least: turned(self.most), most: turned(self.least) }
    }

    /// This verdict, with what `other` is certain of as well.
    fn within(self, other: Self) -> Self {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        Self { estimate: self.estimate.max(least).min(most), least, most }
    }
}

/// The best move that a search found.
pub(crate) struct Outcome {
    pub action: Action,
    pub value: i32,
    pub proven: bool,
    /// The depth of the last search that was finished.
    depth: i32,
}

/// Solves one endgame after another, and forgets each.
pub(crate) struct Solver<'a> {
    search: Search<'a>,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(kit: &'a Kit, budget: Budget<'a>, bytes: usize) -> Self {
        Self { search: Search::new(kit, budget, bytes) }
    }

    /// Searches until the value is proven, the budget is over, or that many `positions` are spent.
    pub(crate) fn solve(&mut self, scene: &Scene, hands: [Hand; 2], positions: u64) -> Outcome {
        let (node, state) = self.start(scene, hands);
        self.search.memory.clear();
        (self.search.positions, self.search.most_positions) = (0, positions);
        self.deepen(&node, state, 0)
    }

    /// How many positions the last endgame took.
    pub(crate) fn positions(&self) -> u64 {
        self.search.positions
    }

    fn start(&mut self, scene: &Scene, hands: [Hand; 2]) -> (Node, State) {
        // Until the last scoreless turn, the other may always play on. So it matters only whether the
        // next pass is that one, and further down two passes stand for all that the rules ask for.
        let passed = scene.scoreless_turns + 1 >= scene.rules.scoreless_turns_to_end(2);
        let node = self.search.plays.start(&scene.grid, hands, scene.rules.bingo_bonus);
        (node, State { board: 0, side: 0, racks: hands.map(Hand::all), passed })
    }

    /// Searches ever deeper, from the depth `from` on.
    fn deepen(&mut self, node: &Node, state: State, from: i32) -> Outcome {
        let mut outcome = Outcome { action: Action::PASS, value: 0, proven: false, depth: 0 };
        let (mut depth, mut favourite) = (0, self.search.favourite(state));
        while let Ok(tally) = self.search.expand(node, state, depth, Window::ALL, favourite) {
            let Tally { verdict, best, surest } = tally;
            let proven = verdict.least == verdict.most;
            let action = if proven { surest } else { best };
            outcome = Outcome { action, value: verdict.estimate, proven, depth };
            if proven || depth == BOTTOM {
                break;
            }
            if depth > 0 || favourite.is_none() {
                favourite = Some(search::tag(&best));
            }
            depth = (depth + TURN.max(depth / 2)).clamp(from, BOTTOM);
        }
        outcome
    }

    /// Plays out what [`Self::solve`] found, and returns the moves with what they gain.
    fn line(&mut self, scene: &Scene, hands: [Hand; 2], outcome: &Outcome) -> (Vec<Move>, i32) {
        /// What may be spent on each later move of a line that is not proven.
        const POSITIONS: u64 = 1000;
        let (mut node, mut state) = self.start(scene, hands);
        let (mut line, mut gains, mut action) = (Vec::new(), [0; 2], outcome.action);
        // The work is done already, and a proven line must not be cut short by the clock.
        self.search.budget = self.search.budget.without_deadline();
        loop {
            line.push(action.to_move(hands[state.side]));
            gains[state.side] += action.score;
            let Some(next) = self.search.after(state, &action) else { break };
            if action.is_play() {
                self.search.plays.place(&mut node, &action);
            }
            state = next;
            self.search.positions = 0;
            self.search.most_positions = if outcome.proven { u64::MAX } else { POSITIONS };
            let from = if outcome.proven { outcome.depth } else { 0 };
            action = self.deepen(&node, state, from).action;
        }
        let rack = |side: usize| self.search.plays.sides[side].points(state.racks[side]);
        gains[state.side] += match action.is_play() {
            true => 2 * rack(state.side ^ 1),
            false => rack(state.side ^ 1) - rack(state.side),
        };
        (line, gains[0] - gains[1])
    }
}
