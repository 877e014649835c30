//! Crossword: a new game, the board with its dialogs, the end, and a game's record and review.

use std::time::Duration;

use egui::Key;
use jiff::Timestamp;
use tilery_crossword::{Action, ChallengeRule, Clock, Game, Level, Position, Seat, Setup, Style};

use super::{Inspector, LONG_NAME, Tour};
use crate::crossword::open_game;
use crate::testing::Window;
use crate::widgets::layout::SMALLEST_NARROW;

pub const EMPTY_BOARD: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

pub const TOURS: &[Tour] = &[
    hints_and_offers,
    new_game,
    dialogs,
    in_progress,
    finished,
    laying_by_touch,
    pages_of_a_game,
    pages_of_a_record,
];

fn seatings() -> [Vec<Seat>; 2] {
    let champion = || Seat::computer(Level::Champion);
    let second = Seat::person("Bartholomew Featherstonehaugh");
    [
        vec![Seat::person("You"), champion()],
        vec![Seat::person(LONG_NAME), second, champion(), champion()],
    ]
}

fn position(rest: &str) -> Position {
    Position::from_cgp(&format!("{EMPTY_BOARD} {rest}"), None).unwrap()
}

fn save_and_open(window: &mut Window, game: Game) {
    let id = window.saved().start_crossword_game(game, Timestamp::now()).unwrap().id();
    open_game(window.shell(), id);
    window.settle();
}

/// A game with clocks, in which a challenge is lost and at least `turns` are played.
fn game_after(seats: Vec<Seat>, turns: usize) -> Window {
    let (racks, scores) = ("/".repeat(seats.len() - 1), vec!["0"; seats.len()].join("/"));
    let mut start = position(&format!("ACEJKST{racks} {scores} 0"));
    (start.rules.challenge, start.rules.clock) = (ChallengeRule::Double, Some(Clock::new(120)));
    let mut game = Game::new(Setup::new(seats, Some(0), &start, 1).unwrap()).unwrap();
    let mut window = Window::new(1);
    let words = window.shell().services.word_lists.open_for_computers().unwrap();
    let engine = window.shell().services.engines.get(&words, game.setup().tiles());
    while !game.is_over() && (game.events().len() < turns || game.on_turn() > 0) {
        let action = match game.events().len() {
            1 => Action::Challenge,
            _ if game.awaits_acceptance() => Action::Accept,
            _ => engine.top_moves(&game.view(), 1).remove(0).mv.into(),
        };
        game.act(action, Duration::from_secs(9), words.accepted()).unwrap();
    }
    save_and_open(&mut window, game);
    window
}

fn new_game(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    inspector.follow(window, &["Crossword: Games", "Finished", "Recorded", "Players"]);
    window.press(Key::Escape);
    inspector.follow(window, &["Crossword: New game"]);
    window.fill("Player 1", "Alexandra Montgomery");
    inspector.follow(window, &["Player 2 is", "Computer (champion)", "Add a player"]);
    inspector.follow(window, &["Add a player", "Tournament", "Details…"]);
    inspector.follow(window, &["Edit…", "Save as a file…"]);
}

fn dialogs(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    // One more turn without a score would end the game.
    let mut start = position("AC?TVVW/ 300/290 5");
    start.rules.style = Style::Tournament;
    let seats = vec![Seat::person(LONG_NAME), Seat::computer(Level::Beginner)];
    save_and_open(window, Game::new(Setup::new(seats, Some(0), &start, 1).unwrap()).unwrap());
    inspector.follow(window, &["Pass", "Cancel", "Resign", "Cancel", "Exchange", "Cancel"]);
    window.drag(window.spot("Rack blank"), window.spot("H8,"));
    inspector.look(window);
    inspector.follow(window, &["Blank as U", "Recall"]);
    window.enter("vwv");
    inspector.look(window);
    window.click("Recall");
    window.enter("cat");
    window.wait_until(|window| !window.shows("is thinking"));
    inspector.follow(window, &["Undo", "Cancel", "Export"]);
    let file = window.shell().services.files.data_folder().join("game.gcg");
    window.fill("Path of the file", &file.display().to_string());
    window.press(Key::Enter);
    inspector.look(window);
    inspector.follow(window, &["Close", "Resign", "Give up"]);
}

fn in_progress(inspector: &mut Inspector) {
    for seats in seatings() {
        let window = &mut game_after(seats, 3);
        inspector.look(window);
        assert!(window.shows("lost the challenge and the turn"));
        window.press(Key::Enter);
        inspector.follow(window, &["Rules", "Analysis"]);
        window.click("Show the best plays");
        window.wait_for("Equity is");
        window.click("Simulate");
        window.wait_for("± holds");
        inspector.look(window);
        window.press(Key::Escape);
        inspector.look(window);
        inspector.follow(window, &["Crossword: Games", "Delete"]);
    }
}

fn finished(inspector: &mut Inspector) {
    for seats in seatings() {
        let window = &mut game_after(seats, usize::MAX);
        inspector.look(window);
        inspector.follow(window, &["Step through"]);
        step_on(inspector, window, 5);
        inspector.follow(window, &["Play on"]);
        window.press(Key::Escape);
        window.click("Analysis");
        window.wait_for("Equity is");
        inspector.look(window);
        window.click("Review");
        window.wait_for("WIN CHANCE");
        inspector.look(window);
        window.click("All turns");
        step_on(inspector, window, 8);
        window.press(Key::End);
        inspector.look(window);
        window.press(Key::Escape);
        window.press(Key::Escape);
        inspector.follow(window, &["Crossword: Games", "Players"]);
    }
}

fn step_on(inspector: &mut Inspector, window: &mut Window, turns: usize) {
    for _ in 0..turns {
        window.press(Key::ArrowRight);
        inspector.look(window);
    }
}

fn hints_and_offers(inspector: &mut Inspector) {
    let window = &mut Window::opened(1, |shell| {
        let seats = vec![Seat::person(LONG_NAME), Seat::person("Ben")];
        let setup = Setup::new(seats, Some(0), &position("VOZHDEE/ 0/0 0"), 1).unwrap();
        let id = shell.services.crossword.start(setup).unwrap().id();
        open_game(shell, id);
    });
    window.settle();
    inspector.follow(window, &["Show tiles", "Twos", "AA", "Close", "Hint", "Hint", "Hint"]);
    window.click("Recall");
    window.enter("vozhdee");
    inspector.look(window);
}

fn laying_by_touch(inspector: &mut Inspector) {
    let window = &mut Window::new(1);
    let seats = vec![Seat::person(LONG_NAME), Seat::computer(Level::Beginner)];
    let setup = Setup::new(seats, Some(0), &position("ACEJKST/ 0/0 0"), 1).unwrap();
    save_and_open(window, Game::new(setup).unwrap());
    window.resize(SMALLEST_NARROW);
    window.tap_first("H8,");
    inspector.look(window);
    for tile in "JACKETS".chars() {
        window.tap(&format!("Rack {tile}"));
    }
    inspector.look(window);
    inspector.follow_by_touch(window, &["Show the sum", "Close", "Recall"]);
    for _ in 0..3 {
        inspector.follow_by_touch(window, &["More…", "Hint"]);
    }
    inspector.follow_by_touch(window, &["More…", "Twos"]);
}

/// What a narrow window has on pages that cover the board.
fn pages_of_a_game(inspector: &mut Inspector) {
    for seats in seatings() {
        let window = &mut game_after(seats, 3);
        window.press(Key::Enter);
        window.resize(SMALLEST_NARROW);
        inspector.follow_by_touch(window, &["More…", "Moves", "Unseen", "Rules", "Analysis"]);
        window.tap("Show the best plays");
        window.wait_for("Equity is");
        window.tap("Simulate");
        window.wait_for("± holds");
        inspector.look(window);
    }
}

fn pages_of_a_record(inspector: &mut Inspector) {
    for seats in seatings() {
        let window = &mut game_after(seats, usize::MAX);
        window.resize(SMALLEST_NARROW);
        window.tap("Review");
        window.wait_for("WIN CHANCE");
        inspector.look(window);
        inspector.follow_by_touch(window, &["All turns", "Show the board", "First move"]);
        inspector.follow_by_touch(window, &["Next move"; 6]);
        inspector.follow_by_touch(window, &["Back to Lists", "Moves"]);
        window.tap("Analysis");
        window.wait_for("Equity is");
        inspector.look(window);
    }
}
