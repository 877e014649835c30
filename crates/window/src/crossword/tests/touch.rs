//! Crossword on a phone, by touch alone.

use egui::vec2;

use super::{CAT, EMPTY, on_a_phone, playing};
use crate::testing::{PHONE, Window};

impl Window {
    fn choose_under_more(&mut self, control: &str) {
        self.tap("More…");
        self.tap(control);
    }
}

#[test]
fn tiles_go_down_by_drag_and_by_taps_and_come_back_both_ways() {
    let mut window = on_a_phone(&["Ann"], EMPTY, "ACTVVWW 0 0");
    window.swipe(window.spot("Rack C"), window.square("G8").center());
    window.lay_by_touch("A", "H8");
    window.lay_by_touch("T", "I9");
    window.swipe(window.spot("I9, new tile"), window.square("I8").center());
    assert!(window.shows("CAT 10") && window.shows("Play 10"));

    window.tap("I8, new tile T");
    window.swipe(window.spot("H8, new tile"), window.spot("Rack W") + vec2(50.0, 0.0));
    assert_eq!(window.rack(), "TVVWWA");
    window.tap("Recall");
    assert_eq!(window.rack(), "CTVVWWA");
}

#[test]
fn a_word_is_laid_from_the_arrow_and_its_sum_is_shown_on_a_tap() {
    let mut window = on_a_phone(&["Ann"], CAT, "SOVVWWU 0 0");
    window.tap_first("J8,");
    window.tap_first("J8,");
    for tile in ["Rack S", "Rack O", "Rack W"] {
        window.tap_first(tile);
    }
    window.tap("Show the sum");
    assert!(window.shows("S 1 + O 1 + W 4×3") && window.shows("Total 20"));
    window.tap("Close");
    window.tap("Play 20");
    assert!(window.shows("Ann played SOW for 20"));
    window.tap("Look up the last play");
    assert!(window.shows("Look up CATS"));
}

#[test]
fn the_rack_is_ordered_by_dragging_and_by_its_buttons() {
    let mut window = on_a_phone(&["Ann"], EMPTY, "WVUTSRA 0 0");
    window.swipe(window.spot("Rack A"), window.spot("Rack W"));
    assert_eq!(window.rack(), "AWVUTSR");
    window.choose_under_more("Sort");
    assert_eq!(window.rack(), "ARSTUVW");
    window.tap("Shuffle");
    assert_ne!(window.rack(), "ARSTUVW");
}

#[test]
fn a_blank_is_given_a_letter_or_goes_back() {
    let mut window = on_a_phone(&["Ann"], CAT, "?VVWWUU 0 0");
    window.lay_by_touch("blank", "J8");
    window.tap("Cancel");
    assert!(window.shows("Rack blank") && !window.shows("new tile"));
    window.lay_by_touch("blank", "J8");
    window.tap("Blank as S");
    window.tap("Play 5");
    assert!(window.shows("J8, tile blank as S"));
}

#[test]
fn a_turn_is_spent_on_an_exchange_or_a_pass_and_the_game_is_given_up() {
    let mut window = on_a_phone(&["Ann"], EMPTY, "AEQRSVV 0 0");
    for control in ["Exchange", "Keep Q", "Exchange 1 tile"] {
        window.tap(control);
    }
    assert!(window.shows("Ann: exchanged 1"));
    window.choose_under_more("Pass");
    assert_eq!(window.crossword().events().len(), 2);
    window.choose_under_more("Resign");
    window.tap("Give up");
    assert!(window.crossword().is_over() && window.shows("Game over"));
}

#[test]
fn the_phone_is_handed_over_and_a_play_is_challenged() {
    let mut window = on_a_phone(&["Ann", "Ben"], EMPTY, "ACTVVWW/DOGJKQZ 0/0 0 cr double;");
    assert!(window.rack().is_empty());
    window.tap("Show tiles");
    window.lay_by_touch("V", "H8");
    window.lay_by_touch("W", "I8");
    window.tap_first("Play ");
    assert!(window.rack().is_empty() && window.shows("Ben's turn"));
    window.tap("Show tiles");
    assert_eq!(window.rack(), "DOGJKQZ");
    window.tap("Challenge");
    assert!(window.shows("H8, 2W") && window.shows("Ben challenged VW"));
}

#[test]
fn a_hint_is_followed_to_its_play_and_that_is_undone() {
    let mut window = on_a_phone(&["Ann", "club"], EMPTY, "ACEJKST/ 0/0 0");
    window.choose_under_more("Hint");
    assert!(window.shows("starts on D8"));
    let hint = window.spot("Hint");
    for _ in 0..3 {
        window.tap_at(hint);
    }
    window.tap("Play 106");
    window.wait_for_computer();
    window.choose_under_more("Undo");
    assert!(window.crossword().events().is_empty() && window.shows("No moves yet"));
}

#[test]
fn a_refused_word_can_be_allowed() {
    let mut window = on_a_phone(&["Ann"], CAT, "VVWWUUU 0 0");
    window.lay_by_touch("V", "J8");
    window.tap_first("Play ");
    assert!(window.shows("CATV is not in the word list"));
    window.tap("Add to my words and play");
    assert_eq!(window.crossword().events().len(), 1);
}

#[test]
fn a_play_chosen_in_the_analysis_uncovers_the_board() {
    let mut window = on_a_phone(&["Ann", "club"], EMPTY, "ACEJKST/ 0/0 0");
    window.choose_under_more("Analysis");
    window.tap("Show the best plays");
    window.wait_for("Equity is");
    window.tap_first("8D JACKETS");
    assert!(window.shows("D8, new tile J") && window.shows("Play 106"));
}

#[test]
fn tiles_stay_down_while_the_phone_is_turned() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    window.lay_by_touch("S", "J8");
    window.resize(vec2(1280.0, 600.0));
    assert!(window.shows("J8, new tile S"));
    window.resize(PHONE);
    window.tap("Play 6");
    assert_eq!(window.crossword().scores(), [6]);
}

#[test]
fn a_phone_on_its_side_is_played_on_and_is_told_of_the_upright_layout() {
    let mut window = playing(&["Ann"], CAT, "SVVWWUU 0 0");
    window.resize(vec2(844.0, 390.0));
    window.harness.state_mut().0.fit_window();
    window.settle();
    window.resize(vec2(844.0, 390.0) / window.harness.ctx.zoom_factor());
    window.tap("Rack S");
    assert!(window.shows("Hold the phone upright"));
    window.tap_first("J8,");
    assert!(window.shows("Show the whole board") && window.shows("Play 6"));
}

#[test]
fn the_end_screen_scrolls_under_a_finger_on_its_board_or_its_moves() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    window.lay_by_touch("S", "J8");
    window.tap("Play 6");
    window.choose_under_more("Resign");
    window.tap("Give up");
    for (start, down) in [("H8,", -200.0), ("Ann 8G", 100.0)] {
        let (from, before) = (window.spot(start), window.square("A1").top());
        window.swipe(from, from + vec2(0.0, down));
        assert!((window.square("A1").top() - before) / down > 0.5, "from {start}");
    }
}

#[test]
fn a_new_game_takes_names_levels_and_rules() {
    let mut window = Window::new(1);
    window.resize(PHONE);
    for control in ["Crossword: New game", "Player 2 is", "Computer (club)", "Add a player"] {
        window.tap(control);
    }
    window.tap("Player 3");
    window.type_text("Cy");
    for control in ["Tournament", "Details…", "Raise Minutes each", "Start game"] {
        window.tap(control);
    }
    let game = window.crossword();
    let names: Vec<_> = game.setup().seats().iter().map(|seat| seat.name.as_str()).collect();
    assert_eq!(names, ["You", "Computer (club)", "Cy"]);
    assert_eq!(game.view().rules.clock.map(|clock| clock.minutes), Some(26));
}

#[test]
fn no_advice_names_a_key_or_a_click() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    for control in ["Rack S", "Picked S", "A1, 3W", "Exchange", "Cancel", "Moves"] {
        window.tap(control);
        for word in ["lick", "type", "Type", "Enter", "Esc", "Space"] {
            assert!(!window.shows(word), "{word} after {control}");
        }
    }
}
