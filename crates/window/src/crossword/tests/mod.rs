//! Crossword through the whole window.

mod annotating;
mod changes;
mod coach;
mod laying;
pub mod progress;
mod recorder;
mod screens;
mod sharing;
mod side;
mod touch;
mod whole_games;
mod word_lists;
mod zooming;

use egui::{Key, Rect, Vec2};
use egui_kittest::kittest::{AccessKitNode, Queryable};
use tilery_crossword::{Game, Level, Position, Seat, Setup};

use super::PlayScreen;
use crate::testing::Window;
use crate::widgets::layout::SMALLEST_NARROW;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
/// `8G CAT`.
const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";

/// A game from a position. `names` are people, or levels of the computer.
fn playing(names: &[&str], board: &str, rest: &str) -> Window {
    playing_from(names, &position(board, rest))
}

/// The same on the smallest phone.
fn on_a_phone(names: &[&str], board: &str, rest: &str) -> Window {
    let mut window = playing(names, board, rest);
    window.resize(SMALLEST_NARROW);
    window
}

fn playing_from(names: &[&str], position: &Position) -> Window {
    Window::opened(1, |shell| {
        let session = shell.services.crossword.start(setup(names, position)).unwrap();
        shell.open(PlayScreen::new(session));
    })
}

fn position(board: &str, rest: &str) -> Position {
    Position::from_cgp(&format!("{board} {rest}"), None).unwrap()
}

fn setup(names: &[&str], position: &Position) -> Setup {
    let seat = |name: &&str| name.parse::<Level>().map_or(Seat::person(name), Seat::computer);
    Setup::new(names.iter().map(seat).collect(), Some(0), position, 1).unwrap()
}

impl Window {
    /// The game of Crossword that was begun last, as it is on the disk.
    fn crossword(&self) -> Game {
        let store = self.saved();
        let latest = store.crossword_games().unwrap().iter().map(|game| game.id).max().unwrap();
        store.crossword_game(latest).unwrap().game().clone()
    }

    fn is_assisted(&self) -> bool {
        self.saved().crossword_games().unwrap()[0].assisted
    }

    /// Exports the game on the screen, and gives the file's text.
    fn exported(&mut self) -> String {
        let file = self.shell().services.files.data_folder().join("exported.gcg");
        self.click("Export");
        self.fill("Path of the file", &file.display().to_string());
        self.press(Key::Enter);
        if self.shows("For other programs") {
            self.click("Close");
        }
        let text = std::fs::read_to_string(&file).unwrap();
        std::fs::remove_file(file).unwrap();
        text
    }

    fn rack(&self) -> String {
        let tiles = self.harness.query_all_by_label_contains("Rack ");
        let name =
            |node: egui_kittest::Node| egui_kittest::kittest::NodeT::accesskit_node(&node).label();
        tiles.filter_map(name).collect::<String>().replace("Rack ", "").replace("blank", "?")
    }

    /// As much of a square as is in view.
    fn square(&self, square: &str) -> Rect {
        let start = format!("{square},");
        let fits = |node: &AccessKitNode| node.label().is_some_and(|it| it.starts_with(&start));
        self.harness.query_all_by(fits).next().unwrap().rect()
    }

    /// Swipes a board that is zoomed in until `square` is in view.
    fn pan_to(&mut self, square: &str) {
        let board = self.square("A1").union(self.square("O15"));
        for _ in 0..10 {
            let part = self.square(square);
            if part.size().min_elem() > 10.0 {
                return;
            }
            // From a corner, where there is no new tile that the finger would take along.
            let away = board.center() - part.center();
            let sign = Vec2::new(away.x.signum(), away.y.signum());
            let from = board.center() - sign * (board.width() / 2.0 - 4.0);
            self.swipe(from, from + away);
        }
        panic!("{square} never comes into view");
    }

    /// Taps a tile of the rack, and then a square.
    fn lay_by_touch(&mut self, tile: &str, square: &str) {
        self.tap_first(&format!("Rack {tile}"));
        self.pan_to(square);
        self.tap_at(self.square(square).center());
    }

    /// Presses Tab until the control called `name` has the focus, then Enter.
    fn tab_to_and_enter(&mut self, name: &str) {
        for _ in 0..100 {
            if self.harness.get_by_label(name).is_focused() {
                return self.press(Key::Enter);
            }
            self.press(Key::Tab);
        }
        panic!("Tab never reaches {name}");
    }

    fn wait_for_computer(&mut self) {
        self.wait_until(|window| !window.shows("is thinking"));
    }

    fn best_move(&mut self) -> tilery_crossword::Move {
        let game = self.crossword();
        let words = self.shell().services.word_lists.open_for_computers().unwrap();
        let engine = self.shell().services.engines.get(&words, game.setup().tiles());
        engine.top_moves(&game.view(), 1).remove(0).mv
    }
}
