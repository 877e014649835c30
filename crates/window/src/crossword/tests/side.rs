//! The column beside the board: the move list, the scores and the unseen tiles.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{CAT, EMPTY, playing};
use crate::testing::Window;

/// Ann has played CAT, and then HO under its end.
fn after_two_plays(rest: &str) -> Window {
    let mut window = playing(&["Ann"], EMPTY, rest);
    window.click_first("G8,");
    window.enter("cat");
    window.click_first("H9,");
    window.enter("ho");
    window
}

#[test]
fn the_move_list_has_running_totals_and_shows_a_play_on_the_board() {
    let mut window = after_two_plays("ACTHOVV 0 0");
    assert!(window.shows("Ann 8G CAT +10 10") && window.shows("Ann 9H HO +14 24"));
    window.harness.hover_at(window.spot("Ann 8G CAT"));
    window.settle();
    assert!(window.shows("G8, shown with C") && window.shows("H9, tile H"));
}

#[test]
fn every_word_of_a_play_can_be_looked_up() {
    let mut window = playing(&["Ann"], CAT, "HOVVWWU 0 0");
    let meanings = [("HO", "a call"), ("AH", "a sigh"), ("TO", "towards")];
    let meanings = meanings.map(|(word, meaning)| (word.to_owned(), meaning.to_owned()));
    window
        .saved()
        .save_word_list(&tilery_lexicon::Lexicon::english(), "english", &meanings)
        .unwrap();
    window.click_first("H9,");
    window.enter("ho");
    window.click_first("Ann 9H HO");
    assert!(window.shows("a call"));
    window.click("Look up TO");
    assert!(window.shows("towards") && window.shows("Look up AH"));
}

#[test]
fn a_play_that_can_be_challenged_is_not_looked_up() {
    let mut window = playing(&["Ann", "Ben"], CAT, "HOVVWWU/ 0/0 0 cr double;");
    window.click("Show tiles");
    window.click_first("H9,");
    window.enter("ho");
    window.click_first("Ann 9H HO");
    assert!(window.shows("can still be challenged") && !window.shows("Look up"));
    window.click("Show tiles");
    window.click("Pass");
    window.click_first("Ann 9H HO");
    assert!(window.shows("Look up AH"));
}

#[test]
fn a_blank_l_is_told_from_a_capital_i() {
    let mut window = playing(&["Ann"], EMPTY, "FI?LVVW 0 0");
    window.enter("fi?ll");
    assert!(window.shows("Ann 8H FIℓL"));
    window.click("Resign");
    window.click("Give up");
    assert!(window.shows("Best play: FIℓL"));
    window.click("Review");
    window.wait_for("Played 8H FIℓL");
}

#[test]
fn unseen_tiles_are_counted() {
    let window = playing(&["Ann", "club"], CAT, "IIIQ?VV/ 0/0 0");
    for count in ["6 of I", "8 of A", "12 of E", "1 of ?"] {
        assert!(window.shows(count), "{count}");
    }
    assert!(!window.shows("of Q") && !window.shows("of V"));
}

#[test]
fn three_players_get_equal_room() {
    let window = playing(&["Ann", "Ben", "Cleo"], CAT, "// 111/222/333 0");
    let right = |score| window.harness.get_by_label(score).rect().right();
    assert_eq!([right("111"), right("222")], [right("333"); 2]);
}

#[test]
fn an_export_in_mid_game_has_only_the_racks_in_sight() {
    let mut window = playing(&["Ann", "Ben"], EMPTY, "ACTVVWW/DGJKOQZ 0/0 0");
    window.click("Show tiles");
    window.enter("cat");
    let covered = window.exported();
    assert!(covered.contains("8H CAT") && !covered.contains("VV") && !covered.contains("JK"));
    window.click("Show tiles");
    let bens = window.exported();
    assert!(bens.contains("DGJKOQZ") && !bens.contains("VV"), "{bens}");

    window.click("Resign");
    window.press(Key::Enter);
    assert!(window.exported().contains("ACTVVWW 8H CAT"));
}

#[test]
fn an_export_does_not_give_away_the_computers_rack() {
    let mut window = playing(&["Ann", "club"], EMPTY, "ACTVVWW/DGJKOQZ 0/0 0");
    let gcg = window.exported();
    assert!(gcg.contains("ACTVVWW") && !gcg.contains("JK"), "{gcg}");
}
