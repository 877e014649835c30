//! With one tile in the bag or none, nothing is left to chance: each candidate is tried with every
//! draw, and the endgame that follows is solved.
//!
//! The endgames get more work in each round, and the worse candidates drop out between rounds.

use tilery_tiles::Rng;

use super::workers::Workers;
use super::{Outcome, Question, Standing};
use crate::board::{Choice, Table};
use crate::endgame::{MEMORY, POSITIONS_PER_SAMPLE, Solver};
use crate::limits::Budget;
use crate::searcher::Searcher;

/// How many positions each endgame gets in the second round. The first only looks at them.
const FIRST_POSITIONS: u64 = 40;
const GROWTH: u64 = 4;
/// Starting on an endgame takes as long as this many positions.
const SETTING_UP: u64 = 100;
/// The points by which an endgame that is not proven may be off, in the first round.
const DOUBT: f32 = 8.0;
/// The rounds never drop the best few.
const FINALISTS: usize = 4;

/// One candidate with one draw.
#[derive(Clone, Copy, Default)]
struct Ending {
    outcome: Outcome,
    proven: bool,
}

/// Whether every way for the tiles to lie can be tried.
pub(super) fn applies(question: &Question) -> bool {
    question.scene.players == 2 && question.scene.bag <= 1
}

/// Solves until the budget is spent or all is proven. With `thorough`, no candidate drops out.
pub(super) fn run(
    question: &Question,
    candidates: &[Choice],
    thorough: bool,
    budget: Budget,
    report: &mut dyn FnMut(&[Standing]),
) -> Vec<Standing> {
    let deals = deals(question);
    let bytes = MEMORY / rayon::current_num_threads().max(8);
    let workers =
        Workers::new(|| (Searcher::new(question.kit), Solver::new(question.kit, budget, bytes)));
    let mut endings = vec![vec![Ending::default(); deals.len()]; candidates.len()];
    let mut standings: Vec<_> = (0..candidates.len()).map(Standing::unknown).collect();
    standings.sort_by_key(|standing| std::cmp::Reverse(candidates[standing.candidate]));
    let mut running = standings.len();
    let mut positions_left = budget.samples.saturating_mul(POSITIONS_PER_SAMPLE);
    for round in 0.. {
        let positions =
            if round == 0 { 0 } else { FIRST_POSITIONS * GROWTH.pow((round - 1).min(20)) };
        let open = |&(candidate, deal): &(usize, usize)| !endings[candidate][deal].proven;
        let pairs = |standing: &Standing| std::iter::repeat(standing.candidate).zip(0..deals.len());
        let jobs: Vec<_> = standings[..running].iter().flat_map(pairs).filter(open).collect();
        if jobs.is_empty() || round > 0 && positions * jobs.len() as u64 > positions_left {
            break;
        }
        let doubt = DOUBT / (1.0 + round as f32 / 2.0);
        let solved = workers.run(jobs.len(), |tools, job| {
            let (candidate, deal) = jobs[job];
            let solve =
                || end(question, &deals[deal].1, &candidates[candidate], tools, positions, doubt);
            (!budget.is_over()).then(solve).filter(|_| !budget.is_over())
        });
        for (&(candidate, deal), solved) in jobs.iter().zip(&solved) {
            if let Some((ending, spent)) = *solved {
                endings[candidate][deal] = ending;
                positions_left = positions_left.saturating_sub(spent + SETTING_UP);
            }
        }
        // The jobs go from the best candidate down, so a round that was cut short is of use as well.
        if let (0, Some(missed)) = (round, solved.iter().position(Option::is_none)) {
            running = missed / deals.len();
        }
        for standing in &mut standings[..running] {
            *standing = sum_up(standing.candidate, &endings[standing.candidate], &deals);
        }
        standings[..running].sort_by(|a, b| b.outcome.utility.total_cmp(&a.outcome.utility));
        report(&standings);
        if budget.is_over() {
            break;
        }
        running = if thorough { running } else { running.min(FINALISTS.max(running / 2)) };
    }
    standings
}

/// Each way for the unseen tiles to lie, with its chance.
fn deals(question: &Question) -> Vec<(f64, Table)> {
    let (scene, unseen) = (question.scene, question.scene.unseen(question.hand));
    let deal = |in_bag: Option<usize>| {
        let mut table = Table::new(scene.clone());
        let mut other = unseen.clone();
        table.bag.extend(in_bag.map(|at| other.remove(at)));
        table.hands[scene.mover] = question.hand;
        table.hands[scene.last_mover()] = other.into_iter().collect();
        table
    };
    if scene.bag == 0 {
        return vec![(1.0, deal(None))];
    }
    let with_bag = |copies: &[u8]| {
        let place = unseen.iter().position(|&tile| tile == copies[0]);
        (copies.len() as f64 / unseen.len() as f64, deal(place))
    };
    unseen.chunk_by(u8::eq).map(with_bag).collect()
}

/// How `deal` ends after `candidate`, and how many positions it took to find out.
fn end(
    question: &Question,
    deal: &Table,
    candidate: &Choice,
    (searcher, solver): &mut (Searcher, Solver),
    positions: u64,
    doubt: f32,
) -> (Ending, u64) {
    let (mut table, mut rng) = (deal.clone(), Rng::from_seed(0));
    searcher.apply(&mut table, &candidate.action, &mut rng);
    // After a pass the last tile is still there, and the expert stands in until it is drawn.
    while !table.over
        && (table.scene.bag > 0 || table.hands[..2].iter().any(|hand| hand.is_empty()))
    {
        let action = searcher.best(&table.scene, table.hand()).action;
        searcher.apply(&mut table, &action, &mut rng);
    }
    let (scene, me) = (&table.scene, question.scene.mover);
    if table.over {
        return (Ending { outcome: question.result(scene.lead(me), 0.0), proven: true }, 0);
    }
    let solved = solver.solve(scene, [table.hand(), table.hands[scene.last_mover()]], positions);
    let gain = i64::from(if scene.mover == me { solved.value } else { -solved.value });
    let mut outcome =
        question.result(scene.lead(me) + gain, if solved.proven { 0.0 } else { doubt });
    if !solved.proven {
        outcome.chance = super::softened(outcome.lead, doubt);
    }
    (Ending { outcome, proven: solved.proven }, solver.positions())
}

fn sum_up(candidate: usize, endings: &[Ending], deals: &[(f64, Table)]) -> Standing {
    let mut standing = Standing { margin: 0.0, in_doubt: false, ..Standing::unknown(candidate) };
    for (Ending { outcome, proven }, (chance, _)) in endings.iter().zip(deals) {
        standing.outcome = standing.outcome + *outcome * *chance;
        standing.margin +=
            if *proven { 0.0 } else { chance * outcome.chance.min(1.0 - outcome.chance) };
        standing.in_doubt |= !proven;
        standing.samples += 1;
    }
    standing
}
