//! The worlds: tallies, the map, the ending, endless runs, the pause menu and the keys.

use tilery_bricks::{Difficulty, Input, LevelSet, Options, Steer, World};

use super::super::art::Picture;
use super::*;

fn click_all(window: &mut Window, buttons: &[&str]) {
    buttons.iter().for_each(|button| window.click(button));
}

#[test]
fn a_cleared_level_waits_at_its_tally_and_its_stars_are_then_on_the_map() {
    let mut window = in_campaign();
    play_until(&mut window, "Level cleared", under_the_ball);
    window.harness.run_steps(100);
    let tally = saved_run(&window).tally().unwrap();
    assert!(window.shows(&format!("{} of 3 stars", tally.stars())) && !window.shows("Your best!"));
    assert!(window.harness.try_run().is_ok(), "a tally that is being read asks for no frames");

    let mut window = window.restart();
    window.click("Bricks: Continue · level 1");
    window.wait_for("Level cleared");
    window.harness.run_steps(5);
    click_all(&mut window, &["Go on", "Back to Menu", "Bricks: New game", "World map"]);
    let score = tilery_session::wording::thousands(tally.score);
    assert!(
        window.shows(&format!("Morning calm, {} of 3 stars", tally.stars()))
            && window.shows(&score)
    );
    window.click("Level 3: Regatta, 0 of 3 stars");
    assert!(!window.shows("Start again?"));
    click_all(&mut window, &["Level 2: Ferries, 0 of 3 stars", "Start"]);
    assert_eq!((saved_run(&window).level_index(), saved_run(&window).score()), (1, 0));
}

#[test]
fn beating_the_last_boss_leads_through_every_world_to_the_score() {
    let mut window = Window::new(1);
    let game = Game::new(LevelSet::worlds(), 31, Options::default(), 1);
    window.saved().start_bricks_run(&game).unwrap();
    click_all(
        &mut window,
        &["Bricks: Play", "Continue · level 32 · Normal · Classic paddle · Four Worlds"],
    );
    assert!(window.shows("keep out of the red zones"));
    cheat(&mut window, Key::N);
    for world in World::ALL {
        window.wait_for(world.spec().name);
        window.wait_for("★ 0 of 24");
        window.click("Go on");
    }
    assert!(window.shows("Four worlds at peace"));
    window.click("See your score");
    assert!(window.shows("You win!"));
}

#[test]
fn an_endless_run_has_the_levels_of_the_seed_that_was_typed() {
    let mut window = Window::new(1);
    click_all(&mut window, &["Bricks: Play", "Endless"]);
    window.fill("Seed", "two");
    window.click("Start a new run");
    assert!(window.shows("A seed is a whole number"));
    window.fill("Seed", "2031");
    window.click("Start a new run");
    cheat(&mut window, Key::N);
    cheat(&mut window, Key::N);
    click_all(
        &mut window,
        &["Back to Bricks", "Endless", "Continue · level 3 · Normal · Classic paddle"],
    );
    assert!(window.shows(&LevelSet::endless(2031, 3).levels()[2].name));
}

#[test]
fn the_pause_menu_restarts_a_level_sets_the_volume_and_ends_the_run() {
    let mut window = in_campaign();
    let bricks = saved_run(&window).bricks_left();
    let break_one_and_pause = |window: &mut Window| {
        play_until(window, &format!("{} bricks left", bricks - 1), under_the_ball);
        window.press(Key::P);
    };
    break_one_and_pause(&mut window);
    click_all(&mut window, &["Restart the level", "Restart"]);
    window.harness.step();
    assert_eq!((saved_run(&window).bricks_left(), saved_run(&window).score()), (bricks, 0));

    break_one_and_pause(&mut window);
    click_all(&mut window, &["Mute (Ctrl+M)", "End the run", "Cancel", "End the run", "End it"]);
    window.wait_for("Game over");
    let score = window.saved().bricks_scores().unwrap().remove(0);
    assert_eq!(
        (&*score.set, score.difficulty, score.won),
        ("Four Worlds", Difficulty::Normal, false)
    );
    assert!(window.restart().shell().preferences.volumes.muted);
}

/// How far the ball moves in a frame while `held` is down.
fn moved_by(window: &mut Window, held: Key) -> egui::Vec2 {
    let before = ball(window).unwrap();
    key(window, held, true, Modifiers::NONE);
    let moved = ball(window).unwrap() - before;
    key(window, held, false, Modifiers::NONE);
    moved
}

#[test]
fn keys_and_the_paddles_speed_can_be_changed_and_stay_so() {
    let mut window = in_campaign();
    let usual = moved_by(&mut window, Key::A).x;
    click_all(&mut window, &["Pause (Esc)", "Controls", "Fastest", "Move left: ←, A"]);
    window.press(Key::Enter);
    assert!(window.shows("another use"));
    window.press(Key::P);
    assert!(window.shows("Move left: P") && window.shows("Pause: ←, A"));

    let mut window = window.restart();
    window.click("Bricks: Continue · level 1");
    window.harness.remove_cursor();
    let fastest = moved_by(&mut window, Key::P).x;
    assert!(fastest < 1.5 * usual && usual < 0.0, "{fastest} {usual}");
    window.press(Key::A);
    assert!(window.shows("Paused"));
}

#[test]
fn a_key_hurries_the_ball() {
    let flown = |held| {
        let mut window = in_campaign();
        key(&mut window, Key::Space, true, Modifiers::NONE);
        moved_by(&mut window, held).length()
    };
    assert!(flown(Key::ArrowDown) > 1.5 * flown(Key::Q));
}

#[test]
fn every_thing_and_capsule_has_a_picture() {
    let mut window = in_campaign();
    for _ in LevelSet::worlds().levels().iter().skip(1) {
        cheat(&mut window, Key::N);
    }
    assert!(window.shows("The Warden"));
    let mut pictures: Vec<_> =
        tilery_bricks::PowerUp::ALL.iter().map(|&it| Picture::Capsule(it).draw([40, 40])).collect();
    pictures.extend([true, false].map(|is_on| Picture::Switch(is_on).draw([40, 40])));
    pictures.extend(World::ALL.iter().map(|&world| Picture::Boss(world).draw([40, 40])));
    assert!(pictures.iter().all(|one| pictures.iter().filter(|&other| other == one).count() == 1));
}

#[test]
fn a_name_is_left_out_where_it_would_cover_the_capsule_below() {
    let names_shown = |steps_apart: usize| {
        let mut game = Game::new(LevelSet::worlds(), 0, Options::default(), 1);
        game.cheat('U').unwrap();
        (0..steps_apart).for_each(|_| game.step(Input::new(Steer::default(), true)));
        game.cheat('U').unwrap();
        let mut window = Window::new(1);
        window.saved().start_bricks_run(&game).unwrap();
        click_all(
            &mut window,
            &["Bricks: Play", "Continue · level 1 · Normal · Classic paddle · Four Worlds"],
        );
        let is_name = |text: &str| game.capsules().iter().any(|it| it.power_up.spec().name == text);
        let shapes = window.harness.output().shapes.iter().map(|clipped| &clipped.shape);
        shapes.filter(|it| matches!(it, Shape::Text(text) if is_name(text.galley.text()))).count()
    };
    assert_eq!([24, 60].map(names_shown), [1, 2]);
}
