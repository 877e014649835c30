//! One turn at the board.

use egui::Key;
use tilery_crossword::Position;
use tilery_tiles::TileSet;

use super::{CAT, EMPTY, playing, playing_from};

#[test]
fn typing_skips_old_tiles_and_backspace_takes_back() {
    let mut window = playing(&["Ann"], CAT, "SSVVWWU 0 0");
    window.click_first("F8,");
    window.type_text("sv");
    assert!(window.shows("J8, new tile V") && window.shows("SCATV is not in the word list"));
    window.press(Key::Enter);
    assert!(window.crossword().events().is_empty());

    window.press(Key::Backspace);
    window.type_text("z");
    assert!(window.shows("The rack has no Z"));
    window.type_text("s");
    assert!(window.shows("SCATS 7"));
    window.press(Key::Enter);
    assert_eq!(window.crossword().scores(), [7]);
}

#[test]
fn a_second_click_turns_the_arrow_and_hovering_explains_the_sum() {
    let mut window = playing(&["Ann"], CAT, "SOVVWWU 0 0");
    window.click_first("J8,");
    window.click_first("J8,");
    window.type_text("sow");
    assert!(window.shows("SOW 14  +  CATS 6") && window.shows("Play 20"));

    window.harness.hover_at(window.spot("J10, new tile"));
    window.harness.run_steps(8);
    for part in
        ["The tile laid here counts 3 times", "S 1 + O 1 + W 4×3", "C 3 + A 1 + T 1 + S 1", "Total"]
    {
        assert!(window.shows(part), "{part}");
    }
}

#[test]
fn a_blank_scores_before_it_has_a_letter_and_comes_back_without_one() {
    let mut window = playing(&["Ann"], EMPTY, "C?TVVWW 0 0");
    for (tile, square) in [("Rack C", "G8,"), ("Rack T", "I8,"), ("Rack blank", "H8,")] {
        window.drag(window.spot(tile), window.spot(square));
    }
    assert!(window.shows("Which letter is the blank?") && window.shows("C?T 8"));
    window.type_text("a");
    assert!(window.shows("CAT 8") && window.shows("H8, new tile blank as A"));

    window.click_first("H8, new tile");
    window.drag(window.spot("Rack blank"), window.spot("H8,"));
    window.click("Blank as U");
    window.click("Play 8");
    assert!(window.shows("H8, tile blank as U"));
    window.click("Undo");
    assert!(window.shows("Rack blank") && window.shows("H8, 2W"));
}

#[test]
fn tiles_that_were_not_submitted_do_not_survive_a_pass() {
    let mut window = playing(&["Ann"], EMPTY, "AEINRST 0 0");
    window.type_text("at");
    window.click("Pass");
    assert_eq!((window.rack(), window.shows("new tile")), ("AEINRST".to_owned(), false));
}

#[test]
fn the_rack_keeps_the_players_order() {
    let mut window = playing(&["Ann"], EMPTY, "WVUTSRA 0 0");
    window.drag(window.spot("Rack A"), window.spot("Rack W"));
    assert_eq!(window.rack(), "AWVUTSR");
    window.type_text("us");
    window.press(Key::Enter);
    let rack: Vec<char> = window.rack().chars().collect();
    assert_eq!([0, 1, 2, 4, 6].map(|at| rack[at]), ['A', 'W', 'V', 'T', 'R']);

    window.click("Sort");
    let sorted = window.rack();
    assert!(sorted.trim_end_matches('?').as_bytes().is_sorted());
    window.click("Shuffle");
    assert_ne!(window.rack(), sorted);
}

#[test]
fn keys_join_into_a_tile_of_several_letters() {
    for (rest, keys, tiles) in [
        (
            "O[CH]OEEBB 0 0 ld spanish;",
            "ocho",
            &["H8, new tile O", "I8, new tile CH", "J8, new tile O"][..],
        ),
        ("AN[NY]VBBE 0 0 ld catalan;", "anyn", &["I8, new tile NY", "J8, new tile N"]),
        (
            "L[L·L][QU]AVBB 0 0 ld catalan;",
            "l.lqua",
            &["H8, new tile L·L", "I8, new tile QU", "J8, new tile A"],
        ),
    ] {
        let mut window = playing(&["Ann"], EMPTY, rest);
        window.type_text(keys);
        assert!(tiles.iter().all(|tile| window.shows(tile)), "{keys}");
    }
}

#[test]
fn racks_are_hidden_between_people_and_a_challenged_play_leaves_the_screen() {
    let mut window = playing(&["Ann", "Ben"], EMPTY, "ACTVVWW/DOGJKQZ 0/0 0 cr double;");
    assert!(window.rack().is_empty() && window.shows("UNSEEN TILES · 100"));
    window.click("Show tiles");
    window.type_text("tca");
    assert!(!window.shows("not in the word list"), "that is for Ben to judge");
    window.press(Key::Enter);
    assert!(window.rack().is_empty() && window.shows("Ben's turn"));

    window.press(Key::Enter);
    assert_eq!(window.rack(), "DOGJKQZ");
    window.click("Challenge");
    assert!(
        window.shows("H8, 2W")
            && window.shows("86 in the bag")
            && window.shows("Ben challenged TCA")
    );
    window.click("Pass");
    window.click("Show tiles");
    let mut rack = window.rack().into_bytes();
    rack.sort_unstable();
    assert_eq!(rack, b"ACTVVWW");
}

#[test]
fn an_undo_does_not_show_one_person_the_rack_of_another() {
    let mut window = playing(&["Ann", "Ben"], EMPTY, "ACTVVWW/ 0/0 0");
    window.click("Show tiles");
    window.enter("cat");
    window.click("Undo");
    assert!(window.rack().is_empty() && window.shows("Ann's turn"));
}

#[test]
fn an_exchange_puts_back_the_tiles_chosen() {
    let mut window = playing(&["Ann"], EMPTY, "AEQRSVV 0 0");
    window.click("Exchange");
    window.click("Keep Q");
    window.type_text("vv");
    window.click("Exchange 3 tiles");
    assert!(
        window.crossword().record().to_string().contains(" -QVV +0 0")
            && window.shows("exchanged 3")
    );
}

#[test]
fn a_hint_lays_the_best_play_and_undo_goes_back_past_the_reply() {
    let mut window = playing(&["Ann", "club"], EMPTY, "ACEJKST/ 0/0 0");
    for said in
        ["A word for 106 starts on D8, and runs across", "starts on D8 with J", "Hide JACKETS"]
    {
        window.click("Hint");
        assert!(window.shows(said), "{said}");
    }
    window.click("Play 106");
    window.wait_for_computer();
    assert_eq!(window.crossword().events().len(), 2);
    window.click("Undo");
    assert!(window.crossword().events().is_empty() && window.shows("No moves yet"));
}

#[test]
fn leaving_stops_the_computer_and_it_moves_on_return() {
    let mut window = playing(&["champion", "Ann"], CAT, "EIQRSUW/ 0/0 0");
    assert!(window.shows("is thinking"));
    window.press(Key::Escape);
    window.harness.run_steps(20);
    assert!(window.crossword().events().is_empty());
    window.click_first("Crossword: Continue");
    window.wait_for_computer();
    assert_eq!(window.crossword().on_turn(), 1);
}

#[test]
fn turkish_tiles_tell_the_dotted_i_from_the_dotless_one() {
    let tiles = TileSet::parse("turkish", "B 2 3\nI 4 2\nİ 7 1\nK 7 1\nR 6 1\n? 2").unwrap();
    let start = Position::from_cgp(&format!("{EMPTY} KİRRB? 0 0"), Some(&tiles)).unwrap();
    let mut window = playing_from(&["Ann"], &start);
    window.click_first("H8,");
    window.type_text("iı");
    assert!(window.shows("H8, new tile İ") && window.shows("I8, new tile blank as I"));

    let written = format!("{}/7Kıi5/{} B 0 0", ["15"; 7].join("/"), ["15"; 7].join("/"));
    let blanks = Position::from_cgp(&written, Some(&tiles)).unwrap();
    assert!(blanks.to_string().contains("7Kıi5"), "{blanks}");
}

#[test]
fn a_refusal_offers_to_add_the_word() {
    let mut window = playing(&["Ann"], EMPTY, "ILORSTY 0 0");
    window.click("Twos");
    assert!(window.shows("AA"));
    window.enter("tilory");
    window.click("Add to my words and play");
    assert_eq!(window.crossword().events().len(), 1);
}
