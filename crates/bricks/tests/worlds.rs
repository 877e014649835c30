//! The campaign through the worlds, the endless levels, and a level's tally.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::ops::Range;
use std::sync::Arc;

use tilery_bricks::*;

fn by_a_person(set: &Arc<LevelSet>, levels: Range<usize>, seeds: u64) -> Vec<Trial> {
    let try_level = |level, seed| {
        Autopilot::like_a_person(seed).try_game(Game::new(
            set.clone(),
            level,
            Options::default(),
            seed,
        ))
    };
    levels.flat_map(|level| (0..seeds).map(move |seed| try_level(level, seed))).collect()
}

fn lives_lost(trials: &[Trial]) -> u32 {
    trials.iter().map(|trial| trial.lives_lost).sum()
}

fn median<T: Copy + PartialOrd>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

#[test]
fn each_world_has_eight_levels_brings_in_one_idea_at_a_time_and_ends_in_a_boss() {
    let (set, mut known) = (LevelSet::worlds(), Vec::new());
    assert_eq!(set.levels().len(), 8 * World::ALL.len());
    for (index, level) in set.levels().iter().enumerate() {
        assert_eq!((level.world, level.has_boss()), (Some(World::ALL[index / 8]), index % 8 == 7));
        let before = known.len();
        known.extend(level.things().iter().map(|thing| thing.kind));
        known.sort();
        known.dedup();
        assert!(known.len() <= before + 1, "{}", level.name);
        assert!(level.reach().iter().all(|(_, reach)| reach.is_none_or(|it| it == Reach::Open)));
    }
    assert_eq!(known, ThingKind::ALL);
}

#[test]
fn the_autopilot_clears_every_level_for_even_points_and_with_a_quick_end() {
    let set = LevelSet::worlds();
    for &difficulty in Difficulty::ALL {
        let mut options = Options::default();
        options.difficulty = difficulty;
        let trials =
            Vec::from_iter((0..32).map(|level| Autopilot::try_level(&set, level, options, 1)));
        let usual = median(trials.iter().map(|trial| trial.score));
        for (trial, level) in trials.iter().zip(set.levels()) {
            assert!(
                trial.outcome == Outcome::Cleared && trial.score <= 4 * usual,
                "{}: {trial:?}",
                level.name
            );
        }
        assert!(median(trials.iter().map(|trial| trial.last_bricks_seconds)) < 15.0);
    }
}

#[test]
fn a_person_loses_more_balls_in_each_world() {
    let lost = [0, 8, 16, 24]
        .map(|first| lives_lost(&by_a_person(&LevelSet::worlds(), first..first + 8, 20)));
    assert!(lost.is_sorted_by(|earlier, later| earlier < later), "{lost:?}");
}

#[test]
fn endless_levels_follow_from_their_seed_can_be_cleared_and_get_harder() {
    let set = Arc::new(LevelSet::endless(5, 80));
    assert_eq!(LevelSet::endless(5, 3).levels(), &set.levels()[..3]);
    assert_ne!(LevelSet::endless(6, 3).levels(), &set.levels()[..3]);
    for (index, level) in set.levels().iter().enumerate().step_by(3) {
        assert_eq!(&level.to_string().parse::<Level>().unwrap(), level);
        assert_eq!(
            Autopilot::try_level(&set, index, Options::default(), 1).outcome,
            Outcome::Cleared
        );
    }
    let lost = [0..10, 20..30, 70..80].map(|levels| lives_lost(&by_a_person(&set, levels, 12)));
    assert!(lost.is_sorted_by(|earlier, later| earlier < later), "{lost:?}");
}

#[test]
fn an_endless_run_always_has_a_next_level_and_is_saved_as_its_seed() {
    let mut game = Game::new(Arc::new(LevelSet::endless(5, 1)), 0, Options::default(), 1);
    (0..40).for_each(|_| _ = game.cheat('n').unwrap());
    assert_eq!((game.level_index(), game.set().to_string()), (40, "Endless: 5\n".to_owned()));
    let set = LevelSet::read(LevelSet::ENDLESS, "Endless: 5").unwrap().set;
    assert_eq!(Game::restore(Arc::new(set), &game.snapshot()).unwrap().set(), game.set());
}

#[test]
fn a_tally_counts_only_its_own_level_and_a_restart_takes_the_points_back() {
    let (mut game, mut pilot) =
        (Game::new(LevelSet::worlds(), 0, Options::default(), 1), Autopilot::default());
    let mut play_until = |game: &mut Game, is_done: &dyn Fn(&Game) -> bool| {
        while !is_done(game) {
            game.step(pilot.input(game));
        }
    };
    play_until(&mut game, &|game| game.tally().is_some());
    let first = game.tally().unwrap();
    assert_eq!((first.score, first.stars()), (game.score(), 3));

    play_until(&mut game, &|game| game.score() > first.score);
    game.restart_level();
    assert_eq!((game.score(), game.bricks_left()), (first.score, game.level().bricks().count()));
    let lives = game.lives();
    while game.lives() >= lives {
        game.step(Input::new(Steer::Left, true));
    }
    play_until(&mut game, &|game| game.tally().is_some());
    let second = game.tally().unwrap();
    assert_eq!((second.score, second.lives_lost), (game.score() - first.score, 1));
    assert!(second.stars() < 3);

    game.give_up();
    assert!(game.phase() == Phase::Lost && game.is_ranked());
}

#[test]
fn the_ball_hurries_and_keys_move_the_paddle_faster_when_asked() {
    let after_a_moment = |hurry, key_boost| {
        let mut game = Game::new(LevelSet::worlds(), 0, Options::default(), 1);
        let mut input = Input::new(Steer::Right, true);
        (input.hurry, input.key_boost) = (hurry, key_boost);
        (0..20).for_each(|_| game.step(input));
        (
            game.balls()[0].previous.distance(game.balls()[0].position),
            game.paddle().x - field::WIDTH / 2.0,
        )
    };
    let (usual, faster) = (after_a_moment(false, 0), after_a_moment(true, 50));
    assert!((faster.0 / usual.0 - 1.7).abs() < 0.01 && (faster.1 / usual.1 - 1.5).abs() < 0.01);
}
