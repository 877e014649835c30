//! What happens to a game without the player: computers, clocks, and other copies of the program.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use egui::Key;
use jiff::Timestamp;
use tilery_crossword::{Clock, Ending, Game};
use tilery_session::platform::{Request, Runner, Running, Wake};
use tilery_session::{EngineCache, Options, Services};
use tilery_store::Store;

use super::{CAT, EMPTY, playing, playing_from, position, setup};
use crate::Screen;
use crate::crossword::PlayScreen;
use crate::testing::Window;

/// Replaces the window's data with a database that `fill` has written.
fn import(window: &Window, fill: impl FnOnce(&Store)) {
    let folder = tempfile::tempdir().unwrap();
    let (other, file) =
        (Store::open(&folder.path().join("data")).unwrap(), folder.path().join("all"));
    fill(&other);
    other.export(&file).unwrap();
    window.saved().import(&file).unwrap();
}

/// Advances `screen` without drawing it, as in a minimised window, until the game is as wanted.
fn advance_unseen(window: &mut Window, mut screen: PlayScreen, is_done: fn(&Game) -> bool) {
    for _ in 0..6000 {
        screen.advance(window.shell());
        if is_done(&window.crossword()) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the game never comes to that");
}

#[test]
fn computers_move_while_nothing_is_drawn() {
    let mut window = Window::new(1);
    let setup = setup(&["club", "casual", "Ann"], &position(CAT, "// 0/0/0 0"));
    let screen = PlayScreen::new(window.shell().services.crossword.start(setup).unwrap());
    advance_unseen(&mut window, screen, |game| game.on_turn() == 2);
    assert_eq!(window.crossword().events().len(), 2);
}

#[test]
fn time_is_up_while_nothing_is_drawn() {
    let (mut window, mut start) = (Window::new(1), position(CAT, "/ 0/0 0"));
    start.rules.clock.insert(Clock::new(1)).overtime_limit = Some(0);
    start.hands[0].millis_left = Some(-990);
    let session = window.shell().services.crossword.start(setup(&["Ann", "club"], &start)).unwrap();
    advance_unseen(&mut window, PlayScreen::new(session), Game::is_over);
    assert_eq!(window.crossword().ending(), Some(Ending::OutOfTime(0)));
}

#[test]
fn a_clock_stands_while_the_screen_is_handed_over() {
    let mut start = position(CAT, "/ 0/0 0");
    start.rules.clock = Some(Clock::new(25));
    let mut window = playing_from(&["Ann", "Ben"], &start);
    let time_on_leaving = |window: &mut Window| {
        std::thread::sleep(Duration::from_millis(5));
        window.press(Key::Escape);
        let store = window.saved();
        store.crossword_game(store.latest_crossword_game().unwrap().unwrap()).unwrap().turn_time()
    };
    assert_eq!(time_on_leaving(&mut window), Duration::ZERO);
    window.click_first("Crossword: Continue");
    window.click("Show tiles");
    assert!(time_on_leaving(&mut window) > Duration::ZERO);
}

/// Garbles a request for a computer's move, while its flag is up.
struct SpoilsFirstSearch(Rc<dyn Runner>, Cell<bool>);

impl Runner for SpoilsFirstSearch {
    fn start(&self, mut request: Request) -> Box<dyn Running> {
        if request.task == "choose a move" && self.1.take() {
            request.json.clear();
        }
        self.0.start(request)
    }

    fn wake_with(&self, wake: Wake) {
        self.0.wake_with(wake);
    }

    fn threads(&self) -> usize {
        self.0.threads()
    }
}

#[test]
fn a_search_that_dies_is_reported_and_no_move_is_made_up() {
    let mut window = Window::opened(1, |shell| {
        let setup = setup(&["club", "Ann"], &position(CAT, "/ 0/0 0"));
        let engines = EngineCache::default();
        let mut platform =
            tilery_desktop::platform(shell.services.files.data_folder(), 1, engines.clone());
        platform.runner = Rc::new(SpoilsFirstSearch(platform.runner, Cell::new(true)));
        let session =
            Services::new(platform, engines, Options::default()).crossword.start(setup).unwrap();
        shell.open(PlayScreen::new(session));
    });
    window.wait_for("Computer (club) could not move, because its search failed");
    window.click("Pass");
    assert!(window.crossword().events().is_empty());

    window.click("Try again");
    window.wait_for("Ann's turn");
    assert!(window.crossword().entries()[0].play().is_some());
}

#[test]
fn an_imported_game_with_other_seats_and_tiles_takes_the_screen() {
    let mut window = playing(&["Ann", "club"], EMPTY, "ACTVVWW/ 0/0 0");
    window.type_text("cat");
    import(&window, |other| {
        let start = position(EMPTY, "[CH]OÑZAAB/// 0/0/0/0 0 ld spanish;");
        let game = Game::new(setup(&["Eva", "Luis", "Sol", "Mar"], &start)).unwrap();
        other.start_crossword_game(game, Timestamp::now()).unwrap();
    });
    window.press(Key::Enter);
    assert!(window.shows("The game has changed") && window.shows("Eva's turn"));
    assert!(window.rack().is_empty() && window.crossword().events().is_empty());

    window.click("Show tiles");
    assert!(window.shows("Rack CH") && !window.shows("Rack V"));
    window.click("Pass");
    assert_eq!(window.crossword().on_turn(), 1);
}

#[test]
fn a_game_that_is_gone_is_left_with_a_word() {
    for ask in ["Pass", "Hint"] {
        let mut window = playing(&["Ann", "club"], CAT, "/ 0/0 0");
        import(&window, |_| {});
        window.click(ask);
        assert!(window.shows("The game has changed") && window.shows("there is no game 1"));
        assert!(window.shows("Crossword: New game"));
    }
}

#[test]
fn leaving_admits_what_is_not_saved() {
    for ways in [
        &["Crossword: New game", "Start game"][..],
        &["Crossword: Coach", "Record a game", "Start the sheet"],
    ] {
        // With a folder in its place, the lock that every start takes can't be written.
        let mut window = Window::new(1).restart_after(|folder| {
            let lock = folder.join("tilery.lock");
            std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
        });
        ways.iter().for_each(|way| window.click(way));
        window.click("Pass");
        window.click_first("Back to");
        assert!(window.shows("latest turns are not saved"), "{ways:?}");
    }
}

#[test]
fn an_undo_after_a_reply_marks_the_game_and_a_tournament_asks_first() {
    let mut start = position(EMPTY, "ACTVVWW/ 0/0 0");
    start.rules.style = tilery_crossword::Style::Tournament;
    let mut window = playing_from(&["Ann", "club"], &start);
    window.enter("cat");
    window.wait_for_computer();
    window.click("Undo");
    window.click("Cancel");
    assert!(!window.is_assisted() && window.crossword().events().len() == 2);

    window.click("Undo");
    window.click("Take it back");
    assert!(window.is_assisted() && window.crossword().events().is_empty());
    assert!(window.shows("marks the game as played with help"));
}
