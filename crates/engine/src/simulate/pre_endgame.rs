//! The pre-endgame. With one tile in the bag or none, nothing is left to chance: each candidate is
//! tried with every draw, and the endgame that follows is solved.
//!
//! The work is shared out by successive halving. In each round the endgames get four times the
//! work, and the worse half of the candidates drops out.

use tilery_tiles::Rng;

use super::decision::{Aim, Decision};
use super::payoff::{Payoff, win_chance_of_lead};
use super::per_thread::PerThread;
use super::standing::Standing;
use crate::endgame::{MAX_MEMORY, POSITIONS_PER_SAMPLE, Solver};
use crate::limits::Budget;
use crate::position::{FullState, RatedMove};
use crate::searcher::Searcher;

/// How many positions each endgame gets in the second round. The first only looks at them.
const FIRST_POSITIONS: u64 = 40;
const GROWTH: u64 = 4;
const MEMORY_PER_THREAD: usize = 32 << 20;
/// Starting on an endgame takes as long as this many positions.
const SETUP_POSITIONS: u64 = 100;
/// The points by which an endgame that is not proven may be off, in the first round.
const DOUBT: f32 = 8.0;
/// The rounds never drop the best few.
const FINALISTS: usize = 4;

/// One candidate with one draw.
#[derive(Clone, Copy, Default)]
struct SolvedDeal {
    payoff: Payoff,
    proven: bool,
}

/// Whether every way for the tiles to lie can be tried.
pub(super) fn applies(decision: &Decision) -> bool {
    decision.state.players == 2 && decision.state.bag <= 1
}

/// Solves until the budget is spent or all is proven. To rank them all, no candidate drops out.
pub(super) fn run(
    decision: &Decision,
    candidates: &[RatedMove],
    aim: Aim,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let deals = deals(decision);
    let bytes = (MAX_MEMORY / rayon::current_num_threads()).min(MEMORY_PER_THREAD);
    let workers = PerThread::new(|| {
        (Searcher::new(decision.data), Solver::new(decision.data, budget, bytes))
    });
    let mut results = vec![vec![SolvedDeal::default(); deals.len()]; candidates.len()];
    let mut standings: Vec<_> = (0..candidates.len()).map(Standing::unknown).collect();
    standings.sort_by_key(|standing| std::cmp::Reverse(candidates[standing.candidate]));
    let mut running = standings.len();
    let mut positions_left = budget.samples.saturating_mul(POSITIONS_PER_SAMPLE);
    for round in 0.. {
        let positions =
            if round == 0 { 0 } else { FIRST_POSITIONS * GROWTH.pow((round - 1).min(20)) };
        let open = |&(candidate, deal): &(usize, usize)| !results[candidate][deal].proven;
        let pairs = |standing: &Standing| std::iter::repeat(standing.candidate).zip(0..deals.len());
        let jobs: Vec<_> = standings[..running].iter().flat_map(pairs).filter(open).collect();
        if jobs.is_empty() || round > 0 && positions * jobs.len() as u64 > positions_left {
            break;
        }
        let doubt = DOUBT / (1.0 + round as f32 / 2.0);
        let solved = workers.run(jobs.len(), |tools, job| {
            let (candidate, deal) = jobs[job];
            if budget.is_over() {
                return None;
            }
            let (game, candidate) = (&deals[deal].1, &candidates[candidate]);
            let solved = solve_deal(decision, game, candidate, tools, positions, doubt);
            // A search that the clock cut short may be worse than the last round's.
            (!budget.is_over()).then_some(solved)
        });
        for (&(candidate, deal), solved) in jobs.iter().zip(&solved) {
            if let Some((result, spent)) = *solved {
                results[candidate][deal] = result;
                positions_left = positions_left.saturating_sub(spent + SETUP_POSITIONS);
            }
        }
        // The jobs go from the best candidate down, so a round that was cut short is of use as well.
        if round == 0
            && let Some(missed) = solved.iter().position(Option::is_none)
        {
            running = missed / deals.len();
        }
        for standing in &mut standings[..running] {
            *standing = sum_up(standing.candidate, &results[standing.candidate], &deals);
        }
        standings[..running].sort_by(|a, b| b.payoff.utility.total_cmp(&a.payoff.utility));
        report(&standings);
        if budget.is_over() {
            break;
        }
        if aim == Aim::FindBest {
            running = running.min(FINALISTS.max(running / 2));
        }
    }
    standings
}

/// Each way for the unseen tiles to lie, with its chance.
fn deals(decision: &Decision) -> Vec<(f64, FullState)> {
    let (state, unseen) = (decision.state, decision.state.unseen(decision.rack));
    let deal = |in_bag: Option<usize>| {
        let mut game = FullState::new(state.clone());
        let mut other = unseen.clone();
        game.bag.extend(in_bag.map(|at| other.remove(at)));
        game.racks[state.mover] = decision.rack;
        game.racks[state.last_mover()] = other.into_iter().collect();
        game
    };
    if state.bag == 0 {
        return vec![(1.0, deal(None))];
    }
    let with_bag = |copies: &[u8]| {
        let place = unseen.iter().position(|&tile| tile == copies[0]);
        (copies.len() as f64 / unseen.len() as f64, deal(place))
    };
    unseen.chunk_by(u8::eq).map(with_bag).collect()
}

/// How `deal` ends after `candidate`, and how many positions it took to find out.
fn solve_deal(
    decision: &Decision,
    deal: &FullState,
    candidate: &RatedMove,
    (searcher, solver): &mut (Searcher, Solver),
    positions: u64,
    doubt: f32,
) -> (SolvedDeal, u64) {
    let (mut game, mut rng) = (deal.clone(), Rng::from_seed(0));
    searcher.apply(&mut game, &candidate.mv, &mut rng);
    // After a pass the last tile is still there, and the expert stands in until it is drawn.
    while !game.is_over
        && (game.state.bag > 0 || game.racks[..2].iter().any(|rack| rack.is_empty()))
    {
        let mv = searcher.best(&game.state, game.rack()).mv;
        searcher.apply(&mut game, &mv, &mut rng);
    }
    let (state, me) = (&game.state, decision.state.mover);
    if game.is_over {
        return (
            SolvedDeal { payoff: decision.final_payoff(state.lead(me), 0.0), proven: true },
            0,
        );
    }
    let solved = solver.solve(state, [game.rack(), game.racks[state.last_mover()]], positions);
    let gain = i64::from(if state.mover == me { solved.value } else { -solved.value });
    let mut payoff =
        decision.final_payoff(state.lead(me) + gain, if solved.proven { 0.0 } else { doubt });
    if !solved.proven {
        payoff.chance = win_chance_of_lead(payoff.lead, doubt);
    }
    (SolvedDeal { payoff, proven: solved.proven }, solver.positions())
}

/// A candidate's results over all the deals, each weighted by its chance.
fn sum_up(candidate: usize, results: &[SolvedDeal], deals: &[(f64, FullState)]) -> Standing {
    let mut standing = Standing { margin: 0.0, in_doubt: false, ..Standing::unknown(candidate) };
    for (SolvedDeal { payoff, proven }, (chance, _)) in results.iter().zip(deals) {
        standing.payoff = standing.payoff + *payoff * *chance;
        if !proven {
            standing.margin += chance * payoff.chance.min(1.0 - payoff.chance);
        }
        standing.in_doubt |= !proven;
        standing.samples += 1;
    }
    standing
}
