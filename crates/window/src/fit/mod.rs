//! Lays out every screen and dialog at several window sizes, and looks for text that can't be read
//! whole and for controls too small to touch. The tours that lead to them use long names, and a new
//! screen or dialog needs a place in one.

mod bricks;
mod coach;
mod crossword;
mod faults;
mod frame;
mod inspector;
mod sharing;
mod solo;
mod sources;
mod study;
mod words;

use std::panic::{AssertUnwindSafe, catch_unwind};

use inspector::Inspector;

/// Starts the program, and shows the inspector some of its screens.
type Tour = fn(&mut Inspector);

const LONG_NAME: &str = "Alexandra Montgomery-Fotheringham Smythe";
const LONG_LIST_NAME: &str = "The Thursday club's list of 2031";

#[test]
fn no_screen_has_text_that_is_clipped_or_cut_short() {
    let mut inspector = Inspector::default();
    let tours = [
        frame::TOURS,
        solo::TOURS,
        words::TOURS,
        crossword::TOURS,
        sharing::TOURS,
        coach::TOURS,
        study::TOURS,
        bricks::TOURS,
    ];
    let mut problems = Vec::new();
    for tour in tours.concat() {
        // One that loses its way must not hide what the others find.
        if catch_unwind(AssertUnwindSafe(|| tour(&mut inspector))).is_err() {
            problems.push("a tour broke off, as is told above".to_owned());
        }
    }
    problems.extend(inspector.faults());
    for screen in sources::screens() {
        if !inspector.has_seen_screen(&screen) {
            problems.push(format!("no tour comes to the screen {screen}"));
        }
    }
    for title in sources::dialog_titles() {
        if !inspector.has_seen_text(&title) {
            problems.push(format!("no tour opens the dialog {title:?}"));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}
