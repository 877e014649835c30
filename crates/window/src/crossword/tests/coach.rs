//! Analysis, setting up, review and practice.

use egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};
use tilery_crossword::Position;

use super::{CAT, EMPTY, on_a_phone, playing};
use crate::testing::{PHONE, Window};

fn coach(way: &str) -> Window {
    let mut window = Window::new(1);
    window.click("Crossword: Coach");
    window.click(way);
    window
}

impl Window {
    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    fn copied_position(&mut self) -> String {
        self.harness.get_by_label("Copy position").click_accesskit();
        self.harness.step();
        let copied = |command: &OutputCommand| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        };
        self.harness.output().platform_output.commands.iter().find_map(copied).unwrap()
    }
}

#[test]
fn analysis_in_a_game_marks_it_and_shows_and_lays_a_play() {
    let mut window = playing(&["Ann", "club"], EMPTY, "ACEJKST/ 0/0 0");
    window.click("Analysis");
    assert!(!window.is_assisted());
    window.click("Show the best plays");
    window.wait_for("8D JACKETS 106");
    assert!(window.is_assisted());

    window.harness.hover_at(window.spot("8D JACKETS 106"));
    window.settle();
    assert!(window.shows("D8, shown with J"));
    window.click_first("8D JACKETS 106");
    assert!(window.shows("D8, new tile J") && window.shows("Play 106"));
}

#[test]
fn a_play_of_ones_own_joins_a_simulation() {
    let mut window = coach("Set up a position");
    window.paste(&format!("{CAT} DEGINOU/ 0/10 0"));
    window.click("Analyse");
    window.fill("Your play: 8H WORD", "i8 tz");
    window.press(Key::Enter);
    assert!(window.shows("The rack has no Z"));
    window.fill("Your play: 8H WORD", "i8 to");
    window.press(Key::Enter);
    window.wait_for("• I8 (T)O 3 DEGINU");

    window.click("Simulate");
    window.wait_for("± holds 19 times in 20");
}

#[test]
fn a_simulation_can_be_stopped() {
    /// One that ends by itself has at least this many samples.
    const FINISHED: u32 = 10_000;
    let samples = |window: &Window| {
        let status = window.harness.query_by_label_contains(" samples; ")?;
        let status = status.accesskit_node();
        let text = status.label().or(status.value())?;
        Some(text.split(' ').next()?.replace(',', "").parse::<u32>().unwrap())
    };
    // The search races the second click, and on many cores it may now and then win.
    let is_stopped = |_| {
        let mut window = coach("Set up a position");
        window.paste(&format!("{CAT} DEGINOU/ 0/10 0"));
        window.click("Analyse");
        window.wait_until(|window| {
            !window.harness.get_by_label("Simulate").accesskit_node().is_disabled()
        });
        let button = window.spot("Simulate");
        window.click_at(button);
        let has_started = window.shows("Stop");
        window.click_at(button);
        has_started && !window.shows("Stop") && samples(&window).is_none_or(|n| n < FINISHED)
    };
    assert!((0..20).any(is_stopped));
}

#[test]
fn an_endgame_shows_its_best_line_and_that_it_is_proven() {
    let tiles = tilery_tiles::TileSet::parse("few", "A 1 1\nC 1 3\nT 1 1\nS 1 1\nV 1 4\n").unwrap();
    let cgp = format!("{CAT} S/ 0/10 0 lex english;");
    let position = Position::from_cgp(&cgp, Some(&tiles)).unwrap();
    let mut window = Window::opened(1, |shell| {
        super::super::coach::PositionScreen::open(shell, position);
    });
    window.press(Key::Enter);
    window.wait_for("Proven: the best line wins by 4");
}

#[test]
fn the_last_draws_are_named_and_tiles_that_are_set_up_are_known() {
    let tiles =
        tilery_tiles::TileSet::parse("few", "A 1 1\nC 1 3\nT 1 1\nS 1 1\nV 14 4\n").unwrap();
    let cgp = format!("{CAT} VVVVVVV/VV 0/0 0 lex english;");
    let position = Position::from_cgp(&cgp, Some(&tiles)).unwrap();
    let mut window = Window::opened(1, |shell| {
        super::super::coach::PositionScreen::open(shell, position);
    });
    window.press(Key::Enter);
    window.wait_for("The next player is known to hold VV.");
    window.wait_for("H7 V(A)V 9");
    window.click("Simulate");
    window.wait_for("H7 V(A)V wins with S in the bag, and loses with V.");
}

#[test]
fn a_review_opens_on_its_costliest_turn_and_leaves_a_player_who_moves_on() {
    let mut window = coach("A GCG file…");
    window.pick_file("game.gcg", ">Ann: ACTVVWW 8G CAT +10 10\n>Ben: AEINRST J8 SI +8 8\n");
    window.wait_for("Turn 2 · Ben · Missed bingo");
    window.press(Key::ArrowLeft);
    window.wait_for("Practise the missed plays");
    assert!(window.shows("Played 8G CAT"));
}

#[test]
fn a_position_is_typed_explained_and_copied() {
    let mut window = coach("Set up a position");
    window.type_text("z?az");
    assert!(window.shows("The board and racks have 2 of Z, and the tile set has only 1"));
    window.press(Key::Backspace);
    window.click_first("A1,");
    window.type_text("e");
    assert!(window.shows("The tile on A1 is cut off from the rest"));
    window.press(Key::Enter);
    window.click("Erase");
    window.fill("On turn: rack", "qi?");
    window.fill("Opponent: score", "20");
    assert_eq!(window.copied_position(), format!("{} QI?/ 0/20 0", CAT.replace("6CAT6", "7Za6")));

    window.fill("Paste a position as CGP", "15/15 A/ 0/0 0");
    window.press(Key::Enter);
    assert!(window.shows("The board has 2 rows, not 15"));
}

#[test]
fn a_position_that_was_set_up_is_there_after_a_restart() {
    let mut window = coach("Set up a position");
    let cgp = format!("{CAT} DEGINOU/ 0/10 0");
    window.paste(&cgp);
    let mut window = window.restart();
    window.click("Crossword: Coach");
    window.click("Set up a position");
    assert_eq!(window.copied_position(), cgp);
}

#[test]
fn a_file_is_reviewed_and_the_chart_leads_to_a_turn() {
    let mut window = coach("A GCG file…");
    window.pick_file("game.gcg", ">Ann: ACEJKST 8G CAT +10 10\n>Ben: OP I8 .OP +6 6\n");
    window.wait_for("Turn 1 · Ann · Missed bingo");
    assert!(window.shows("D8, shown with J"));
    window.click_first("Chart, turn 2");
    assert!(window.shows("The rack is not known, so the turn is not judged."));

    window.click("Web page");
    let page = window.shell().services.files.data_folder().join("review.html");
    window.fill("Path of the file", &page.display().to_string());
    window.press(Key::Enter);
    assert!(std::fs::read_to_string(page).unwrap().contains("8D JACKETS"));
}

#[test]
fn a_missed_play_comes_back_until_it_is_solved() {
    let mut window = playing(&["Ann", "beginner"], EMPTY, "ACEJKST/ 0/0 0");
    window.enter("cat");
    window.wait_for_computer();
    window.click("Resign");
    window.click("Give up");
    window.click("Review");
    window.wait_for("Missed bingo");

    let practise = |window: Window| {
        let mut window = window.restart();
        window.click("Crossword: Coach");
        window.click("Practise");
        window
    };
    let mut window = practise(window);
    window.wait_for("Ann played 8H CAT for 10 here.");
    window.enter("jacket");
    window.wait_for("the best play is worth");
    window.click("Answer");
    assert!(window.shows("8D JACKETS scores 106."));

    let mut window = practise(window);
    window.click_first("D8,");
    window.enter("jackets");
    window.wait_for("0 waiting · 1 solved");
    window.press(Key::Enter);
    assert!(window.shows("No missed plays are waiting"));
}

#[test]
fn new_puzzles_come_with_hints() {
    let mut window = coach("Practise");
    window.wait_for("Find the bingo");
    window.click("Hint");
    assert!(window.shows("with 7 tiles."));
    window.click("Endgames");
    window.wait_for("Win the endgame");
    window.click("Answer");
    window.wait_for("The best line wins by");
}

#[test]
fn a_game_is_reviewed_and_its_missed_play_is_solved_by_touch() {
    let mut window = on_a_phone(&["Ann", "beginner"], EMPTY, "ACEJKST/ 0/0 0");
    window.lay_by_touch("A", "H8");
    window.lay_by_touch("T", "I8");
    window.tap("Play 4");
    window.wait_for_computer();
    for control in ["More…", "Resign", "Give up", "Review"] {
        window.tap(control);
    }
    window.wait_for("Missed bingo");
    window.tap_first("Turn 1 · Ann");
    assert!(window.shows("D8, shown with J"));
    window.tap_first("Played 8H AT");
    assert!(window.shows("H8, shown with A") && window.shows("D8, 2L"));

    window.tap("Back to Lists");
    window.wait_for("Practise the missed plays ›");
    window.tap("Practise the missed plays ›");
    window.tap_first("D8,");
    for tile in "JACKETS".chars() {
        window.tap(&format!("Rack {tile}"));
    }
    window.tap("Play 106");
    window.wait_for("0 waiting · 1 solved");
}

#[test]
fn a_position_waits_for_a_wider_window() {
    let mut window = coach("Set up a position");
    window.type_text("cat");
    window.resize(PHONE);
    assert!(window.shows("This needs more room"));
    window.resize(egui::vec2(1280.0, 600.0));
    assert!(window.shows("H8, tile C"));
    window.resize(PHONE);
    window.tap("Go back");
    assert!(window.shows("Practise"));
}
