//! Solo on a phone, by touch alone.

use egui::vec2;

use super::*;
use crate::testing::PHONE;
use crate::widgets::layout::SMALLEST_NARROW;

fn on_a_phone(size: egui::Vec2, taps: &[&str]) -> Window {
    let mut window = Window::new(SEED);
    window.resize(size);
    for control in taps {
        window.tap(control);
    }
    window
}

/// Taps the tiles of `word`, taking the one at the index `board_letter` from the board.
fn spell(window: &mut Window, word: &str, board_letter: usize) {
    for (index, letter) in word.chars().enumerate() {
        let place = if index == board_letter { "Board" } else { "Rack" };
        window.tap_first(&format!("{place} {letter}"));
    }
}

/// Where `word` has a letter of the board, such that the rack has all its others.
fn board_letter_of(word: &str, game: &Game) -> usize {
    let (board, rack) =
        (game.alphabet().word(game.board()), game.alphabet().write_tiles(game.rack()));
    let fits = |&(index, letter): &(usize, char)| {
        let rest = format!("{}{}", &word[..index], &word[index + 1..]);
        board.contains(letter)
            && rest.chars().all(|it| rest.matches(it).count() <= rack.matches(it).count())
    };
    word.char_indices().find(fits).unwrap().0
}

#[test]
fn a_whole_game_is_played_and_looked_back_on() {
    let mut window = on_a_phone(PHONE, &["Solo: Play", "15 turns", "Swap…", "Rack V", "Swap"]);
    while let Some(game) = game(&window) {
        if let Some(best) = game.best_word(&Lexicon::english()) {
            spell(&mut window, &best.word, board_letter_of(&best.word, &game));
            window.tap("Play");
        } else {
            for control in ["Swap…", "Pick all", "Swap"] {
                window.tap(control);
            }
        }
        window.settle();
        assert_ne!(self::game(&window), Some(game), "the turn was played");
    }
    let score = window.saved().solo_scores().unwrap().remove(0);
    assert_eq!(score.turns, 15);
    assert!(window.shows("FINAL SCORE") && window.shows("Tap a turn"));

    window.tap("Menu");
    window.tap("Solo: Statistics");
    window.tap_first(&format!("{} 15", score.score));
    assert!(window.shows("At most 15 turns") && window.shows("swapped 1"));
    window.tap("Back to Scores");
    assert!(window.shows("Chart of scores"));
}

#[test]
fn a_finger_drags_tiles_into_the_word_and_the_menu_has_the_words_so_far() {
    let mut window = on_a_phone(SMALLEST_NARROW, &["Solo: Play", "No limit"]);
    spell(&mut window, "OTS", 2);
    window.swipe(window.spot("Rack L"), window.spot("Word O") - vec2(20.0, 0.0));
    assert_eq!(word(&window), "LOTS");
    assert!(!window.shows("1 to 4"), "no key is named");
    for control in ["Play", "More", "Words so far", "1 LOTS 4"] {
        window.tap(control);
    }
    assert!(window.shows("Hide LOTS"));
}

#[test]
fn a_swipe_over_a_number_scrolls_the_settings_and_changes_nothing() {
    let mut window = on_a_phone(SMALLEST_NARROW, &["Solo: Settings"]);
    let before = window.spot("count of C");
    window.swipe(before, before - vec2(0.0, 200.0));
    assert!(window.spot("count of C").y < before.y - 100.0);
    assert!(window.shows("98 letters") && !window.shows("Not saved yet"));

    window.tap("Raise count of Z");
    window.tap("Save");
    assert_eq!(window.saved().solo_settings().unwrap().tiles().total(), 99);
}
