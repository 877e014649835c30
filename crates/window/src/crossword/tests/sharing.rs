//! Games with players on other devices. With the seed 7, the first player has EKLMNPS.

use std::net::{TcpListener, TcpStream};

use egui::Key;

use super::{EMPTY, playing};
use crate::testing::Window;

fn shared(names: &[&str], on_devices: &[usize]) -> Window {
    let mut window = Window::new(7);
    assert_eq!(window.host_address(), None);
    window.start_shared_game(names, on_devices);
    window
}

#[test]
fn a_code_shows_until_its_seat_is_taken() {
    let mut window = shared(&["Ann", "Ben"], &[1]);
    let secret = window.secret_of(1).unwrap();
    assert!(window.shows("QR code for Ben") && window.shows(&secret) && window.shows("Waiting…"));
    assert!(window.shows("At this screen") && window.secret_of(0).is_none());
    window.join(1);
    assert!(
        !window.shows("QR code for Ben") && !window.shows(&secret) && window.shows("Connected")
    );

    window.click("Options for Ben");
    window.click("Replace the link");
    assert!(window.shows("Waiting…") && !window.shows(&secret) && window.shows("QR code for Ben"));
}

#[test]
fn the_window_plays_against_a_guest_and_never_shows_their_rack() {
    let mut window = shared(&["Ann", "Ben"], &[1]);
    window.click("Start");
    window.enter("ken");
    assert!(window.shows("Ben has not joined yet") && window.shows("Rack S"));
    window.join(1);
    window.guest_sends(1, "/pass");
    assert!(window.shows("Ann's turn") && window.shows("passed"));
    assert_eq!(window.crossword().scores(), [14, 0]);
}

#[test]
fn two_people_here_hand_the_screen_over_around_a_guest() {
    let mut window = shared(&["Ann", "Ben", "Cy"], &[1]);
    window.click("Start");
    window.click("Show tiles");
    window.click("Pass");
    assert!(!window.shows("Show tiles") && !window.shows("Rack "));
    window.press(Key::Enter);
    assert!(!window.shows("Rack "));
    window.guest_sends(1, "/pass");
    window.click("Show tiles");
    assert!(window.shows("Cy's turn") && window.shows("Rack "));
}

#[test]
fn an_undo_asks_the_other_side() {
    let mut window = shared(&["Ann", "Ben"], &[1]);
    window.click("Start");
    window.enter("ken");
    window.click("Undo");
    window.guest_sends(1, "/refuse");
    assert!(window.shows("Ben said no to the undo"));

    window.guest_sends(1, "/undo");
    window.click("Refuse");
    assert_eq!(window.crossword().scores(), [14, 0]);
    window.guest_sends(1, "/undo");
    window.click("Agree");
    assert!(window.crossword().board().is_empty() && window.shows("Rack K"));
}

#[test]
fn with_everyone_on_a_device_the_window_is_a_board_to_the_end_and_the_rematch() {
    let mut window = shared(&["Ann", "Ben"], &[0, 1]);
    window.click("Start");
    window.guest_sends(0, "8H KEN");
    assert!(
        window.shows("Ann played KEN for 14") && !window.shows("Rack") && !window.shows("Pass")
    );
    window.guest_sends(1, "/resign");
    assert!(window.shows("Ann wins") && window.shows("Review"));
    window.click("Rematch");
    assert!(window.shows("QR code for Ann") && window.crossword().on_turn() == 1);
}

#[test]
fn the_host_passes_for_someone_who_has_left_or_takes_their_seat_back() {
    let mut window = shared(&["Ann", "Ben"], &[0, 1]);
    window.click("Options for Ann");
    window.click("Pass their turn");
    window.click("Options for Ben");
    window.click("Bring the seat to this screen");
    window.click("Back to the game");
    assert!(window.secret_of(1).is_none() && window.shows("Ben's turn") && window.shows("Rack "));
}

#[test]
fn a_game_in_progress_is_shared_and_goes_on_behind_the_home_screen() {
    let mut window = playing(&["Ann", "Ben", "expert"], EMPTY, "ACEJKST/ADEINRT/ 0/0/0 0");
    window.click("Show tiles");
    window.enter("cat");
    window.click("Share…");
    assert_eq!(window.host_address(), None);
    window.click("Start sharing");
    window.click("Move Ben to a phone");
    window.click("Back to Menu");
    window.guest_sends(1, "/pass");
    window.wait_until(|window| window.crossword().on_turn() == 0);

    let address = window.host_address().unwrap();
    window.click("Stop sharing");
    assert!(TcpStream::connect(address).is_err() && !window.shows("Stop sharing"));
}

#[test]
fn after_a_restart_nothing_listens_until_asked_and_then_the_links_are_the_same() {
    let mut window = shared(&["Ann", "Ben"], &[1]);
    let (address, secret) = (window.host_address().unwrap(), window.secret_of(1).unwrap());
    let mut window = window.restart();
    window.click_first("Crossword: Continue");
    assert_eq!(window.host_address(), None);
    window.click("Share again");
    assert!(window.shows(&format!("http://127.0.0.1:{}/play/{secret}", address.1)));

    window.click("Stop sharing");
    let _another_program = TcpListener::bind(address).unwrap();
    window.click("Share again");
    assert_ne!(window.host_address(), Some(address));

    window.click("Stop sharing");
    window.click("Play at this screen");
    assert!(window.secret_of(1).is_none() && window.shows("Show tiles"));
}
