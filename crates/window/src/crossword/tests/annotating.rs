//! Notes, corrections, variations and the options of a simulation.

use egui::Key;

use crate::testing::Window;

const GAME: &str = ">Ann: ACEJKST 8G CAT +10 10\n#note As it came\n>Ben: EINOPRT I8 .OP +6 6\n";

fn opened() -> Window {
    let mut window = Window::new(1);
    window.click("Crossword: Games");
    window.click("Open a record…");
    window.pick_file("game.gcg", GAME);
    window
}

#[test]
fn a_file_is_annotated_corrected_and_saved_over_itself() {
    let mut window = opened();
    window.press(Key::End);
    window.click("Note…");
    window.type_text("Missed a bingo");
    window.click("Save");
    window.click("Event…");
    window.type_text("Spring Open");
    window.fill("Round", "3");
    window.press(Key::Enter);

    window.click("Correct");
    window.click_first("Ann 8G CAT");
    window.fill("8H WORD or -ABC", "8G SAT");
    window.click("Change");
    window.click("Back to Back");
    assert!(window.shows("Ann 8G SAT") && window.shows("Missed a bingo"));
    for control in ["Export", "Save", "Save"] {
        window.click(control);
    }
    let saved =
        std::fs::read_to_string(window.shell().services.files.data_folder().join("game.gcg"))
            .unwrap();
    for line in
        ["#title Spring Open\n", "8G SAT +6 6\n#note As it came\n", "#note Missed a bingo\n"]
    {
        assert!(saved.contains(line), "{saved}");
    }
}

#[test]
fn a_variation_is_tried_and_left() {
    let mut window = opened();
    window.click("Analysis");
    window.wait_for("8D JACKETS");
    window.click_first("8D JACKETS");
    window.click("Try a variation");
    assert!(window.shows("Ben's turn, 0 to 106, with EINOPRT."));
    window.wait_for("Play the best");
    window.press(Key::Enter);
    assert!(window.shows("Ann's turn, 106 to "));
    window.press(Key::Escape);
    assert!(window.shows("Ann's turn, 0 to 0, with ACEJKST.") && !window.shows("Variation"));
    assert!(window.saved().crossword_sheets().unwrap().is_empty());
}

#[test]
fn a_simulation_of_chosen_moves_shows_their_spread_and_replies() {
    let mut window = opened();
    window.press(Key::ArrowRight);
    window.click("Analysis");
    window.wait_for("Simulation options");
    assert!(window.shows("• I8 (T)OP"), "the move that was made is in sight, far down as it is");
    for control in ["Simulation options", "None", "Depth", "4 turns"] {
        window.click(control);
    }
    window.click_first("J2 TROPINE for");
    window.click("Start");
    window.wait_for("replies average");
    assert!(window.shows("SPREAD") && window.shows("After J2 TROPINE"));
}
