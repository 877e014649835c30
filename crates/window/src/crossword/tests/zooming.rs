//! The board of a phone, whose squares are too small for a finger until it zooms in.

use egui::{Pos2, TouchPhase, vec2};

use super::{CAT, EMPTY, on_a_phone, playing};
use crate::testing::Window;

impl Window {
    fn shows_whole_board(&self) -> bool {
        self.square("A1").is_positive() && self.square("O15").is_positive()
    }

    /// In shorter frames than the usual ones, which last a quarter of a second.
    fn double_tap(&mut self, pos: Pos2) {
        for phase in [TouchPhase::Start, TouchPhase::End].repeat(2) {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.06);
            self.touch(phase, pos);
        }
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// Two fingers land that far to either side of `middle`, and move to the other distance.
    fn pinch(&mut self, middle: Pos2, from: f32, to: f32) {
        self.touch(TouchPhase::Start, middle - vec2(from, 0.0));
        self.touch_with(1, TouchPhase::Start, middle + vec2(from, 0.0));
        for distance in [from, (from + to) / 2.0, to] {
            self.touch(TouchPhase::Move, middle - vec2(distance, 0.0));
            self.touch_with(1, TouchPhase::Move, middle + vec2(distance, 0.0));
        }
        self.touch_with(1, TouchPhase::End, middle + vec2(to, 0.0));
        self.touch(TouchPhase::End, middle - vec2(to, 0.0));
        self.settle();
    }
}

#[test]
fn it_zooms_to_a_tile_that_is_laid_and_out_again_after_the_play() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    let before = window.square("J8").width();
    window.lay_by_touch("S", "J8");
    assert!(window.square("J8").width() > 1.8 * before && !window.shows_whole_board());
    assert!(window.square("J8").center().distance(window.spot("J8, new tile S")) < 1.0);
    window.tap("Play 6");
    assert!(window.shows_whole_board());
}

#[test]
fn it_follows_a_long_word() {
    let mut window = on_a_phone(&["Ann"], EMPTY, "ACEJKST 0 0");
    for (tile, column) in "JACKETS".chars().zip('H'..) {
        let square = window.square(&format!("{column}8"));
        assert!(square.width() > 20.0, "{column}8 is out of view");
        window.swipe(window.spot(&format!("Rack {tile}")), square.center());
    }
    assert!(window.shows("JACKETS"));
}

#[test]
fn a_drag_pans_it_as_far_as_its_edges_and_lays_nothing() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    window.lay_by_touch("S", "J8");
    window.tap_first("Rack U");
    let from = window.square("I10").center();
    window.swipe(from, from + vec2(30.0, -40.0));
    assert!(window.square("I10").center().distance(from + vec2(30.0, -40.0)) < 1.0);
    for corner in ["A1", "O15"] {
        window.pan_to(corner);
    }
    assert!(window.shows("Picked U") && window.shows("J8, new tile S"));
}

#[test]
fn a_double_tap_zooms_in_and_out() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    window.double_tap(window.square("M13").center());
    assert!(window.square("M13").width() > 40.0 && !window.shows("arrow"));
    window.double_tap(window.square("M13").center());
    assert!(window.shows_whole_board());
}

#[test]
fn a_pinch_zooms_around_the_fingers_and_moves_no_tile() {
    let mut window = on_a_phone(&["Ann"], CAT, "SVVWWUU 0 0");
    let before = window.square("H8");
    window.pinch(before.center(), 30.0, 60.0);
    let after = window.square("H8");
    assert!((after.width() / before.width() - 2.0).abs() < 0.1, "{before:?} to {after:?}");
    assert!(after.center().distance(before.center()) < 2.0);

    window.lay_by_touch("S", "J8");
    // The first finger lands on the new tile.
    window.pinch(window.spot("J8, new tile") + vec2(80.0, 0.0), 80.0, 20.0);
    assert!(window.shows_whole_board() && window.shows("J8, new tile S"));
}

#[test]
fn once_the_player_has_zoomed_out_it_stays_out_for_that_play() {
    let mut window = on_a_phone(&["Ann"], CAT, "SOVVWWU 0 0");
    window.lay_by_touch("S", "J8");
    window.tap("Show the whole board");
    window.lay_by_touch("O", "J9");
    assert!(window.shows_whole_board());
    window.tap_first("Play ");
    window.lay_by_touch("W", "J10");
    assert!(!window.shows_whole_board());
}

#[test]
fn a_board_with_large_squares_does_not_zoom() {
    let mut window = playing(&["Ann"], CAT, "SVVWWUU 0 0");
    window.lay_by_touch("S", "J8");
    assert!(window.shows("J8, new tile S") && window.shows_whole_board());
}
