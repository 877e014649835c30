//! Numbers that sign the engine's behaviour. A speed-up or a tidying leaves them alone. A change to how
//! the engine plays states the new ones in its commit, with the match that shows it to be better.

use tilery_crossword::{Level, Strength};
use tilery_engine::{Limits, Match};

use crate::endgames::KNOWN;
use crate::{ENGLISH, rows, view};

#[test]
fn the_expert_scores_as_it_did() {
    const GAMES: u32 = 100;
    let result = Match::new([Level::Expert; 2], GAMES).play([&ENGLISH; 2], || {});
    assert_eq!((result.mean_score[0] * f64::from(GAMES)).round(), 44_266.0);
}

#[test]
fn the_solver_searches_as_it_did() {
    let solve = |row: Vec<&str>| ENGLISH.solve(&view(row[0]), &Limits::default()).unwrap();
    assert_eq!(rows(KNOWN).map(|row| solve(row).positions).sum::<u64>(), 4_048);
}

/// The network's sums are the same whatever vector instructions make them.
#[test]
fn the_second_ranking_scores_as_it_did() {
    const GAMES: u32 = 6;
    let mut contest = Match::new([Level::Expert; 2], GAMES);
    contest.tactics = Some([18, 17].map(|number| Strength::clamped(number).into()));
    let result = contest.play([&ENGLISH; 2], || {});
    assert_eq!((result.mean_score[0] * f64::from(GAMES)).round(), 2_421.0);
}
