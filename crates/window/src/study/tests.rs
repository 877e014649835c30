//! Study through the whole window.

use egui::Key;

use crate::testing::{PHONE, Window};

fn at_study() -> Window {
    let mut window = Window::new(1);
    for control in ["Crossword: Coach", "Study words"] {
        window.click(control);
    }
    window
}

/// At the search for `pattern`.
fn searching(pattern: &str) -> Window {
    let mut window = at_study();
    window.click("Search");
    window.fill("Pattern", pattern);
    window
}

#[test]
fn a_search_is_saved_and_quizzed_by_typing_and_what_was_missed_is_due() {
    let mut window = searching("jacke?");
    assert!(window.shows("Like JACKE?: 3 words in 3 alphagrams") && window.shows("jacket (noun)"));
    window.click("Save as a list…");
    window.enter("Jacks");
    window.click("Cards");
    window.click_first("Jacks Like");
    window.click("Anagram quiz");
    assert!(window.shows("The letters ACEJKR"));
    window.enter("jacker");
    assert!(window.shows("Right!") && window.shows("It comes back in 3 days."));
    window.press(Key::Enter);
    window.enter("jackte");
    assert!(window.shows("JACKTE is not in the word list."));
    window.type_text("?");
    assert!(
        window.shows("It stays due until you know it.")
            && window.shows("1 left · 1 known · 1 missed")
    );

    let mut window = window.restart();
    window.click("Crossword: Coach");
    assert!(window.shows("1 card is due."));
}

#[test]
fn a_phone_answers_with_tiles() {
    let mut window = searching("cat");
    window.resize(PHONE);
    window.tap("Anagram quiz");
    for control in ["Rack C", "Rack T", "Answer T", "Rack A", "Rack T", "Check"] {
        window.tap(control);
    }
    assert!(window.shows("Find 1 more"));
    for control in ["Rack A", "Rack C", "Rack T", "Check", "Next card"] {
        window.tap(control);
    }
    assert!(window.shows("You knew 1 of 1 card."));
}

#[test]
fn hooks_are_typed_or_clicked_on_the_side_that_is_chosen() {
    let mut window = searching("quart");
    window.click("Hook quiz");
    window.type_text("s");
    assert!(window.shows("SQUART is not in the word list.") && window.shows("Wrong S"));
    window.press(Key::ArrowRight);
    window.type_text("sze");
    window.click("Hook O");
    assert!(window.shows("All found, but you also tried SQUART."));
}

#[test]
fn a_card_can_be_removed() {
    let mut window = searching("jacket");
    for control in [
        "Anagram quiz",
        "Answer",
        "Next card",
        "Another round",
        "Remove this card",
        "Done",
        "Cards",
    ] {
        window.click(control);
    }
    assert!(window.shows("You have no cards yet."));
}

#[test]
fn the_judge_rules_on_the_whole_play() {
    let mut window = Window::new(1);
    window.click("Crossword: Coach");
    window.click("Word judge");
    window.enter("cat qo");
    assert!(window.shows("NOT ACCEPTABLE") && window.shows("CAT   QO"));
    window.press(Key::Enter);
    window.enter("cat, qi");
    assert!(window.shows("ACCEPTABLE") && !window.shows("NOT"));
}

#[test]
fn anagrams_are_grouped_by_length_with_hooks_meanings_and_blanks() {
    let mut window = Window::new(1);
    window.click("Word finder");
    window.click("Anagrams");
    window.type_text("zq?u");
    for text in ["4 letters · 1 word", "QUiZ quiz (noun)", "3 letters · "] {
        assert!(window.shows(text), "{text}");
    }
}
