//! The twenty levels, and matches between them.

use std::time::Duration;

use proptest::prelude::*;
use tilery_crossword::{Level, Move, Position, Strength};
use tilery_engine::{Limits, Match, MatchResult, Skill, Tactics};
use tilery_tiles::{Rack, Rng};

use crate::worlds::{World, resume};
use crate::{EMPTY_BOARD, ENGLISH, on_threads, seeded, view};

fn quick(seed: u64) -> Limits {
    Limits::seeded(seed).with_samples(100)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_level_plays_legally_to_the_end_of_any_game(seed: u64, players in 1..=4_usize) {
        let mut rng = Rng::from_seed(seed);
        let world = if seed.is_multiple_of(4) { World::english() } else { World::random(&mut rng) };
        let mut game = world.start(players, seed);
        while !game.is_over() {
            let strength = Strength::clamped(1 + rng.below(22) as i32);
            let mv = world.engine.choose_at(&game.view(), strength, &quick(rng.bits()));
            world.act(&mut game, &mv);
        }
    }

    #[test]
    fn the_choice_is_the_same_whatever_is_hidden(seed: u64, turn in 0..30_usize) {
        let positions = World::english().positions(seed);
        let real = &positions[turn % positions.len()];
        let (mut other, mut rng) = (real.clone(), Rng::from_seed(seed));
        other.hands[1].rack = Rack::from(real.view().unseen.draw(real.hands[1].rack.len(), &mut rng));
        // Another seed gives the bag another order.
        let games = [(real, 1), (&other, 2)].map(|(position, seed)| resume(position, seed));
        for &level in Level::ALL {
            let [a, b] = games.each_ref().map(|game| ENGLISH.choose(&game.view(), level, &quick(5)));
            prop_assert_eq!(a, b);
        }
    }
}

#[test]
fn a_stuck_player_exchanges() {
    let view = view(&format!("{EMPTY_BOARD} BCDFGJV/ 0/0 0"));
    for &level in Level::ALL {
        assert!(matches!(ENGLISH.choose(&view, level, &quick(0)), Move::Exchange(_)), "{level}");
    }
}

#[test]
fn the_lower_levels_keep_to_familiar_words() {
    let view = view(&format!("{EMPTY_BOARD} AIKQRTZ/ 0/0 0"));
    let words = |level| -> Vec<String> {
        let written = |seed| view.notation(&ENGLISH.choose(&view, level, &quick(seed)));
        (0..50).map(|seed| written(seed).rsplit(' ').next().unwrap().to_owned()).collect()
    };
    let familiar = ["AIR", "ARK", "ART", "AT", "IRK", "IT", "KIT", "RAT", "TAR"];
    for word in [Level::Beginner, Level::Casual].into_iter().flat_map(words) {
        assert!(familiar.contains(&word.as_str()), "{word}");
    }
    assert!(words(Level::Club).iter().any(|word| !familiar.contains(&word.as_str())));
}

#[test]
fn the_champion_answers_with_no_time_and_in_overtime() {
    let stopped = Limits::default();
    stopped.stop.raise();
    for bag in [60, 1, 0] {
        let mut view = World::english().with_bag(bag).next().unwrap().view();
        let hurried = ENGLISH.choose(&view, Level::Champion, &stopped);
        assert!(matches!(hurried, Move::Play(_)) && view.check(&hurried, None).is_ok());
        // This would take days if the clock were not heeded.
        view.millis_left = Some(-1);
        let endless = Limits::default().with_time(Duration::from_secs(1 << 20));
        assert!(view.check(&ENGLISH.choose(&view, Level::Champion, &endless), None).is_ok());
    }
}

fn play(levels: [Level; 2], games: u32) -> MatchResult {
    let mut contest = Match::new(levels, games);
    contest.limits = quick(1);
    contest.play([&ENGLISH; 2], || {})
}

fn contest(sides: [Tactics; 2], games: u32) -> Match {
    let mut contest = Match::new([Level::Expert; 2], games);
    (contest.tactics, contest.limits) = (Some(sides), quick(1));
    contest
}

fn at(number: i32) -> Tactics {
    Strength::clamped(number).into()
}

/// `docs/performance.md` has the shares over thousands of games.
#[test]
fn each_level_up_to_the_expert_beats_the_one_below_but_not_always() {
    for number in 2..=17 {
        let result = contest([at(number), at(number - 1)], 60).play([&ENGLISH; 2], || {});
        let [low, high] = result.interval;
        assert!(result.share > 0.5 && low < 0.78 && high > 0.58, "level {number}: {result:?}");
        assert!(number > 2 || result.mean_score[1] < 150.0, "{result:?}");
    }
}

#[test]
fn the_second_ranking_beats_equity_in_close_finishes() {
    let mut finishes = contest([at(18), at(17)], 300);
    finishes.from_bag = Some(10);
    let result = finishes.play([&ENGLISH; 2], || {});
    assert!(result.interval[0] > 0.5, "{result:?}");
}

#[test]
fn a_match_starts_from_its_positions_in_turn() {
    // Whoever is on turn wins the first by passing, and loses the second whatever they do.
    let start =
        |scores| Position::from_cgp(&format!("{EMPTY_BOARD} AEINRST/ {scores}"), None).unwrap();
    let mut set = contest([at(17), at(1)], 4);
    set.starts = vec![start("100/0 5"), start("0/2000 0")];
    let result = set.play([&ENGLISH; 2], || {});
    assert_eq!(result.wins, [2, 2]);
    assert!(result.mean_score.iter().all(|&score| score > 500.0), "{result:?}");
}

#[test]
fn a_player_of_fixed_strength_is_matched_within_ten_games() {
    const RUNS: u64 = 6;
    for player in [3, 11, 16] {
        let mut won = 0.0;
        for run in 0..RUNS {
            let mut skill = Skill::default();
            for game in 1..=25 {
                // The levels above the expert only make the test slow.
                let opponent = skill.matching().min(Level::Expert.into());
                let mut single = contest([at(player), opponent.into()], 1);
                single.limits.seed = 100 * run + game;
                let result = single.play([&ENGLISH; 2], || {});
                skill = skill.after(opponent, (result.mean_score[0] - result.mean_score[1]) as i32);
                won += if game > 10 { result.share } else { 0.0 };
            }
        }
        let share = won / (15 * RUNS) as f64;
        assert!((0.4..=0.6).contains(&share), "level {player} wins {share}");
    }
}

#[test]
fn equals_split_their_pairs_of_games() {
    let result = play([Level::Expert; 2], 40);
    assert_eq!((result.games, result.share), (40, 0.5));
    assert_eq!(result.mean_score[0], result.mean_score[1]);
    assert!(result.interval[0] < 0.5 && 0.5 < result.interval[1]);
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|n| on_threads(n, || play([Level::Champion, Level::Club], 5)));
    assert_eq!(one.wins[0] + one.wins[1] + one.draws, 5);
    assert_eq!(one, three);
}
