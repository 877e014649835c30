//! The home screen, help, preferences, and the warnings about the player's data.

use egui::Key;

use super::{Inspector, Tour};
use crate::testing::{PHONE, Window};

pub const TOURS: &[Tour] = &[home_and_warnings, household, help_on_a_phone];

fn help_on_a_phone(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    window.click("Help");
    window.resize(PHONE);
    inspector.follow_by_touch(window, &["Solo", "About"]);
    window.swipe(egui::pos2(200.0, 600.0), egui::pos2(200.0, 200.0));
    assert!(window.spot("Crossword").y > 0.0);
    window.tap_first("Back to");
    assert!(window.shows("Solo: Daily"));
}

fn home_and_warnings(inspector: &mut Inspector) {
    let mut window = Window::new(1);
    inspector.look(&mut window);
    inspector.follow(&mut window, &["Help", "Crossword", "Bricks", "About"]);
    window.press(Key::Escape);
    inspector.follow(&mut window, &["Your data", "Export everything…", "Cancel", "Import…"]);
    window.pick_file("all.tilery", "");
    inspector.look(&mut window);
    inspector.follow(&mut window, &["Cancel", "Back to Back", "Sound and appearance"]);

    let today = window.shell().services.clock.today();
    window.saved().back_up(today).unwrap();
    let mut window =
        window.restart_after(|data| std::fs::write(data.join("tilery.db"), [7; 9000]).unwrap());
    inspector.look(&mut window);
    inspector.follow(&mut window, &["Restore the backup"]);

    // With a folder in its place, the lock that every start takes can't be written.
    let mut window = window.restart_after(|data| {
        std::fs::remove_file(data.join("tilery.lock")).unwrap();
        std::fs::create_dir(data.join("tilery.lock")).unwrap();
    });
    inspector.look(&mut window);
    inspector.follow(&mut window, &["Solo: Play", "No limit", "Hint"]);
    window.ask_to_close();
    inspector.look(&mut window);
}

fn household(inspector: &mut Inspector) {
    const NAME: &str = "Wilhelmina Momworthy";
    let window = &mut Window::new(1);
    window.shell().services.words.hide("english", "misunderstands").unwrap();
    inspector.follow(window, &["Family", "Show them (1)"]);
    window.fill("Another person", NAME);
    inspector.follow(window, &["Add", &format!("Switch to {NAME}"), &format!("Remove {NAME}")]);
    inspector.follow(window, &["Cancel", "Back to Back", "Who is playing"]);
}
