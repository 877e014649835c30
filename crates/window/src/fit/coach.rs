//! The coach: a position, a record from a file, practice and the recorder.

use egui::Event;

use super::crossword::EMPTY_BOARD;
use super::{Inspector, LONG_NAME, Tour};
use crate::testing::Window;
use crate::widgets::layout::SMALLEST_NARROW;

pub const TOURS: &[Tour] = &[position, record_from_a_file, practice, recorder];

fn at_the_coach(inspector: &mut Inspector) -> Window {
    let mut window = Window::new(1);
    inspector.follow(&mut window, &["Crossword: Coach"]);
    window
}

fn position(inspector: &mut Inspector) {
    let window = &mut at_the_coach(inspector);
    inspector.follow(window, &["Set up a position"]);
    let foreign = format!("{EMPTY_BOARD} DEGINOU/ 0/0 0 lex NWL23; bdn Hexagon;");
    window.harness.event(Event::Paste(foreign));
    window.settle();
    inspector.look(window);
    inspector.follow(window, &["Close"]);
}

fn record_from_a_file(inspector: &mut Inspector) {
    let window = &mut at_the_coach(inspector);
    inspector.follow(window, &["A GCG file…"]);
    let foreign = "#lexicon CSW24\n#board-layout Hexagon\n>Ann: ACEJKST 8G CAT +12 12\n";
    window.pick_file("game.gcg", foreign);
    inspector.look(window);
    window.click("Close");
    window.wait_for("WIN CHANCE");
    inspector.look(window);
    inspector.follow(window, &["Note…", "Cancel", "Moves", "Event…", "Cancel", "Analysis"]);
    window.wait_for("Simulation options");
    inspector.follow(window, &["Simulation options", "Start"]);
    window.wait_for("replies average");
    inspector.look(window);
    window.click("Try a variation");
    window.wait_for("Play the best");
    inspector.follow(window, &["Play the best"]);
}

fn practice(inspector: &mut Inspector) {
    let window = &mut at_the_coach(inspector);
    window.click("Practise");
    window.wait_for("Find the bingo");
    inspector.look(window);
    inspector.follow(window, &["Hint", "Answer"]);
    window.resize(SMALLEST_NARROW);
    inspector.follow_by_touch(window, &["Details"]);
    window.tap("Endgames");
    window.wait_until(|window| !window.shows("Finding a puzzle"));
    inspector.look(window);
    inspector.follow_by_touch(window, &["Hint", "Answer"]);
}

fn recorder(inspector: &mut Inspector) {
    let window = &mut at_the_coach(inspector);
    inspector.follow(window, &["Record a game", "Add a player", "Add a player"]);
    window.fill("Player 1", LONG_NAME);
    inspector.look(window);
    inspector.follow(window, &["Start the sheet"]);
    window.click("8H WORD or -ABC");
    window.enter("8B JACKETS");
    inspector.follow(window, &["Challenge…", "It stood, and the challenger lost the turn"]);
    inspector.follow(window, &["Overtime…", "Cancel", "End game…", "Cancel"]);
    inspector.follow(window, &["Back to Back", "Recorded games"]);
}
