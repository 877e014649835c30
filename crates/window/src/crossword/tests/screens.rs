//! The screens around a game.

use egui::Key;
use egui_kittest::kittest::Queryable;
use tilery_crossword::{ChallengeRule, Level, Premium, Square};
use tilery_tiles::Tile;

use super::{CAT, playing};
use crate::testing::Window;

#[test]
fn the_choices_for_a_new_game_are_used_and_remembered() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    window.click("Player 2 is");
    window.click("Computer (expert)");
    window.click("Add a player");
    window.click("Player 3");
    window.type_text("Cleo");
    window.click("First player");
    window.click("Cleo");
    window.click("Tournament");
    window.click("Details…");
    window.click("Challenge rule");
    window.click("5 points");
    window.click("From a file…");
    window.pick_file("board.txt", &format!("Q.......\n{}", "........\n".repeat(7)));
    window.click("Edit…");
    window.click("Raise points of A");
    window.click("Lower count of blanks");
    window.click("Done");
    window.click("Start game");

    let first = window.crossword();
    let (setup, tiles) = (first.setup(), first.setup().tiles());
    assert_eq!(
        (first.seats()[1].level, first.seats()[first.on_turn()].name.as_str()),
        (Some(Level::Expert), "Cleo")
    );
    assert_eq!(
        (setup.rules().challenge, setup.rules().clock.unwrap().minutes),
        (ChallengeRule::FivePoint, 25)
    );
    assert_eq!((tiles.points(Tile::from_index(0)), tiles.count(Tile::Blank)), (2, 1));
    assert_eq!(setup.layout().premium(Square::new(14, 14).unwrap()), Some(Premium::Word(4)));
    assert!(window.shows("25:00"));

    let mut window = window.restart();
    window.click("Crossword: New game");
    window.click("Start game");
    let second = window.crossword();
    assert_eq!(window.saved().crossword_games().unwrap().len(), 2);
    assert_eq!((second.record().start, second.seats()), (first.record().start, first.seats()));
}

#[test]
fn five_for_each_word_is_offered_and_explained() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    window.click("Details…");
    window.click("Challenge rule");
    window.click("5 for each word");
    assert!(window.shows("5 points for each word of the play"));
    window.click("Start game");
    assert_eq!(window.crossword().setup().rules().challenge, ChallengeRule::FivePointPerWord);
}

#[test]
fn escape_closes_a_menu_and_keeps_the_form() {
    for (ways, start) in [
        (&["Crossword: New game"][..], "Start game"),
        (&["Crossword: Coach", "Record a game"], "Start the sheet"),
    ] {
        let mut window = Window::new(1);
        ways.iter().for_each(|way| window.click(way));
        window.click("Tile set");
        assert!(window.shows("Catalan"));
        window.press(Key::Escape);
        assert!(window.shows(start) && !window.shows("Catalan"), "{start}");
    }
}

#[test]
fn escape_straight_after_a_letter_stays_in_the_game() {
    let mut window = playing(&["Ann", "club"], CAT, "/ 0/0 0");
    window.type_and_press("s", Key::Escape);
    assert!(window.shows("Resign"));
    window.press(Key::Escape);
    assert!(window.shows("Crossword: Continue"));
}

#[test]
fn an_export_says_what_other_programs_will_not_read() {
    let mut window = playing(&["Ann", "club"], CAT, "/ 0/0 0");
    let file = window.shell().services.files.data_folder().join("game.gcg");
    window.click("Export");
    window.fill("Path of the file", &file.display().to_string());
    window.press(Key::Enter);
    assert!(file.exists() && window.shows("begins at a set-up position"));
}

#[test]
fn a_resigned_game_is_ranked_listed_and_can_be_deleted() {
    let mut window = playing(&["Ann", "club"], CAT, "/ 50/10 0");
    window.click("Resign");
    window.click("Give up");
    assert!(window.shows("Computer (club) wins") && window.shows("Ann resigned"));
    window.press(Key::Escape);
    window.click("Crossword: Games");
    assert!(window.shows("Ann 50 · Computer (club) 10"));
    window.click("Delete");
    window.click("Delete it");
    assert!(window.shows("No finished games"));
}

#[test]
fn a_record_is_stepped_through_and_played_on() {
    let mut window = Window::new(1);
    window.click("Crossword: Games");
    window.click("Open a record…");
    window.pick_file(
        "club.gcg",
        ">Ann: ACT 8G CAT +12 12\n#note Too cautious.\n>Ben: OPVVWWU I8 .OP +6 6\n>Ann: S 8G ...S +6 18\n",
    );
    assert!(window.shows("H8, 2W") && window.shows("1 WARNING"));
    window.press(Key::End);
    assert!(window.shows("J8, tile S"));
    window.press(Key::ArrowLeft);
    window.click("Previous move");
    assert!(
        window.shows("I9, 2L")
            && window.shows("Too cautious.")
            && window.shows("the board gives +10")
    );

    window.click("Play on");
    window.click("Start");
    assert_eq!(window.rack(), "OPVVWWU");
    window.click_first("J8,");
    window.click_first("I9,");
    window.type_text("o");
    window.press(Key::Enter);
    window.wait_for_computer();
    let totals: Vec<i32> = window.crossword().entries().iter().map(|entry| entry.total).collect();
    assert_eq!((&totals[..2], totals.len()), (&[12, 3][..], 3));
}

#[test]
fn a_broken_record_is_refused_in_the_dialog() {
    let mut window = Window::new(1);
    window.click("Crossword: Games");
    window.click("Open a record…");
    window.pick_file("cut.gcg", ">Ann: ACT 8G CAT +10 10\n>Ben: OP I8");
    assert!(window.shows("line 2: the line ends before its word"));
}

#[test]
fn nothing_repaints_while_a_person_thinks() {
    let mut window = playing(&["Ann", "club"], CAT, "/ 0/0 0");
    window.click_first("J8,");
    assert!(window.harness.try_run().is_ok());
}

#[test]
fn the_slider_has_the_levels_between_the_names_and_match_me_finds_one() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    window.click("Player 2 is");
    window.click("Computer (match me)");
    assert!(window.shows("Follows your results"));
    window
        .harness
        .get_by_role_and_label(egui::accesskit::Role::Slider, "Level of Player 2")
        .focus();
    window.settle();
    window.press(Key::ArrowLeft);
    window.click("Start game");
    let seat = window.crossword().seats()[1].clone();
    assert_eq!((seat.name.as_str(), seat.level), ("Computer (level 8)", Some(Level::Beginner)));
}

#[test]
fn a_click_within_one_frame_moves_the_slider() {
    let mut window = Window::new(1);
    window.click("Crossword: New game");
    let slider = egui::accesskit::Role::Slider;
    let rail = window.harness.get_by_role_and_label(slider, "Level of Player 2").rect();
    let pos = rail.left_center() + egui::vec2(2.0, 0.0);
    window.harness.hover_at(pos);
    window.settle();
    window.harness.input_mut().events.extend([true, false].map(|pressed| {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        egui::Event::PointerButton { pos, button, pressed, modifiers }
    }));
    window.settle();
    window.click("Start game");
    assert_eq!(window.crossword().seats()[1].name, "Computer (level 1)");
}

#[test]
fn a_finished_game_is_exported_with_the_notes_that_were_made_on_it() {
    let mut window = playing(&["Ann", "club"], CAT, "/ 50/10 0");
    for control in ["Resign", "Give up", "Step through", "Event…"] {
        window.click(control);
    }
    window.enter("Spring Open");
    window.press(Key::Escape);
    assert!(window.shows("Ann resigned") && window.exported().contains("#title Spring Open\n"));
}
