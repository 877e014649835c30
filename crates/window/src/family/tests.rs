//! A household, through the window.

use egui::Key;

use crate::testing::Window;

/// Ann, who came first, and Ben, at the home screen.
fn household() -> Window {
    let mut window = Window::new(7);
    assert!(!window.shows("Who is playing"));
    window.click("Family");
    window.fill("Your name", "Ann");
    window.fill("Another person", "Ben");
    window.press(Key::Enter);
    window.click("Back to Back");
    window
}

fn turn_to(window: &mut Window, name: &str) {
    window.click("Who is playing");
    window.click(name);
}

#[test]
fn each_person_has_their_own_game_and_the_last_one_chosen_is_remembered() {
    let mut window = household();
    window.click("Solo: Play");
    window.click("15 turns");
    window.type_text("lots");
    window.press(Key::Enter);
    window.settle();
    window.press(Key::Escape);
    assert!(window.shows("Continue · turn 2, 4 points"));

    turn_to(&mut window, "Ben");
    assert!(window.shows("Solo: Play"));
    let mut window = window.restart();
    assert!(window.shows("Solo: Play"));
    turn_to(&mut window, "Ann");
    assert!(window.shows("Continue · turn 2, 4 points"));
}

#[test]
fn the_seats_of_crossword_offer_the_same_names() {
    let mut window = household();
    window.click("Crossword: New game");
    window.click("Player 2 is");
    window.click("Ben");
    window.click("Start game");
    let seats = window.saved().crossword_games().unwrap().remove(0).seats;
    assert_eq!([&seats[0].name, &seats[1].name], ["Ann", "Ben"]);
}

#[test]
fn a_word_that_is_hidden_in_the_finder_is_gone_until_it_is_unhidden() {
    let mut window = Window::new(1);
    let finds_jacket = |window: &mut Window| {
        window.click("Word finder");
        window.click("Anagrams");
        window.type_text("tekcaj");
        window.shows("JACKET")
    };
    assert!(finds_jacket(&mut window));
    window.click("JACKET");
    window.click("Hide JACKET");
    window.click("Back to Back");
    window.shell().notice = None;
    window.settle();
    assert!(!finds_jacket(&mut window));

    for control in ["Back to Back", "Family", "Show them (1)", "Unhide JACKET", "Back to Back"] {
        window.click(control);
    }
    assert!(finds_jacket(&mut window));
}
