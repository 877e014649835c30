//! What opens a level, what is ranked, and how a score is named.

use tilery_bricks::{Difficulty, LevelSet, Options};

use super::*;

/// A home screen whose player has honestly reached the campaign's second level.
fn with_level_2_reached() -> Window {
    let window = Window::new(1);
    let game = Game::new(LevelSet::campaign(), 1, Options::default(), 1);
    window.saved().start_bricks_run(&game).unwrap();
    window
}

#[test]
fn a_level_once_reached_can_be_chosen_again_and_the_late_start_is_marked() {
    let mut window = with_level_2_reached();
    window.click("Bricks: Levels");
    window.click("Level 3: Sweetheart");
    assert!(window.shows("Find a set"));
    window.click("Level 2: Rainbow");
    assert!(window.shows("from level 2") && !saved_run(&window).cheated());
    play_until(&mut window, "Game over", away_from_the_ball);
    assert!(window.shows("marked as starting at level 2"));
    window.click("All high scores");
    assert!(window.shows("2 (from 2)"));
}

#[test]
fn skipping_to_the_end_opens_no_level() {
    let mut window = Window::new(1);
    window.click("Bricks: Levels");
    window.click("Play from the start");
    for _ in 0..24 {
        cheat(&mut window, Key::N);
    }
    window.wait_for("Not a brick left standing");
    window.click("See your score");
    assert!(window.shows("You win!") && !window.shows("hidden levels"));
    assert_eq!(window.saved().bricks_levels_reached("Campaign").unwrap(), [0].into());
    window.click("Play again");
    assert!(!saved_run(&window).cheated());
}

#[test]
fn trying_again_is_ranked_only_at_a_level_that_was_earned() {
    for (level, is_cheating) in [(Key::Num2, false), (Key::Num3, true)] {
        let mut window = with_level_2_reached();
        for button in ["Bricks: Levels", "Level 1: First light"] {
            window.click(button);
        }
        cheat(&mut window, level);
        play_until(&mut window, "Game over", away_from_the_ball);
        window.click("Try this level again");
        assert_eq!(saved_run(&window).cheated(), is_cheating);
    }
}

#[test]
fn a_saved_run_names_and_keeps_its_own_difficulty_and_paddle() {
    let mut window = Window::new(1);
    for button in ["Bricks: Play", "Hard", "Dart", "Play", "Back to Bricks", "Easy", "Barge"] {
        window.click(button);
    }
    assert!(window.shows("PADDLE · NEW GAME"));
    window.click("Continue · level 1 · Hard · Dart paddle · Four Worlds");
    assert!(window.shows("Hard · Dart paddle") && window.shows("Lives: 3"));
    play_until(&mut window, "Game over", away_from_the_ball);
    window.click("Try this level again");
    assert_eq!(saved_run(&window).options().difficulty, Difficulty::Hard);
}

#[test]
fn a_key_held_from_play_types_nothing() {
    let strike = |window: &mut Window| {
        let (key, modifiers) = (Key::A, Modifiers::NONE);
        let down = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        window.harness.input_mut().events.extend([down, Event::Text("a".to_owned())]);
    };
    let name = |window: &Window| window.saved().bricks_scores().unwrap().remove(0).name;
    let mut window = Window::new(1);
    drop_file(&mut window, "wall.txt", "9 9 9 9 9 9");
    for frame in 0..6000 {
        strike(&mut window);
        play_frame(&mut window, frame, away_from_the_ball);
        if window.shows("Lives: 0") {
            break;
        }
    }
    for _ in 0..40 {
        strike(&mut window);
        window.harness.step();
    }
    assert!(window.shows("Your name"));
    assert_eq!(name(&window), "Player");

    key(&mut window, Key::A, false, Modifiers::NONE);
    for _ in 0..2 {
        strike(&mut window);
        window.harness.step();
    }
    assert_eq!(name(&window), "aa", "a key that is pressed afresh types, and repeats");
}
