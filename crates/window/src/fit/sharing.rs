//! Crossword with players on other devices.

use super::{Inspector, LONG_NAME, Tour};
use crate::testing::Window;

pub const TOURS: &[Tour] = &[four_devices, one_guest];

fn four_devices(inspector: &mut Inspector) {
    let mut window = Window::new(7);
    let window = &mut window;
    window.start_shared_game(&[LONG_NAME, "Bartholomew", "Cy", "Di"], &[0, 1, 2, 3]);
    window.join(2);
    inspector.look(window);
    let options = format!("Options for {LONG_NAME}");
    inspector.follow(window, &[&options, "Close", "Trouble joining?", "Close", "Start"]);
    window.guest_sends(0, "8D KEMPS");
    inspector.look(window);
    inspector.follow(window, &["Back to Menu", "Stop sharing"]);
    window.click_first("Crossword: Continue");
    inspector.look(window);
    inspector.follow(window, &["Back to Menu", "Crossword: New game"]);
}

fn one_guest(inspector: &mut Inspector) {
    let mut window = Window::new(7);
    let window = &mut window;
    window.start_shared_game(&["Ann", LONG_NAME], &[1]);
    inspector.look(window);
    window.click("Start");
    window.enter("ken");
    inspector.look(window);
    window.guest_sends(1, "/undo");
    inspector.look(window);
}
