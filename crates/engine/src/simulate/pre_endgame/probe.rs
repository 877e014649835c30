//! Finding out how one deal ends after one move.

use tilery_tiles::Rng;

use super::deals::Deal;
use super::finding::{Certainty, Effort, Finding, PLAY_OUT_WORK, SETUP_WORK};
use crate::endgame::{MAX_MEMORY, Solver};
use crate::limits::Budget;
use crate::position::{CompactMove, FullState};
use crate::searcher::Searcher;
use crate::simulate::Decision;

const MEMORY_PER_THREAD: usize = 32 << 20;

/// One thread's means of looking at deals.
pub(super) struct Prober<'a> {
    decision: &'a Decision<'a>,
    searcher: Searcher<'a>,
    solver: Solver<'a>,
    budget: Budget<'a>,
    /// The work of the present look so far, in positions.
    work: u64,
}

impl<'a> Prober<'a> {
    pub(super) fn new(decision: &'a Decision<'a>, budget: Budget<'a>) -> Self {
        let bytes = (MAX_MEMORY / rayon::current_num_threads()).min(MEMORY_PER_THREAD);
        let (searcher, solver) =
            (Searcher::new(decision.data), Solver::new(decision.data, budget, bytes));
        Self { decision, searcher, solver, budget, work: 0 }
    }

    /// Looks at `deal` with that `effort`, given what was `known` of it. Returns the work too.
    pub(super) fn look(
        &mut self,
        mv: &CompactMove,
        deal: &Deal,
        effort: Effort,
        known: Finding,
    ) -> (Finding, u64) {
        self.work = 0;
        let findings = deal.games(self.decision, mv.tiles().count()).map(|mut game| {
            self.apply(&mut game, mv);
            if mv.is_play() || game.is_over || game.state.bag == 0 {
                self.play_on(game, effort, known)
            } else {
                self.worst_reply(&game, effort, known)
            }
        });
        let found = findings.reduce(Finding::mean).unwrap_or_default();
        // A search for the exact lead that runs out must not undo what was proven.
        let found =
            if found.certainty < known.certainty { Finding { effort, ..known } } else { found };
        (found, self.work)
    }

    /// A pass gives up a turn in the hope that the opponent spoils their own game. That must not rest on
    /// a blunder of theirs, so they get the best of many replies, as if they could see every tile. A
    /// pass in return changes nothing, unless it ends the game.
    fn worst_reply(&mut self, game: &FullState, effort: Effort, known: Finding) -> Finding {
        let (state, count) = (&game.state, effort.replies());
        let top = self.searcher.top(state, state.board.distinct_lines(), game.rack(), count);
        let mut certainty = if top.len() < count { Certainty::Exact } else { Certainty::Open };
        let mut replies: Vec<_> =
            top.into_iter().map(|top| top.mv).filter(|mv| mv.used != 0).collect();
        if replies.is_empty() || state.scoreless_turns_left() == 1 {
            replies.insert(0, CompactMove::PASS);
        }
        let mut worst = Finding { lead: f64::INFINITY, ..known };
        for reply in replies {
            let mut game = game.clone();
            self.apply(&mut game, &reply);
            let found = self.play_on(game, effort, Finding { certainty: Certainty::Open, ..known });
            if found.chance == 0.0 && found.certainty > Certainty::Open {
                // One reply that wins is enough, and by how much is not worth all the others.
                return Finding {
                    certainty: Certainty::Exact,
                    lead: found.lead.min(worst.lead),
                    ..found
                };
            }
            if found.certainty == Certainty::Open || self.budget.is_over() {
                certainty = Certainty::Open;
            }
            if found.lead < worst.lead {
                worst = found;
            }
            if self.budget.is_over() {
                break;
            }
        }
        Finding::new(effort, certainty, worst.lead)
    }

    /// The expert stands in for both players until the bag is empty, and the solver takes over.
    fn play_on(&mut self, mut game: FullState, effort: Effort, known: Finding) -> Finding {
        let mut certainty = Certainty::Exact;
        self.work += PLAY_OUT_WORK;
        while !game.is_over {
            let (state, racks) = (&game.state, [game.rack(), game.racks[game.state.last_mover()]]);
            if state.bag == 0
                && racks.iter().all(|rack| !rack.is_empty())
                && effort > Effort::PLAY_OUT
            {
                return self.solve(&game, effort, known);
            }
            if effort == Effort::PLAY_OUT {
                certainty = Certainty::Open;
            }
            let mv = self.searcher.best(state, racks[0]).mv;
            self.apply(&mut game, &mv);
        }
        Finding::new(effort, certainty, game.state.lead(self.decision.state.mover) as f64)
    }

    fn solve(&mut self, game: &FullState, effort: Effort, known: Finding) -> Finding {
        let (state, racks) = (&game.state, [game.rack(), game.racks[game.state.last_mover()]]);
        let asks_who_wins = self.decision.state.bag > 0
            && known.certainty == Certainty::Open
            && effort >= Effort::DECIDING;
        let solved = if asks_who_wins {
            self.solver.decide(state, racks, effort.positions())
        } else {
            self.solver.solve(state, racks, effort.positions())
        };
        self.work += SETUP_WORK + self.solver.positions();
        let certainty = if solved.proven {
            Certainty::Exact
        } else if solved.outcome(state).is_some() {
            Certainty::Decided
        } else {
            Certainty::Open
        };
        let sign = if state.mover == self.decision.state.mover { 1.0 } else { -1.0 };
        let mut lead = sign * (f64::from(solved.value) + state.lead(state.mover) as f64);
        if asks_who_wins && !solved.proven && lead != 0.0 {
            // Such a search says which side of a draw the lead is on, and little of how far.
            let side = lead.signum();
            lead = side * lead.abs().max(known.lead * side).max(effort.doubt());
        }
        Finding::new(effort, certainty, lead)
    }

    fn apply(&mut self, game: &mut FullState, mv: &CompactMove) {
        self.searcher.apply(game, mv, &mut Rng::from_seed(0));
    }
}
