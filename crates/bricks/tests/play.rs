//! Whole runs: the campaign, power-ups and cheats.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::collections::HashSet;
use std::sync::Arc;

use tilery_bricks::*;

fn campaign() -> Game {
    Game::new(LevelSet::campaign(), 0, Options::default(), 1)
}

fn game_of(text: &str) -> Game {
    Game::new(Arc::new(LevelSet::read("file", text).unwrap().set), 0, Options::default(), 1)
}

/// Lets the autopilot play until an event is `wanted`.
fn play_until(game: &mut Game, mut wanted: impl FnMut(Event) -> bool) {
    let mut pilot = Autopilot::default();
    for _ in 0..2 * 3600 * field::STEPS_PER_SECOND {
        game.step(pilot.input(game));
        if game.take_events().any(&mut wanted) {
            return;
        }
    }
    panic!("it never happened");
}

fn hold(game: &mut Game, steer: Steer, steps: u32) {
    (0..steps).for_each(|_| game.step(Input::new(steer, false)));
}

#[test]
fn the_campaign_has_named_levels_that_get_harder() {
    let set = LevelSet::campaign();
    let (hidden, open): (Vec<_>, Vec<_>) = set.levels().iter().partition(|level| level.hidden);
    assert!(open.len() >= 24 && hidden.len() >= 3);
    let names: HashSet<_> = set.levels().iter().map(|level| &level.name).collect();
    assert!(names.len() == set.levels().len() && names.iter().all(|name| !name.is_empty()));
    let hits = |level: &&Level| level.bricks().map(|kind| u32::from(kind.spec().hits)).sum::<u32>();
    let stages =
        open.chunks(6).map(|stage| stage.iter().map(hits).sum::<u32>() / stage.len() as u32);
    assert!(stages.is_sorted());
    for level in set.levels() {
        assert!(level.reach().iter().all(|(_, reach)| reach.is_none_or(|r| r == Reach::Open)));
    }
}

#[test]
fn the_autopilot_clears_every_built_in_level_at_every_difficulty() {
    let set = LevelSet::campaign();
    for &difficulty in Difficulty::ALL {
        let mut options = Options::default();
        options.difficulty = difficulty;
        for level in 0..set.levels().len() {
            let trial = Autopilot::try_level(&set, level, options, 0);
            assert_eq!(trial.outcome, Outcome::Cleared, "{difficulty:?} {level}");
        }
    }
}

#[test]
fn the_win_follows_the_last_open_level() {
    let mut game = campaign();
    play_until(&mut game, |event| event == Event::Over);
    let open = game.set().levels().iter().filter(|level| !level.hidden).count();
    assert_eq!((game.phase(), game.level_index(), game.cheated()), (Phase::Won, open - 1, false));
}

#[test]
fn three_missed_balls_lose_the_game() {
    let mut game = game_of("10 10 10");
    let mut lives_lost = 0;
    while !game.is_over() {
        let away = if game.balls()[0].position.x < 420.0 { Steer::Right } else { Steer::Left };
        game.step(Input::new(away, true));
        lives_lost += game.take_events().filter(|&event| event == Event::LifeLost).count();
    }
    assert_eq!((game.phase(), game.lives()), (Phase::Lost, 0));
    assert!(lives_lost >= 3);
}

#[test]
fn a_brick_of_ten_takes_ten_hits() {
    let mut game = game_of("Bricks:\nt");
    game.take_events().for_each(drop);
    let mut hits = 0;
    play_until(&mut game, |event| {
        hits += u32::from(matches!(event, Event::BrickHit(_) | Event::BrickBroken { .. }));
        event == Event::LevelCleared
    });
    assert_eq!(hits, 10);
}

#[test]
fn power_ups_hide_in_random_bricks_unless_the_level_places_them() {
    let dropped = |text: &str| {
        let (mut game, mut pilot, mut seen) = (game_of(text), Autopilot::default(), HashSet::new());
        while !game.is_over() {
            game.step(pilot.input(&game));
            seen.extend(game.capsules().iter().map(|capsule| capsule.power_up));
        }
        seen
    };
    let bricks = format!("Bricks:\n{}", "111111111111\n".repeat(4));
    assert!(dropped(&bricks).len() > 2);
    assert_eq!(
        dropped(&format!("{bricks}Power-ups:\n.\n.\n.\n.....l")),
        [PowerUp::ExtraLife].into()
    );
}

#[test]
fn a_combo_raises_the_points_for_a_brick() {
    let mut game = game_of("Bricks:\n******");
    let mut scored = Vec::new();
    play_until(&mut game, |event| {
        if let Event::BrickBroken { points, .. } = event {
            scored.push(points);
        }
        event == Event::LevelCleared
    });
    assert_eq!(scored, [50, 50, 100, 100, 100, 150]);
}

#[test]
fn power_ups_do_what_the_help_says() {
    let with = |power_ups: &[PowerUp]| {
        let mut game = game_of("5 5 5\n9 9 9");
        power_ups.iter().for_each(|&power_up| game.grant(power_up));
        hold(&mut game, Steer::Left, 20);
        hold(&mut game, Steer::Stay, 60);
        game
    };
    let plain = with(&[]);
    let width = |power_ups| with(power_ups).paddle().width / plain.paddle().width;
    let stride = |mut game: Game| {
        (0..2).for_each(|_| game.step(Input::new(Steer::Stay, true)));
        game.balls()[0].position.distance(game.balls()[0].previous)
    };
    let speed = |power_ups| stride(with(power_ups)) / stride(plain.clone());
    assert_eq!(with(&[PowerUp::ExtraLife]).lives(), 4);
    assert_eq!(width(&[PowerUp::Short, PowerUp::Long]), 1.5);
    assert!(width(&[PowerUp::Long, PowerUp::Short]) < 0.7);
    assert!(speed(&[PowerUp::Slow]) < 0.7 && speed(&[PowerUp::Fast]) > 1.3);
    assert!(with(&[PowerUp::Soften]).bricks().iter().all(|(_, brick)| brick.unwrap().hits == 1));
    assert_eq!(with(&[PowerUp::MultiBall]).balls().len(), 3);
    assert_eq!(with(&[PowerUp::Coin, PowerUp::Gem]).score(), 3500);
    assert_eq!(with(&[PowerUp::Freeze]).paddle().x, field::WIDTH / 2.0);
    assert!(!with(&[PowerUp::Ghost]).is_paddle_solid());
    assert!(with(&[PowerUp::Long, PowerUp::Weak, PowerUp::Reset]).effects().is_empty());
    assert_eq!(with(&[PowerUp::Long, PowerUp::Overtime]).effects()[0].seconds_left().round(), 27.0);

    let mut sticky = with(&[PowerUp::Sticky]);
    play_until(&mut sticky, |event| matches!(event, Event::PaddleHit(_)));
    assert!(sticky.is_waiting());

    let damage_by_first_return = |power_ups| {
        let mut game = with(power_ups);
        play_until(&mut game, |event| matches!(event, Event::PaddleHit(_)));
        42 - game.bricks().iter().map(|(_, brick)| brick.map_or(0, |b| b.hits)).sum::<u8>()
    };
    assert_eq!(damage_by_first_return(&[]), 1);
    assert!(damage_by_first_return(&[PowerUp::Blast]) >= 4);
    assert!(damage_by_first_return(&[PowerUp::Laser]) >= 8);
    assert!(damage_by_first_return(&[PowerUp::Fireball]) >= 14);
}

#[test]
fn each_cheat_acts_and_marks_the_run() {
    let after = |key| {
        let mut game = campaign();
        game.step(Input::new(Steer::Left, true));
        game.cheat(key).unwrap();
        assert!(game.cheated());
        game
    };
    assert!(after('r').is_waiting() && after('R').paddle().x == field::WIDTH / 2.0);
    assert_eq!(after('L').lives(), 4);
    assert_eq!(after('N').level_index(), 1);
    assert_eq!(after('9').level_index(), 8);
    assert_eq!(after('U').capsules().len(), 1);
    assert!(after('H').level().hidden);

    let mut short = game_of("1");
    assert_eq!(short.cheat('2'), Err(CheatError::NoSuchLevel(2)));
    assert_eq!(short.cheat('H'), Err(CheatError::NothingHidden));
    assert!(!short.cheated());
}

/// The hits left on the bricks of the top row, after each four seconds with the ball kept up.
fn healing(game: &mut Game) -> [Vec<u8>; 3] {
    game.step(Input::new(Steer::Stay, true));
    [(); 3].map(|()| {
        game.grant(PowerUp::Floor);
        hold(game, Steer::Stay, 4 * field::STEPS_PER_SECOND);
        (0..3).map(|column| game.bricks()[Cell::new(column, 0)].unwrap().hits).collect()
    })
}

const SHELTERED: &str = "Bricks:\nuvw\n===\nBricks:\nuvw\n===";

#[test]
fn healing_bricks_gain_hits_from_the_start_of_the_level() {
    assert_eq!(healing(&mut game_of(SHELTERED)), [[2, 3, 3], [3, 3, 3], [3, 3, 3]]);
}

#[test]
fn a_run_of_release_1_finishes_its_level_as_it_was_and_heals_from_the_next() {
    let game = game_of(SHELTERED);
    let old = game.snapshot().replace(r#","heals_in":480"#, "").replace(r#""first_level":0,"#, "");
    let mut game = Game::restore(Arc::clone(game.set()), &old).unwrap();
    assert_eq!(game.first_level_index(), None);
    assert_eq!(healing(&mut game)[2], [1, 2, 3]);
    assert!(game.move_on());
    assert_eq!(healing(&mut game)[2], [3, 3, 3]);
}

#[test]
fn the_autopilot_clears_a_wall_of_healing_bricks() {
    let game = game_of(&format!("Bricks:\n{}", "uvuvuvuvuvuvuv\n".repeat(6)));
    for seed in 0..3 {
        let trial = Autopilot::try_level(game.set(), 0, Options::default(), seed);
        assert_eq!(trial.outcome, Outcome::Cleared);
    }
}
