//! Faults that brick-breakers are known for, each provoked on purpose.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use super::balls::{MAX_SPEED, RECALL_AFTER};
use super::*;
use crate::field::{FLOOR, HEIGHT, PADDLE_TOP, WIDTH};
use crate::sweep::{LEAST_DRIFT, LEAST_RISE};
use crate::{Cell, Pace};

/// A game of the levels in `grids`, with no power-ups hidden in them.
fn game_of(grids: &[&str]) -> Game {
    let text: String =
        grids.iter().map(|rows| format!("Bricks:\n{}\n", rows.replace(' ', "\n"))).collect();
    let set = LevelSet::read("test", &text).unwrap().set;
    let mut game = Game::new(Arc::new(set), 0, Options::default(), 1);
    for brick in game.state.bricks.values_mut().flatten() {
        brick.power_up = None;
    }
    game
}

/// A game with one strong brick in the top left corner, out of the way.
fn open_field() -> Game {
    game_of(&["t............."])
}

fn ball(x: f32, y: f32, right: f32, down: f32) -> Ball {
    Ball::flying(Vec2::new(x, y), Vec2::new(right, down).normalize())
}

fn run(game: &mut Game, steps: u32, steer: Steer) -> Vec<Event> {
    game.events.clear();
    for _ in 0..steps {
        game.step(Input::new(steer, false));
    }
    game.take_events().collect()
}

fn count(events: &[Event], wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

fn is_paddle_hit(event: &Event) -> bool {
    matches!(event, Event::PaddleHit(_))
}

#[test]
fn stacked_speed_ups_and_a_stalled_frame_tunnel_through_nothing() {
    // The thinnest bricks there can be, under a ball as fast as it can be.
    let mut rows = vec![".".repeat(64); 64];
    (rows[0], rows[63]) = ("t".repeat(64), "=".repeat(64));
    let mut game = game_of(&[&rows.join(" ")]);
    game.state.options.difficulty = Difficulty::Hard;
    game.state.rally = u32::MAX;
    for _ in 0..20 {
        game.grant(PowerUp::Fast);
    }
    assert_eq!(game.ball_speed(), MAX_SPEED);
    game.state.balls = vec![ball(420.0, 600.0, 0.1, -1.0)];

    let mut pace = Pace::default();
    let mut paddle_hits = 0;
    for _ in 0..50 {
        let due = pace.advance(Duration::from_secs(1));
        assert_eq!(due, 12, "a stall of a second is caught up by a tenth");
        for _ in 0..due {
            let under_ball = Steer::To(game.balls()[0].position.x);
            paddle_hits += count(&run(&mut game, 1, under_ball), is_paddle_hit);
            assert!((504.0..PADDLE_TOP).contains(&game.balls()[0].position.y));
        }
    }
    assert!(paddle_hits > 10);
}

#[test]
fn a_ball_pinched_between_paddle_and_wall_stays_in_the_field() {
    for (x, push) in [(8.0, Steer::To(0.0)), (WIDTH - 8.0, Steer::To(WIDTH))] {
        for depth in 0..40 {
            let mut game = open_field();
            game.state.paddle.x = x.clamp(90.0, WIDTH - 90.0);
            game.state.balls = vec![ball(x, 605.0 + depth as f32, x - 420.0, 150.0)];
            for _ in 0..8 {
                run(&mut game, 1, push);
                let at = game.balls()[0].position;
                assert!((7.49..=WIDTH - 7.49).contains(&at.x), "{at}");
            }
        }
    }
}

#[test]
fn a_return_from_the_exact_centre_is_not_upright() {
    let mut game = open_field();
    game.state.balls = vec![ball(game.paddle().x, 610.0, 0.0, 1.0)];
    run(&mut game, 3, Steer::Stay);
    let direction = game.balls()[0].direction;
    assert!(direction.y < 0.0 && direction.x.abs() >= LEAST_DRIFT, "{direction}");
}

#[test]
fn a_grazed_corner_leaves_the_least_angle_from_both_axes() {
    for tenth in 0..160 {
        let mut game = game_of(&[".............. .............. ......t......."]);
        game.state.balls = vec![ball(345.0 + tenth as f32 / 10.0, 110.0, 0.1, -1.0)];
        run(&mut game, 12, Steer::Stay);
        let Vec2 { x, y } = game.balls()[0].direction;
        assert!(x.abs() >= LEAST_DRIFT && y.abs() >= LEAST_RISE, "{x} {y}");
    }
}

#[test]
fn a_ball_in_a_pocket_of_walls_comes_back_to_the_paddle() {
    let mut game = game_of(&["===.t =.=.. ===.."]);
    let pocket = game.layout().centre(Cell::new(1, 1));
    game.state.balls = vec![ball(pocket.x, pocket.y, 1.0, 1.0)];
    let events = run(&mut game, RECALL_AFTER + 1, Steer::To(0.0));
    assert!(events.contains(&Event::Recalled));
    assert!(game.balls()[0].is_held());
    assert_eq!(game.lives(), 3);
}

#[test]
fn the_end_of_a_sweeping_paddle_bounces_a_ball_once() {
    let mut game = open_field();
    game.state.balls = vec![ball(500.0, PADDLE_TOP + 2.0, -1.0, 0.4)];
    let events = run(&mut game, 20, Steer::To(600.0));
    assert_eq!(count(&events, is_paddle_hit), 1);
    let ball = game.balls()[0];
    assert!(ball.direction.y < 0.0 && ball.position.y < PADDLE_TOP - 7.5);
}

#[test]
fn a_ball_off_the_safety_floor_does_not_stick_in_a_still_paddle() {
    for x in 300..360 {
        let mut game = open_field();
        game.grant(PowerUp::Floor);
        game.state.balls = vec![ball(x as f32, FLOOR - 12.0, 1.0, 0.3)];
        let events = run(&mut game, 40, Steer::Stay);
        assert!(count(&events, is_paddle_hit) <= 1);
        assert!(game.balls()[0].position.y < PADDLE_TOP - 7.5);
    }
}

#[test]
fn a_seam_between_bricks_reflects_once_like_a_flat_face() {
    for offset in -30..=30 {
        let mut game = game_of(&["22222222222222"]);
        let before = ball(417.0 + offset as f32 / 10.0, 45.5, 0.3, -1.0);
        game.state.balls = vec![before];
        let events = run(&mut game, 10, Steer::Stay);
        assert_eq!(count(&events, |event| matches!(event, Event::BrickHit(_))), 1);
        let mirrored = before.direction * Vec2::new(1.0, -1.0);
        assert!(game.balls()[0].direction.abs_diff_eq(mirrored, 1e-5));
    }
}

#[test]
fn a_hit_on_the_side_of_a_row_turns_back_and_does_not_bore_along_it() {
    let mut game = game_of(&[".............. .......1111111"]);
    game.state.balls = vec![ball(405.0, 38.0, 1.0, 0.3)];
    run(&mut game, 20, Steer::Stay);
    assert_eq!(game.destroyed(), 1);
    let direction = game.balls()[0].direction;
    assert!(direction.x < 0.0 && direction.y > 0.0);
}

#[test]
fn a_pause_and_a_wait_on_the_paddle_use_up_no_effect_and_add_no_speed() {
    let mut game = open_field();
    game.grant(PowerUp::Long);
    let before = (game.effects().to_vec(), game.ball_speed());
    run(&mut game, steps(60), Steer::Left);
    assert_eq!((game.effects().to_vec(), game.ball_speed()), before);

    let mut pace = Pace::default();
    pace.pause();
    assert_eq!((0..3600).map(|_| pace.advance(Duration::from_millis(17))).sum::<u32>(), 0);

    game.step(Input::new(Steer::Stay, true));
    run(&mut game, steps(1) - 1, Steer::Stay);
    assert!((game.effects()[0].seconds_left() - 19.0).abs() < 0.001);
    assert!(game.ball_speed() > before.1);
}

#[test]
fn a_life_goes_once_and_only_with_the_last_ball() {
    let mut game = open_field();
    let falling = ball(50.0, HEIGHT + 6.0, 0.1, 1.0);
    game.state.balls = vec![falling, ball(400.0, 300.0, 1.0, -1.0)];
    run(&mut game, 1, Steer::Stay);
    assert_eq!((game.lives(), game.balls().len()), (3, 1));

    game.state.balls = vec![falling, falling];
    let events = run(&mut game, 5, Steer::Stay);
    assert_eq!(count(&events, |event| *event == Event::LifeLost), 1);
    assert_eq!((game.lives(), game.balls().len()), (2, 1));
}

#[test]
fn copies_of_a_fireball_burn_too() {
    let mut game = game_of(&["t............. .............. tttttttttttttt"]);
    game.state.balls = vec![ball(420.0, 300.0, 0.1, -1.0)];
    game.grant(PowerUp::Fireball);
    game.grant(PowerUp::MultiBall);
    run(&mut game, 75, Steer::Stay);
    assert!(game.destroyed() >= 3);
    assert!(game.balls().iter().all(|ball| ball.position.y < 84.0 && ball.direction.y < 0.0));
}

#[test]
fn a_blast_that_takes_the_last_bricks_advances_one_level() {
    let mut game = game_of(&["5*5 5**", "1", "1"]);
    game.state.balls = vec![ball(420.0, 66.0, 0.1, -1.0), ball(700.0, 66.0, 0.1, -1.0)];
    let events = run(&mut game, steps(10), Steer::Stay);
    assert_eq!(count(&events, |event| *event == Event::LevelCleared), 1);
    assert_eq!((game.level_index(), game.destroyed(), game.lives()), (1, 6, 3));
}

#[test]
fn a_level_of_walls_alone_is_passed_without_a_bonus() {
    let mut game = game_of(&["=#@", "1"]);
    run(&mut game, steps(3), Steer::Stay);
    assert_eq!((game.level_index(), game.score()), (1, 0));
}

#[test]
fn a_sealed_level_offers_a_way_on_once_the_rest_is_gone() {
    let mut game = game_of(&["1=. ==1", "1"]);
    assert!(!game.move_on());
    game.state.balls = vec![ball(700.0, 66.0, 0.1, -1.0)];
    run(&mut game, 5, Steer::Stay);
    assert_eq!(game.blocked(), Some(Reach::Sealed));
    assert!(game.move_on());
    assert_eq!((game.level_index(), game.cheated()), (1, false));
}

#[test]
fn a_dry_spell_brings_gifts_and_then_lightning() {
    let mut game = game_of(&["tt#. ###."]);
    let mut events = Vec::new();
    for _ in 0..34 {
        // A ball that never gets anywhere, and a paddle that catches nothing.
        game.state.balls = vec![ball(20.0, 500.0, 1.0, -0.3)];
        game.state.capsules.clear();
        events.extend(run(&mut game, steps(1), Steer::Stay));
    }
    assert_eq!(count(&events, |event| *event == Event::Helped(PowerUp::Fireball)), 3);
    assert_eq!(count(&events, |event| matches!(event, Event::Lightning(_))), 2);
    assert!(matches!(game.phase(), Phase::Cleared { .. }));
}

#[test]
fn bricks_heal_grow_and_appear_as_their_kinds_say() {
    let mut game = game_of(&["w.?.... ....... .....!."]);
    game.state.balls = vec![ball(660.0, 93.0, 0.1, -1.0)];
    run(&mut game, 1, Steer::Stay);
    assert_eq!(game.bricks_left(), 2 + 5, "the seed filled the five cells around it");

    let (healing, unseen) = (Cell::new(0, 0), Cell::new(2, 0));
    assert!(!game.bricks()[unseen].unwrap().is_visible());
    for cell in [healing, healing, unseen] {
        game.damage(cell);
    }
    assert!(game.bricks()[unseen].unwrap().is_visible());
    let hits = [0, 4, 4, 4].map(|seconds| {
        for _ in 0..steps(seconds) {
            game.heal_bricks();
        }
        game.bricks()[healing].unwrap().hits
    });
    assert_eq!(hits, [1, 2, 3, 3]);
}

#[test]
fn each_paddle_returns_the_same_ball_in_its_own_way() {
    let mut seen = Vec::new();
    for &paddle in PaddleKind::ALL {
        let mut game = open_field();
        game.state.options.paddle = paddle;
        run(&mut game, steps(1), Steer::Stay);
        game.state.balls = vec![ball(460.0, 600.0, 0.1, 1.0)];
        run(&mut game, 40, Steer::Right);
        let at = game.balls()[0].position;
        assert!(seen.iter().all(|other| at.distance(*other) > 3.0), "{paddle:?}");
        seen.push(at);
    }
}

#[test]
fn magnets_jokers_and_gold_act_on_what_falls() {
    let mut game = open_field();
    game.drop_capsule(PowerUp::Coin, Vec2::new(100.0, 100.0));
    game.drop_capsule(PowerUp::Short, Vec2::new(100.0, 100.0));
    let xs = |game: &Game| [0, 1].map(|index| game.capsules()[index].position.x.round());
    game.grant(PowerUp::Magnet);
    run(&mut game, steps(1), Steer::Stay);
    assert_eq!(xs(&game), [250.0, 100.0]);
    game.grant(PowerUp::Jinx);
    run(&mut game, steps(1), Steer::Stay);
    assert_eq!(xs(&game), [250.0, 250.0]);

    game.grant(PowerUp::Joker);
    assert_eq!((game.score(), game.capsules().len()), (1000, 0));
    assert!(!game.is_active(PowerUp::Short));

    game.grant(PowerUp::GoldRush);
    game.destroy(Cell::new(0, 0));
    assert_eq!(game.capsules()[0].power_up, PowerUp::Coin);
}
