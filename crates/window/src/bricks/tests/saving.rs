//! A run when the window is minimised, or another copy of the program replaces it.

use tilery_bricks::{Difficulty, Options};

use super::*;

/// Has another copy start the same set afresh, on Hard.
fn replace_run(window: &Window) {
    let mut options = Options::default();
    options.difficulty = Difficulty::Hard;
    let game = Game::new(Arc::clone(saved_run(window).set()), 0, options, 9);
    window.saved().start_bricks_run(&game).unwrap();
}

#[test]
fn a_replaced_run_gives_way_to_the_one_that_is_saved() {
    for skips_before in [0, 1] {
        let mut window = in_short_set();
        for _ in 0..skips_before {
            cheat(&mut window, Key::N);
        }
        replace_run(&window);
        // This saves the run, or at the last level ends it.
        cheat(&mut window, Key::N);
        window.settle();
        assert!(window.shows("has replaced this game") && window.shows("Paused"));
        assert!(window.shows("Hard · Classic paddle") && window.shows("Level 1"));

        window.click("Resume");
        play_until(&mut window, "You win!", under_the_ball);
        assert_eq!(window.saved().bricks_scores().unwrap()[0].difficulty, Difficulty::Hard);
    }
}

#[test]
fn a_run_that_was_ended_elsewhere_closes_and_says_so() {
    let mut window = in_short_set();
    let other = window.saved();
    let (save, game) = other.bricks_run(None).unwrap().unwrap();
    other.end_bricks_run(save, &game, jiff::Timestamp::UNIX_EPOCH).unwrap();
    cheat(&mut window, Key::L);
    window.settle();
    assert!(window.shows("has ended this game") && window.shows("Bricks: Play"));
    assert!(other.bricks_run(None).unwrap().is_none());
}

#[test]
fn minimising_pauses_and_saves() {
    let mut window = in_campaign();
    window.press(Key::Space);
    assert!(saved_run(&window).is_waiting());
    window.harness.input_mut().viewports.values_mut().next().unwrap().minimized = Some(true);
    window.settle();
    assert!(!saved_run(&window).is_waiting() && window.shows("the game waits for you"));
}
