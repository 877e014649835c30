//! The word finder, the player's own words, and importing a list.

use egui::Key;

use super::{Inspector, LONG_LIST_NAME, Tour};
use crate::testing::Window;

pub const TOURS: &[Tour] = &[finder_and_lists];

fn finder_and_lists(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    inspector.follow(window, &["Word finder"]);
    window.type_text("jacket");
    inspector.look(window);
    inspector.follow(window, &["JACKET", "Close"]);
    window.fill("A word", "jacket?");
    inspector.look(window);
    inspector.follow(window, &["Anagrams", "Pattern", "Two-letter words", "My words"]);
    window.fill("A word", "tileryishnesses");
    window.press(Key::Enter);
    inspector.look(window);

    inspector.follow(window, &["Lists", "Import a list…", "Browse…"]);
    window.click("Path of the file");
    window.pick_file(&format!("{LONG_LIST_NAME}.csv"), "dog,hund\ncat,katze\nx-ray,röntgen\n");
    window.wait_until(|window| !window.shows("Reading the words"));
    inspector.look(window);
    inspector.follow(window, &["Column"]);
    window.click_first("Column 1");
    window.wait_until(|window| !window.shows("Reading the words"));
    inspector.look(window);
    inspector.follow(window, &["Import list"]);
    window.click_first(LONG_LIST_NAME);
    inspector.follow(window, &["Delete…", "Cancel", "Finder", "Word list", LONG_LIST_NAME]);

    // The other screens that name a list.
    window.press(Key::Escape);
    inspector.follow(window, &["Crossword: New game", "Word list", LONG_LIST_NAME, "Start game"]);
    window.press(Key::Escape);
    inspector.follow(window, &["Crossword: Coach", "Record a game", "Cancel", "Set up a position"]);
}
