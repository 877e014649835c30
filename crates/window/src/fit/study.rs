//! Study, the word judge and progress.

use super::{Inspector, LONG_LIST_NAME, LONG_NAME, Tour};
use crate::crossword::tests::progress::write_history;
use crate::testing::Window;

pub const TOURS: &[Tour] = &[lists_and_quizzes, judge, progress];

fn at(place: &str, inspector: &mut Inspector) -> Window {
    let mut window = Window::new(1);
    window.click("Crossword: Coach");
    inspector.follow(&mut window, &[place]);
    window
}

fn lists_and_quizzes(inspector: &mut Inspector) {
    let window = &mut at("Study words", inspector);
    inspector.follow(window, &["Hook quiz", "Answer", "Back to Back", "Search"]);
    window.fill("Length", "15");
    window.fill("Up to place", "1");
    inspector.follow(window, &["Anagram quiz", "Answer", "Next card", "Done", "Save as a list…"]);
    window.fill("Name of the list", LONG_LIST_NAME);
    inspector.follow(window, &["Save", "Cards"]);
    window.click_first(&format!("{LONG_LIST_NAME} 15"));
    inspector.follow(window, &["Delete"]);
}

fn judge(inspector: &mut Inspector) {
    let window = &mut at("Word judge", inspector);
    window.fill("All its words", "oxyphenbutazone qi za xu jo ka ef ax");
    inspector.follow(window, &["Judge"]);
}

fn progress(inspector: &mut Inspector) {
    let window = &mut at("See your progress", inspector);
    let folder = write_history(window, &LONG_NAME.replace(' ', "_"));
    window.click("Import a folder…");
    window.enter(&folder);
    window.wait_for("Which player are you?");
    for control in ["Which player you are", "ann · 3 games"] {
        window.click(control);
    }
    inspector.look(window);
    window.click("Done");
    window.wait_for("2 games, 0 won");
    inspector.follow(
        window,
        &[
            "Spread",
            "Other names",
            "Close",
            "Study words",
            "Study due cards",
            "Answer",
            "Next card",
            "No",
        ],
    );
}
