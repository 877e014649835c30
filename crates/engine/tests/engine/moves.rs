//! The move generator, and the ranking of its moves.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tilery_crossword::{Level, Move, Play, SeatView};
use tilery_engine::{Engine, Limits, Ranked};
use tilery_tiles::{Rack, Rng, Tile};

use crate::worlds::World;
use crate::{EMPTY_BOARD, ENGLISH, plain, rows, seeded, view};

fn plays(moves: &[Ranked]) -> impl Iterator<Item = (&Play, i32)> {
    moves.iter().filter_map(|ranked| match &ranked.mv {
        Move::Play(play) => Some((play, ranked.score)),
        _ => None,
    })
}

#[test]
fn known_positions_have_their_counts_and_scores() {
    for row in rows(include_str!("../data/positions.tsv")) {
        let all = ENGLISH.all_moves(&view(row[0]));
        let scores: Vec<_> = plays(&all).map(|(_, score)| score).collect();
        let best = scores.iter().copied().max().unwrap_or(0);
        let found = [scores.len() as i32, scores.iter().sum(), best].map(|n| n.to_string());
        assert_eq!(found, row[1..], "{}", row[0]);
    }
}

/// The list has what the plain generator finds, once each, and pruning loses nothing of its top.
fn check(engine: &Engine, view: &SeatView) {
    let all = engine.all_moves(view);
    let mut listed: Vec<_> = plays(&all).map(|(play, score)| (play.clone(), score)).collect();
    listed.sort();
    let scored = |play: Play| (play.clone(), view.score(&play).total());
    assert_eq!(listed, Vec::from_iter(plain::plays(view, engine.words()).into_iter().map(scored)));

    let unindexed = Engine::without_index(engine.words(), engine.tiles());
    assert_eq!(unindexed.all_moves(view), all);

    let mut equities: Vec<_> = all.iter().map(|ranked| ranked.equity).collect();
    equities.sort_by(|a, b| b.total_cmp(a));
    // Near the end by scoreless turns, the expert has more than equity in mind.
    let mut unhurried = view.clone();
    unhurried.scoreless_turns = 0;
    let best = engine.choose(&unhurried, Level::Expert, &Limits::default());
    assert_eq!(engine.evaluate(view, &best).map(|best| best.equity), Ok(equities[0]));
    let top = engine.top_moves(view, 8);
    assert_eq!(top[0].mv, best);
    // On an empty board the top leaves out mirror images.
    if !view.board.is_empty() {
        equities.truncate(8);
        assert_eq!(Vec::from_iter(top.iter().map(|ranked| ranked.equity)), equities);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_generator_agrees_with_the_plain_one_on_any_board_and_tiles(seed: u64) {
        let mut rng = Rng::from_seed(seed);
        let world = World::random(&mut rng);
        let positions = world.positions(seed);
        for _ in 0..3 {
            check(&world.engine, &positions[rng.below(positions.len())].view());
        }
    }

    #[test]
    fn the_generator_agrees_with_the_plain_one_in_english(seed: u64, turn in 0..30_usize) {
        let positions = World::english().positions(seed);
        check(&ENGLISH, &positions[turn % positions.len()].view());
    }

    #[test]
    fn words_on_the_board_need_not_be_in_the_list(seed: u64) {
        let mut rng = Rng::from_seed(seed);
        let mut position = World::english().positions(seed).swap_remove(6);
        let placed: Vec<_> = position.board.placed().collect();
        for _ in 0..4 {
            let [(a, _), (b, _)] = [(); 2].map(|()| placed[rng.below(placed.len())]);
            let (first, second) = (position.board.get(a), position.board.get(b));
            position.board.set(a, second);
            position.board.set(b, first);
        }
        check(&ENGLISH, &position.view());
    }
}

#[test]
fn three_blanks_and_more_are_all_played() {
    let world = World::random(&mut Rng::from_seed(3));
    let mut view = world.positions(0)[1].view();
    let letter = Tile::from_index(0);
    view.rack = Rack::from(vec![letter, Tile::Blank, Tile::Blank, Tile::Blank]);
    assert!(plays(&world.engine.all_moves(&view)).any(|(play, _)| play.placed().len() == 4));
    check(&world.engine, &view);
}

#[test]
fn all_moves_end_with_each_exchange_once_and_the_pass() {
    let view = view(&format!("{EMPTY_BOARD} AAABCC?/ 0/0 0"));
    let all = ENGLISH.all_moves(&view);
    let rest: Vec<_> = all[plays(&all).count()..].iter().map(|r| view.notation(&r.mv)).collect();
    assert_eq!(BTreeSet::from_iter(&rest).len(), 4 * 2 * 3 * 2);
    assert_eq!((rest.len(), rest[rest.len() - 1].as_str()), (4 * 2 * 3 * 2, "-"));
}

#[test]
fn a_low_bag_allows_no_exchange() {
    let world = World::english();
    let exchanges = |bag| {
        let all = ENGLISH.all_moves(&world.with_bag(bag).next().unwrap().view());
        all.iter().any(|ranked| matches!(ranked.mv, Move::Exchange(_)))
    };
    assert_eq!([exchanges(6), exchanges(7)], [false, true]);
}

#[test]
fn an_index_is_taken_back_only_whole_and_for_the_same_words() {
    let [own, other] = [1, 2].map(|seed| World::random(&mut Rng::from_seed(seed)));
    let (bytes, view) = (own.engine.index_bytes(), own.positions(0)[2].view());
    let fresh = Engine::without_index(own.engine.words(), own.engine.tiles());
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    for bad in [&flipped, &bytes[..bytes.len() - 1], &[], &other.engine.index_bytes()] {
        assert!(fresh.load_index(bad).is_err());
    }
    assert_eq!(fresh.load_index(&bytes), Ok(()));
    assert_eq!(fresh.all_moves(&view), own.engine.all_moves(&view));
}
