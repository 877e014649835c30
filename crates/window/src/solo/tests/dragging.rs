//! Making a word by dragging.

use egui::{Pos2, Rect, vec2};

use super::*;

fn tile(window: &Window, name: &str) -> Rect {
    window.harness.get_all_by_label(name).next().unwrap().rect()
}

fn tray(window: &Window) -> Pos2 {
    window.harness.get_by_label_contains("drag the tiles").rect().center()
}

fn drag(window: &mut Window, name: &str, to: impl FnOnce(&Window) -> Pos2) {
    window.drag(tile(window, name).center(), to(window));
}

#[test]
fn tiles_from_the_rack_and_the_board_go_into_the_word_where_they_are_dropped() {
    let mut window = playing();
    drag(&mut window, "Rack T", tray);
    drag(&mut window, "Rack L", |window| tile(window, "Word T").left_center());
    assert_eq!(word(&window), "LT");
    drag(&mut window, "Board S", |window| tile(window, "Word T").right_center());
    drag(&mut window, "Rack O", |window| tile(window, "Word T").left_center());
    assert!(word(&window) == "LOTS" && window.shows("LOTS scores 4"));

    drag(&mut window, "Board S", |window| tile(window, "Word L").left_center());
    assert_eq!(word(&window), "SLOT", "a board letter that is in the word is moved");
    window.click("Play");
    let game = game(&window).unwrap();
    assert!(game.alphabet().word(game.board()).starts_with("EOE") && game.turns().len() == 1);
}

#[test]
fn letters_are_moved_within_the_word_and_dragged_out_of_it() {
    let mut window = playing();
    window.type_text("vatz");
    drag(&mut window, "Word V", |window| tile(window, "Word T").center());
    assert_eq!(word(&window), "ATVZ");
    drag(&mut window, "Word Z", |window| tile(window, "Word A").center());
    assert_eq!(word(&window), "ZATV");
    window.harness.get_by_label("Word T").focus();
    window.settle();
    window.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowLeft);
    window.settle();
    assert_eq!(word(&window), "ZTAV");

    drag(&mut window, "Word Z", |window| tile(window, "Word Z").center() - vec2(0.0, 150.0));
    drag(&mut window, "Word A", |window| tile(window, "Rack S").center());
    assert_eq!((word(&window), rack(&window)), ("TV".to_owned(), "LOSAL".to_owned()));
}

#[test]
fn a_board_letter_dropped_elsewhere_or_during_a_swap_stays_where_it_is() {
    let mut window = playing();
    let tray = tray(&window);
    drag(&mut window, "Board S", |window| tile(window, "Rack T").center());
    window.click("Swap…");
    drag(&mut window, "Board S", |_| tray);
    drag(&mut window, "Rack V", |_| tray);
    assert!(word(&window).is_empty() && window.shows("Picked V"));
}
