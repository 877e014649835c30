//! Progress, and what the background reviews add to the coach.

use super::{EMPTY, playing};
use crate::testing::Window;

pub fn write_history(window: &mut Window, opponent: &str) -> String {
    let folder = window.shell().services.files.data_folder().join("history");
    std::fs::create_dir(&folder).unwrap();
    for (name, other) in [("2026-01-01", "Ben"), ("2026-02-01", opponent), ("again", "Ben")] {
        let gcg = format!(
            ">ann: ACEJKST 8G CAT +10 10\n>{other}: OP I7 O.P +7 7\n>{other}: (Q) +20 27\n"
        );
        std::fs::write(folder.join(name).with_extension("gcg"), gcg).unwrap();
    }
    std::fs::write(folder.join("bad.gcg"), "what?").unwrap();
    folder.display().to_string()
}

#[test]
fn an_imported_history_leads_from_its_largest_loss_to_the_cards_for_it() {
    let mut window = Window::new(1);
    let folder = write_history(&mut window, "Cat");
    for control in ["Crossword: Coach", "See your progress", "Import a folder…"] {
        window.click(control);
    }
    window.enter(&folder);
    window.wait_for("Imported 2 games. Skipped 1 duplicate. 1 file could not be read.");
    assert!(window.shows("bad.gcg: line 1"));
    for control in ["Which player you are", "ann · 3 games", "Done"] {
        window.click(control);
    }
    window.wait_for("2 games, 0 won");
    assert!(
        window.shows("the most goes to word knowledge")
            && window.shows("Chart of rating over time")
    );
    window.click("Study words");
    assert!(window.shows("2 cards are due."));
    window.click("Study due cards");
    assert!(window.shows("From your game of 2026-02-01 against Cat."));
}

#[test]
fn a_game_from_a_position_is_reviewed_as_it_ends_and_kept_apart() {
    let mut window = playing(&["You", "beginner"], EMPTY, "ACEJKST/EINOPRT 10/0 5");
    window.click("Pass");
    window.press(egui::Key::Enter);
    assert!(window.shows("Game over"));
    window.wait_until(|window| window.saved().untallied_crossword_games().unwrap().is_empty());
    for control in ["Back to Menu", "Crossword: Coach", "See your progress"] {
        window.click(control);
    }
    assert!(window.shows("0 games, 0 won") && window.shows("Helped or set-up games (1)"));
}
