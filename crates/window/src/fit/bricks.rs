//! Bricks: the title, the editor, the levels, play with its endings, and the high scores.

use egui::{Key, Modifiers, pos2};
use tilery_bricks::{Autopilot, Difficulty, Game, LevelSet, Options, PaddleKind, PowerUp};

use super::{Inspector, LONG_NAME, Tour};
use crate::testing::{PHONE, Window};

pub const TOURS: &[Tour] = &[menus, editor, play, worlds, by_touch];

fn menus(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    inspector.follow(window, &["Bricks: Scores", "Back to Menu", "Bricks: Levels"]);
    window.click("Back to Menu");
    // A run that was at a level opens it.
    for level in 0..LevelSet::campaign().levels().len() {
        let game = Game::new(LevelSet::campaign(), level, Options::default(), 1);
        window.saved().start_bricks_run(&game).unwrap();
    }
    let folder = window.shell().services.bricks.library.folder();
    std::fs::write(folder.join("heavy.txt"), "1 45 99").unwrap();
    std::fs::write(folder.join("note.txt"), "").unwrap();

    inspector.follow(window, &["Bricks: Play"]);
    for difficulty in Difficulty::ALL {
        inspector.follow(window, &[difficulty.spec().name]);
    }
    for paddle in PaddleKind::ALL {
        inspector.follow(window, &[paddle.spec().name]);
    }
    inspector.follow(
        window,
        &["How to play", "Back to Bricks", "Classic and more", "note ⚠", "heavy 1"],
    );
    inspector.follow(window, &["⚠ Read 2 warnings", "Close", "Classic 27", "Level 4: Short fuse"]);
}

fn editor(inspector: &mut Inspector) {
    let mut window = Window::new(1);
    inspector.follow(&mut window, &["Level editor", "Healing, 1 hit"]);
    window.press(Key::ArrowDown);
    window.press(Key::Space);
    inspector.follow(&mut window, &["Power-ups"]);
    // The first is the one that is chosen already.
    for power_up in &PowerUp::ALL[1..] {
        inspector.follow(&mut window, &[power_up.spec().name]);
    }
    inspector.follow(&mut window, &["Things", "Wheel", "Switch"]);
    inspector.follow(&mut window, &["Play-test", "Pause (Esc)", "End the test"]);
    inspector.follow(&mut window, &["Save", "Cancel", "Save as a file…", "Cancel", "Back to Menu"]);

    let mut window = window.restart();
    inspector.look(&mut window);
    inspector.follow(&mut window, &["Level editor", "Carry on"]);
    window.fill("Name of the level", LONG_NAME);
    inspector.follow(&mut window, &["Save", "Back to Menu", "Bricks: Levels", "My levels 1"]);
    inspector.follow(&mut window, &["Rename, order or delete…", &format!("Delete {LONG_NAME}")]);
}

fn worlds(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    let (mut game, mut pilot) =
        (Game::new(LevelSet::worlds(), 31, Options::default(), 1), Autopilot::default());
    while game.tally().is_none() && !game.is_over() {
        game.step(pilot.input(&game));
    }
    window.saved().start_bricks_run(&game).unwrap();
    inspector.follow(window, &["Bricks: Play", "Controls", "Back to Bricks", "Endless", "Cancel"]);
    inspector.follow(window, &["World map", "Harbour", "Greenwood", "Foundry", "Back to Bricks"]);
    window.click_first("Continue");
    window.wait_for("The Warden is beaten!");
    inspector.look(window);
    window.click("Go on");
    window.wait_for("The Hermit");
    inspector.follow(window, &["Go on", "Go on", "Go on", "Go on", "See your score"]);
}

fn play(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    inspector.follow(window, &["Bricks: Levels", "Open a file…"]);
    window.pick_file("wall.txt", &"9 ".repeat(12));
    inspector.look(window);
    miss_until(window, "Lives: 1");
    inspector.follow(
        window,
        &[
            "Pause (Esc)",
            "Restart the level",
            "Cancel",
            "End the run",
            "Cancel",
            "Leave",
            "Open a file…",
        ],
    );
    // Other levels under the same name would replace the run.
    window.pick_file("wall.txt", "1");
    inspector.look(window);
    window.click("Cancel");
    window.click("Back to Menu");
    inspector.look(window);

    window.click_first("Bricks: Continue");
    miss_until(window, "Game over");
    inspector.look(window);
    window.fill("Your name", LONG_NAME);
    inspector.look(window);
    inspector.follow(window, &["All high scores", "Back to Game", "Try this level again"]);
    // The cheat that skips a level wins a set of one.
    window.hold(Modifiers::SHIFT, Key::N);
    window.wait_for("You win!");
    inspector.look(window);
}

/// A touch screen has the steering pad at every size.
fn by_touch(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    window.resize(PHONE);
    inspector.follow_by_touch(window, &["Bricks: Levels", "All sets", "Open a file…"]);
    window.pick_file("walled.txt", "Bricks:\n1#\n##\nBricks:\n1");
    inspector.look(window);
    inspector.follow_by_touch(window, &["Move on", "Pause", "How to play"]);
}

/// Serves from the left corner and stays there, until the screen shows `text`.
fn miss_until(window: &mut Window, text: &str) {
    for _ in 0..2000 {
        if window.shows(text) {
            return window.settle();
        }
        window.harness.hover_at(pos2(1.0, 700.0));
        window.press(Key::Space);
    }
    panic!("{text} never showed");
}
