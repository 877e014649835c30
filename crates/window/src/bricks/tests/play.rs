//! Runs, from the title screen to the high scores.

use tilery_bricks::{Difficulty, PaddleKind, PowerUp};

use super::*;

#[test]
fn a_whole_game_is_won_and_its_score_keeps_any_name() {
    let mut window = in_short_set();
    play_until(&mut window, "You win!", under_the_ball);
    let score = window.saved().bricks_scores().unwrap().remove(0);
    assert_eq!((&*score.name, score.level, score.bricks, score.won), ("Player", 2, 11, true));
    assert!(window.saved().bricks_run(None).unwrap().is_none());

    for name in ["Zoë O'Brien-Łukasiewicz; DROP TABLE", &"W".repeat(60), ""] {
        window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        window.press(Key::Backspace);
        window.type_text(name);
        assert_eq!(window.saved().bricks_scores().unwrap()[0].name, name);
    }
    window.type_text("Ann");
    let points = tilery_session::wording::thousands(score.score);
    assert!(
        window.shows(&format!("Top player: Ann, {points}")) && window.shows("BRICKS DESTROYED")
    );
    window.press(Key::Enter);
    assert!(window.shows("High scores") && window.shows("Won · 2") && window.shows("Ann"));
}

#[test]
fn a_lost_game_is_ranked_under_the_difficulty_that_was_chosen() {
    let mut window = Window::new(1);
    for button in ["Bricks: Play", "Hard", "Dart", "Play"] {
        window.click(button);
    }
    play_until(&mut window, "Game over", away_from_the_ball);
    window.click_at(pos2(100.0, 700.0));
    window.click("Your name");
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.type_text("Bo");
    let score = window.saved().bricks_scores().unwrap().remove(0);
    assert_eq!(
        (&*score.name, score.difficulty, score.paddle),
        ("Bo", Difficulty::Hard, PaddleKind::Dart)
    );
    window.click("Try this level again");
    assert!(window.shows("Lives: 3") && saved_run(&window).score() == 0);
}

#[test]
fn cheats_need_shift_and_cost_the_ranking() {
    let mut window = in_short_set();
    window.press(Key::N);
    assert!(window.shows("Level 1") && !window.shows("Cheated"));
    cheat(&mut window, Key::Num2);
    assert!(window.shows("Level 2") && window.shows("Cheated: not ranked"));
    play_until(&mut window, "You win!", under_the_ball);
    assert!(window.shows("not ranked") && window.saved().bricks_scores().unwrap().is_empty());
}

#[test]
fn leaving_and_restarting_restore_the_level_as_it_was() {
    let mut window = Window::new(1);
    let level = format!("Bricks:\n{}Power-ups:\n.\n.\n+++++++", "1111111\n".repeat(3));
    drop_file(&mut window, "long.txt", &level);
    play_until(&mut window, "Long paddle", under_the_ball);
    window.press(Key::Escape);
    window.click("Leave");
    let left = saved_run(&window);
    assert!(left.is_active(PowerUp::Long) && left.destroyed() > 0 && !left.is_waiting());

    let mut window = window.restart();
    window.click("Bricks: Continue · level 1");
    assert!(window.shows("Long paddle"));
    window.press(Key::Escape);
    assert_eq!(saved_run(&window).snapshot(), left.snapshot(), "the countdown holds the game");
}

#[test]
fn a_run_is_saved_as_it_goes_and_a_new_one_asks_before_replacing_it() {
    let mut window = in_campaign();
    play_until(&mut window, "38 bricks left", under_the_ball);
    assert!(saved_run(&window).destroyed() >= 1);
    for button in ["Back to Bricks", "New game", "Cancel"] {
        window.click(button);
    }
    assert!(saved_run(&window).destroyed() >= 3);
}

#[test]
fn other_levels_of_the_same_name_ask_before_replacing_a_run() {
    let mut window = in_short_set();
    play_until(&mut window, "Level 2", under_the_ball);
    drop_file(&mut window, "short.txt", "1 1 1");
    window.click("Cancel");
    assert_eq!(saved_run(&window).level_index(), 1);
    drop_file(&mut window, "short.txt", "1 1 1");
    window.click("Start");
    assert_eq!(saved_run(&window).bricks_left(), 3);
}

#[test]
fn losing_the_focus_pauses_until_asked_and_forgets_the_keys() {
    let mut window = in_campaign();
    window.press(Key::Space);
    key(&mut window, Key::ArrowLeft, true, Modifiers::NONE);
    window.harness.event(Event::WindowFocused(false));
    window.harness.event(Event::WindowFocused(true));
    window.settle();
    let (paused, ball) = (saved_run(&window), ball_x(&window));
    window.harness.run_steps(200);
    assert!(window.shows("Paused") && ball_x(&window) == ball);

    window.click("Resume");
    window.harness.event(Event::PointerGone);
    window.harness.run_steps(20);
    window.press(Key::Escape);
    let later = saved_run(&window);
    assert_ne!(later.balls(), paused.balls());
    assert_eq!((later.paddle().x, later.lives()), (paused.paddle().x, 3));
}

#[test]
fn a_game_that_opens_with_the_window_is_not_paused() {
    let mut window = Window::new(1);
    window.harness.input_mut().focused = false;
    drop_file(&mut window, "short.txt", SHORT_SET);
    window.harness.event(Event::WindowFocused(false));
    window.settle();
    assert!(window.shows("Click or press Space") && !window.shows("Paused"));
}

#[test]
fn with_both_arrows_held_the_paddle_follows_the_one_still_down() {
    for (released, sign) in [(Key::ArrowLeft, 1.0), (Key::ArrowRight, -1.0)] {
        let mut window = in_campaign();
        key(&mut window, Key::ArrowLeft, true, Modifiers::NONE);
        key(&mut window, Key::ArrowRight, true, Modifiers::NONE);
        key(&mut window, released, false, Modifiers::NONE);
        let before = ball_x(&window).unwrap();
        window.harness.step();
        assert!((ball_x(&window).unwrap() - before) * sign > 20.0);
    }
}

#[test]
fn a_ball_waiting_on_the_paddle_asks_for_no_frames() {
    let mut window = in_short_set();
    window.harness.remove_cursor();
    window.harness.run_steps(10);
    assert!(window.harness.try_run().is_ok());
    window.press(Key::Space);
    assert!(window.harness.try_run().is_err());
}

#[test]
fn a_sealed_level_offers_a_way_on() {
    let mut window = Window::new(1);
    drop_file(&mut window, "sealed.txt", "Bricks:\n1=\n==\nBricks:\n1");
    assert!(window.shows("sealed in steel"));
    window.click("Move on (Enter)");
    assert!(window.shows("Level 2") && !saved_run(&window).cheated());
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_a_folder_is_a_set() {
    let mut window = Window::new(1);
    drop_file(&mut window, "bad.txt", "1 1\n1 X");
    assert!(window.shows("line 2, column 3"));
    install(&mut window, "Pair/level10.txt", "1 1");
    install(&mut window, "Pair/level9.txt", "2 2");
    for button in ["Bricks: Levels", "Pair 2", "Level 2: level10"] {
        window.click(button);
    }
    assert_eq!(saved_run(&window).set().name(), "Pair");
}

#[test]
fn the_help_lists_every_power_up_and_cheat() {
    let mut window = Window::new(1);
    window.click("Bricks: Play");
    window.click("How to play");
    let cheats = tilery_bricks::Cheat::ALL.iter().map(|cheat| cheat.spec().help);
    for line in PowerUp::ALL.iter().map(|power_up| power_up.spec().help).chain(cheats) {
        assert!(window.shows(line), "{line}");
    }
}

#[test]
fn on_a_mac_a_pinned_pointer_steers_by_how_the_mouse_moves() {
    let mut window = in_campaign();
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    let pinned = pos2(500.0, 700.0);
    window.harness.event(Event::PointerMoved(pinned));
    window.press(Key::Space);
    window
        .harness
        .input_mut()
        .events
        .extend([Event::MouseMoved(egui::vec2(-2000.0, 0.0)), Event::PointerMoved(pinned)]);
    window.harness.run_steps(10);
    window.press(Key::Escape);
    assert!(saved_run(&window).paddle().x < 150.0, "{}", saved_run(&window).paddle().x);
}

#[test]
fn in_a_browser_on_a_mac_the_pointer_steers_by_where_it_is() {
    let mut window = in_campaign();
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.harness.event(Event::PointerMoved(pos2(500.0, 700.0)));
    window.press(Key::Space);
    window.harness.event(Event::PointerMoved(pos2(20.0, 700.0)));
    window.harness.run_steps(3);
    window.press(Key::Escape);
    assert!(saved_run(&window).paddle().x < 150.0, "{}", saved_run(&window).paddle().x);
}

#[test]
fn a_ball_that_sticks_to_the_paddle_says_how_to_launch_it() {
    let mut window = Window::new(1);
    drop_file(&mut window, "glue.txt", "Bricks:\n9999\n1111\nPower-ups:\n....\nssss");
    play_until(&mut window, "Sticky", under_the_ball);
    play_until(&mut window, "to launch", under_the_ball);
    assert!(window.shows("Sticky") && window.shows("Lives: 3"));
}
