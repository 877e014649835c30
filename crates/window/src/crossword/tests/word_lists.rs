//! Which word list judges a record, a position or a puzzle.

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};
use jiff::Timestamp;
use tilery_crossword::Game;
use tilery_lexicon::Import;
use tilery_tiles::TileSet;

use super::{CAT, EMPTY, position, setup};
use crate::testing::Window;

/// CAT is not in the list Club, and ZAT is in no other.
const RECORD: &str = ">Ann: ACTZVVW 8G CAT +10 10\n";

impl Window {
    fn import_list(&self, name: &str, words: &str, tiles: &TileSet) {
        let import = Import::read(name, words, tiles, |_| {}).unwrap();
        self.saved().save_word_list_with_tiles(&import.lexicon, tiles, &[]).unwrap();
    }

    fn word_list(&self) -> String {
        self.harness.get_by_label("Word list").accesskit_node().value().unwrap_or_default()
    }

    fn pick_list(&mut self, name: &str) {
        self.click("Word list");
        self.click(name);
    }
}

/// At the coach, after a game with the imported list Club.
fn after_a_game_with_club() -> Window {
    let mut window = Window::new(1);
    window.import_list("Club", "zat\ndog\n", &TileSet::english());
    window.import_list("Tres", "ocho\n", &TileSet::built_in("spanish").unwrap());
    let game = Game::new(setup(&["Ann"], &position(EMPTY, "A 0 0 lex Club;"))).unwrap();
    window.saved().start_crossword_game(game, Timestamp::now()).unwrap();
    window.click("Crossword: Coach");
    window
}

#[test]
fn a_position_starts_with_the_list_last_played_with_and_takes_another() {
    let mut window = after_a_game_with_club();
    window.click("Set up a position");
    window.type_text("cat");
    assert_eq!(window.word_list(), "Club");
    assert!(window.shows("Not in the word list, but allowed: CAT"));
    window.pick_list("English");
    assert!(!window.shows("Not in the word list"));
    window.click("Analyse");
    assert_eq!(window.word_list(), "English");

    let mut window = window.restart();
    window.click("Crossword: Coach");
    window.click("Practise");
    assert_eq!(window.word_list(), "English");
}

#[test]
fn a_list_brings_its_tiles_to_a_position_unless_the_board_has_others() {
    let mut window = after_a_game_with_club();
    window.click("Set up a position");
    window.type_text("wok");
    window.pick_list("Tres");
    assert!(window.shows("Tres is for the spanish tiles") && window.word_list() == "Club");
    window.click("Clear board");
    window.pick_list("Tres");
    assert!(window.shows("Lay CH") && window.word_list() == "Tres");
}

#[test]
fn a_recorded_game_keeps_its_list_for_the_review() {
    let mut window = after_a_game_with_club();
    window.click("Record a game");
    assert_eq!(window.word_list(), "Club");
    window.click("Start the sheet");
    window.fill("Rack", "actzvvw");
    window.fill("8H WORD or -ABC", "8G CAT");
    window.press(Key::Enter);
    let sheet = |window: &Window| window.saved().crossword_sheets().unwrap().remove(0);
    assert_eq!(sheet(&window).record().start.words.as_deref(), Some("Club"));
    window.click("Review");
    window.wait_for("CAT is not in the word list");

    window.press(Key::Escape);
    window.pick_list("English");
    assert_eq!(sheet(&window).record().start.words.as_deref(), Some("english"));
}

#[test]
fn a_record_whose_list_is_missing_says_so_and_another_can_judge_it() {
    let mut window = after_a_game_with_club();
    window.click("A GCG file…");
    window.pick_file("game.gcg", &format!("#lexicon CSW24\n{RECORD}"));
    assert!(window.shows("Its own list, CSW24, is not imported, so Club is used."));
    window.wait_for("CAT is not in the word list");
    window.pick_list("English");
    window.wait_for("WIN CHANCE");
    assert!(!window.shows("not in the word list"));

    window.click("Import…");
    window.import_list("CSW24", "cat\n", &TileSet::english());
    window.press(Key::Escape);
    assert!(window.word_list() == "CSW24" && !window.shows("is not imported"));
}

#[test]
fn a_record_is_not_judged_by_the_last_list_if_that_is_for_other_tiles() {
    let mut window = after_a_game_with_club();
    window.click("Set up a position");
    window.pick_list("Tres");
    window.press(Key::Escape);
    window.click("A GCG file…");
    window.pick_file("game.gcg", RECORD);
    assert_eq!(window.word_list(), "English");
}

#[test]
fn puzzles_come_from_the_list_that_is_chosen() {
    let mut window = after_a_game_with_club();
    window.click("Practise");
    assert_eq!(window.word_list(), "Club");
    window.wait_for("No puzzle was found");
    window.pick_list("English");
    window.wait_for("Find the bingo");
}

#[test]
fn what_a_reader_could_not_use_is_shown() {
    let mut window = after_a_game_with_club();
    window.click("A GCG file…");
    window.pick_file("game.gcg", &format!("#board-layout Hexagon\n{RECORD}"));
    assert!(window.shows("Line 1: Tilery lacks the board \"Hexagon\""));
    window.click("Close");
    window.press(Key::Escape);

    window.click("Set up a position");
    window.harness.event(Event::Paste(format!("{CAT} DOG/ 0/0 0 lex NWL23; bdn Hexagon;")));
    window.settle();
    assert!(window.shows("Hexagon") && window.shows("no word list called NWL23"));
}
