//! What outlasts leaving, closing and another copy of the program.

use tilery_solo::Action;

use super::*;

#[test]
fn each_game_keeps_the_order_of_its_rack_over_leaving_and_restarting() {
    let mut window = playing();
    window.click("Shuffle");
    enter(&mut window, "lots");
    let order = rack(&window);
    window.press(Key::Escape);
    window.click("Solo: Daily");
    window.click("Shuffle");
    let daily_order = rack(&window);
    window.press(Key::Escape);
    window.click("Solo: Continue · turn 2, 4 points");
    assert_eq!(rack(&window), order);

    let mut window = window.restart();
    window.click("Solo: Daily");
    assert_eq!(rack(&window), daily_order);
    window.press(Key::Escape);
    window.click("Solo: Continue · turn 2, 4 points");
    assert_eq!(rack(&window), order);
}

#[test]
fn unsaved_settings_outlast_closing_but_not_leaving_them() {
    let mut window = Window::new(SEED);
    window.click("Solo: Settings");
    window.click("Raise count of Q");
    let mut window = window.restart();
    window.click("Solo: Settings");
    assert!(window.shows("99 letters") && window.shows("Not saved yet"));
    assert_eq!(window.saved().solo_settings().unwrap(), Settings::default());

    for button in ["Back to Menu", "Leave", "Solo: Settings"] {
        window.click(button);
    }
    assert!(window.shows("98 letters"));
}

fn sorted(letters: &str) -> Vec<char> {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_unstable();
    letters
}

#[test]
fn a_game_that_another_copy_has_replaced_gives_way_to_the_new_one() {
    let mut window = playing();
    let new = Game::new(Settings::default(), 99, "english");
    window.saved().start_solo_game(&new).unwrap();
    enter(&mut window, "lots");
    assert!(window.shows("nother copy") && window.shows("Your words will appear here"));
    assert_eq!(word(&window), "");
    assert_eq!(sorted(&rack(&window)), sorted(&new.alphabet().write_tiles(new.rack())));

    enter(&mut window, &new.best_word(&Lexicon::english()).unwrap().word);
    assert_eq!(game(&window).unwrap().turns().len(), 1);
}

#[test]
fn a_turn_played_by_another_copy_is_shown_and_ends_the_choosing_of_a_swap() {
    let mut window = playing();
    let other = window.saved();
    let (id, mut theirs) = other.solo_game_in_progress().unwrap().unwrap();
    let lots = Action::Word { word: "lots".to_owned(), slot: None };
    theirs.apply(theirs.decide(&lots, &Lexicon::english()).unwrap()).unwrap();
    other.save_solo_event(id, &theirs, jiff::Timestamp::UNIX_EPOCH).unwrap();
    enter(&mut window, "-v");
    assert!(window.shows("nother copy") && window.shows("LOTS") && !window.shows("Picked"));
    assert_eq!(sorted(&rack(&window)), sorted(&theirs.alphabet().write_tiles(theirs.rack())));
}
