//! Leave values and win chances: the trained ones, the general ones, and training itself.

use tilery_crossword::{Level, Move, Strength};
use tilery_engine::{Engine, Limits, Match, RankingTraining, Training};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rng, TileSet};

use crate::worlds::World;
use crate::{EMPTY_BOARD, ENGLISH, on_threads, view};

/// What it is worth to keep `leave` on the first turn, if its letters are English ones.
fn worth(engine: &Engine, leave: &str) -> f32 {
    let mut view = tilery_crossword::Position::new(engine.tiles().clone().into(), 2).view();
    let tiles = |letters: &str| engine.tiles().alphabet().read_tiles(letters).unwrap();
    let filler = tiles(&"OOOOOOO"[leave.len()..]);
    view.rack = [tiles(leave), filler.clone()].concat().into();
    view.unseen.take(&view.rack).unwrap();
    engine.evaluate(&view, &Move::Exchange(filler)).unwrap().equity
}

fn assert_sensible(engine: &Engine) {
    for [better, worse] in
        [["?", "S"], ["S", "V"], ["E", "EEE"], ["QU", "QV"], ["AEINST", "GIUVWW"]]
    {
        assert!(worth(engine, better) > worth(engine, worse), "{better} and {worse}");
    }
}

#[test]
fn the_built_in_values_are_what_players_know() {
    assert_sensible(&ENGLISH);
    for (leave, range) in [("?", 22.0..34.0), ("S", 5.0..11.0), ("Q", -16.0..-5.0)] {
        assert!(range.contains(&worth(&ENGLISH, leave)), "{leave}");
    }
}

#[test]
fn other_tiles_have_sensible_values_at_once() {
    assert_sensible(&Engine::new(&Lexicon::english(), &TileSet::built_in("dutch").unwrap()));
}

#[test]
fn a_lead_counts_for_more_as_the_bag_empties() {
    let chance = |lead: i32| {
        ENGLISH.win_chance(&view(&format!("{EMPTY_BOARD} ABCDEFG/ {}/500 0", 500 + lead)))
    };
    assert!([-400, -100, -20, 0, 20, 100, 400].map(chance).is_sorted_by(|a, b| a < b));
    assert!((0.52..0.60).contains(&chance(0)));
    let mut late = World::english().with_bag(3).next().unwrap().view();
    late.score = late.opponents[0].score + 50;
    assert!(ENGLISH.win_chance(&late) > chance(50) + 0.1);
}

#[test]
fn training_resumes_as_if_it_had_never_stopped_on_any_number_of_threads() {
    let engine = World::random(&mut Rng::from_seed(3)).engine;
    let mut straight = Training::new(&engine, 1);
    on_threads(1, || straight.play_round(5, || {}));
    let (saved, early) = (straight.to_bytes(), straight.tables());
    on_threads(1, || straight.play_round(5, || {}));

    let mut resumed = Training::resume(&engine, &saved).unwrap();
    on_threads(3, || resumed.play_round(5, || {}));
    assert_eq!(resumed.games(), 10);
    assert!(resumed.tables() == straight.tables() && resumed.tables() != early);
    assert!(Training::resume(&engine, &saved[1..]).is_err());
    assert!(ENGLISH.with_tables(&early).is_err());
}

#[test]
fn the_second_ranking_is_learned_alike_when_resumed_on_any_number_of_threads() {
    let world = World::random(&mut Rng::from_seed(3));
    let mut straight = RankingTraining::from_nothing(&world.engine, 1);
    on_threads(1, || straight.play_round(2, || {}));
    let (saved, early) = (straight.to_bytes(), straight.tables());
    on_threads(1, || straight.play_round(2, || {}));

    let mut resumed = RankingTraining::resume(&world.engine, &saved).unwrap();
    on_threads(3, || resumed.play_round(2, || {}));
    assert!(resumed.tables() == straight.tables() && resumed.tables() != early);
    assert!(RankingTraining::resume(&world.engine, &saved[1..]).is_err());
    assert!(world.engine.with_tables(&early).is_ok());
}

#[test]
fn tables_bring_their_own_ranking_and_those_without_one_get_the_built_in_one() {
    let choices = |engine: &Engine, number| -> Vec<Move> {
        let choose = |position: &tilery_crossword::Position| {
            engine.choose_at(&position.view(), Strength::clamped(number), &Limits::default())
        };
        World::english().positions(1).iter().map(choose).collect()
    };
    // These have the form that release 1 wrote.
    let mut training = RankingTraining::from_nothing(&ENGLISH, 1);
    let without = ENGLISH.with_tables(&training.tables()).unwrap();
    assert_eq!(choices(&without, 18), choices(&ENGLISH, 18));
    training.play_round(1, || {});
    let barely_trained = ENGLISH.with_tables(&training.tables()).unwrap();
    assert_ne!(choices(&barely_trained, 18), choices(&ENGLISH, 18));
    assert_eq!(choices(&barely_trained, 17), choices(&ENGLISH, 17));
}

#[test]
fn training_finds_the_tile_that_is_worth_keeping() {
    // In these words the O is the one tile that makes a bingo, and nothing else marks it out.
    let tiles = TileSet::parse("few", "A 30 1\nB 30 1\nO 7 1").unwrap();
    let spell =
        |length: u32, bits: u32| (0..length).map(move |at| ['A', 'B'][(bits >> at & 1) as usize]);
    let short = (2..=3).flat_map(|length| {
        (0..1 << length).map(move |bits| String::from_iter(spell(length, bits)))
    });
    let long = (0..32).map(|bits| String::from_iter(spell(5, bits).chain(['O', 'O'])));
    let words = Lexicon::from_words(
        "few",
        tiles.alphabet(),
        short.chain(long).chain(["AO".into(), "BO".into()]),
    );
    let general = Engine::new(&words, &tiles);
    let mut training = Training::new(&general, 0);
    (0..3).for_each(|_| training.play_round(10, || {}));
    let trained = general.with_tables(&training.tables()).unwrap();
    assert!(worth(&trained, "O") > worth(&trained, "A") + 3.0);
    assert!(Match::new([Level::Expert; 2], 60).play([&trained, &general], || {}).share >= 0.5);
}
