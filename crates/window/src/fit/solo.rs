//! Solo: its settings, a game, the result and the statistics.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{Inspector, Tour};
use crate::testing::Window;
use crate::widgets::layout::SMALLEST_NARROW;

pub const TOURS: &[Tour] = &[whole_game, menus_on_a_phone];

fn whole_game(inspector: &mut Inspector) {
    let window = &mut Window::new(7);
    inspector
        .follow(window, &["Solo: Statistics", "Letters", "Word bank", "Records", "Back to Menu"]);
    inspector.follow(window, &["Solo: Play", "Back to Menu"]);
    inspector.follow(window, &["Solo: Settings", "Limit the turns", "Back to Menu", "Cancel"]);
    inspector.follow(window, &["Save", "Solo: Play", "Got it", "Hint", "Hint", "Hint"]);
    // Most are refused, each for a reason of its own.
    for word in ["zoo", "vat", "leet", "vle", "lots", "solvate"] {
        window.type_text(word);
        inspector.look(window);
        window.press(Key::Enter);
        inspector.look(window);
        if window.shows("Word ") {
            window.click("Clear");
        }
    }
    inspector.follow(window, &["Swap…", "Finish game", "Finish", "Menu", "Solo: Statistics"]);
    let game = window.harness.get_by_label_contains("4 1 4.00").rect();
    window.click_at(game.center());
    inspector.look(window);
    inspector
        .follow(window, &["Letters", "Word bank", "Records", "Export CSV…", "Cancel", "Clear…"]);
    inspector.follow(window, &["Cancel", "Back to Menu", "Solo: Daily"]);
    window.follow_hints();
    inspector.look(window);
    inspector.follow(window, &["Copy result", "Menu"]);
}

fn menus_on_a_phone(inspector: &mut Inspector) {
    let window = &mut Window::new(7);
    window.resize(SMALLEST_NARROW);
    inspector.follow_by_touch(window, &["Solo: Play", "15 turns"]);
    for word in ["solvate", "jilt"] {
        // The menu would close as the window widens.
        window.tap("More");
        inspector.follow_by_touch(window, &["Words so far", "Close", "Hint", "Hint", "Hint"]);
        window.enter(word);
    }
    inspector.follow_by_touch(window, &["Back to Menu", "Solo: Settings"]);
    window.tap("maximum turns");
    window.enter("0");
    inspector.look(window);
    assert!(window.shows("must be from 1 to"));
}
