//! Bricks on a phone, by touch alone.

use egui::{PointerButton, Pos2, Rect, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::*;
use crate::testing::PHONE;

/// The points that a phone of the usual size has when it is on its side.
const SIDEWAYS: Vec2 = vec2(1298.0, 600.0);

fn on_a_phone(size: Vec2) -> Window {
    let mut window = Window::new(1);
    window.resize(size);
    window.tap("Bricks: Play");
    drop_file(&mut window, "short.txt", SHORT_SET);
    window
}

fn place(window: &Window, name: &str) -> Rect {
    window.harness.get_by_label(name).rect()
}

fn is_waiting(window: &Window) -> bool {
    window.shows("Tap to launch")
}

#[test]
fn a_game_is_won_from_below_the_field_and_its_score_is_named() {
    for size in [PHONE, SIDEWAYS] {
        let mut window = on_a_phone(size);
        let (field, pad) = (place(&window, "Field"), place(&window, "Steering pad"));
        assert!(field.bottom() < pad.top() && !window.shows("Space"));
        assert!(size == SIDEWAYS || field.width() > size.x - 15.0);

        let mut finger = pad.center();
        window.touch(TouchPhase::Start, finger);
        for frame in 0..6000 {
            if window.shows("You win!") {
                break;
            }
            if window.shows("Level cleared") {
                window.touch(TouchPhase::End, finger);
                window.harness.run_steps(5);
                window.tap("Go on");
                window.touch(TouchPhase::Start, finger);
            }
            if is_waiting(&window) {
                window.touch_with(1, TouchPhase::Start, pad.center());
                window.touch_with(1, TouchPhase::End, pad.center());
            }
            let sway = (frame as f32 * 0.37).sin() * field.width() * 0.018;
            finger.x = ball_x(&window).unwrap_or(finger.x) + sway;
            window.touch(TouchPhase::Move, finger);
        }
        window.touch(TouchPhase::End, finger);
        window.settle();
        assert!(window.shows("You win!") && !window.harness.ctx.text_edit_focused());

        window.tap("Your name");
        window.type_text("Ann");
        let score = window.saved().bricks_scores().unwrap().remove(0);
        assert_eq!((&*score.name, score.won), ("Ann", true));
    }
}

#[test]
fn a_slide_only_aims_and_a_tap_launches() {
    let mut window = on_a_phone(PHONE);
    for area in ["Steering pad", "Field"] {
        let from = place(&window, area).center();
        let to = from + vec2(if area == "Field" { -90.0 } else { 90.0 }, 0.0);
        press_ahead_of_the_touch(&mut window, from);
        window.swipe(from, to);
        assert!(is_waiting(&window) && (ball_x(&window).unwrap() - to.x).abs() < 15.0, "{area}");
    }
    window.tap("Steering pad");
    assert!(!is_waiting(&window));
}

/// A browser's first word of a finger is a press, in a frame of its own.
fn press_ahead_of_the_touch(window: &mut Window, pos: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    window.harness.event(Event::PointerButton { pos, button, pressed: true, modifiers });
    window.harness.step();
}

#[test]
fn pausing_and_resuming_neither_steer_nor_launch() {
    for size in [PHONE, SIDEWAYS] {
        let mut window = on_a_phone(size);
        let ball = ball_x(&window);
        window.tap("Pause");
        assert!(window.shows("Paused"));
        window.tap("Resume");
        window.harness.run_steps(20);
        assert!(is_waiting(&window) && ball_x(&window) == ball, "{size}");
    }
}

#[test]
fn a_set_and_a_level_are_chosen() {
    let mut window = Window::new(1);
    window.resize(PHONE);
    install(&mut window, "short.txt", SHORT_SET);
    for control in ["Bricks: Levels", "All sets", "short 2", "Level 2: Two"] {
        window.tap(control);
    }
    assert_eq!(saved_run(&window).level_index(), 1);
}
