//! Bricks, played through the window.

mod arcade;
mod editor;
mod kill;
mod play;
mod ranking;
mod saving;
mod screens;
mod touch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{DroppedFile, Event, Key, Modifiers, Shape, pos2};
use tilery_bricks::Game;

use super::look::BALL;
use crate::testing::Window;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Writes a file into the levels folder.
fn install(window: &mut Window, name: &str, text: &str) -> PathBuf {
    let path = window.shell().services.bricks.library.folder().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    path
}

fn drop_file(window: &mut Window, name: &str, text: &str) {
    let path = install(window, name, text);
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
}

fn key(window: &mut Window, key: Key, pressed: bool, modifiers: Modifiers) {
    window.harness.event(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    window.harness.step();
}

/// Two short levels, whose only power-up is harmless.
const SHORT_SET: &str = "Name: One\nBricks:\n*****\nPower-ups:\n1\n\
                         Name: Two\nBricks:\n*2*\n***\nPower-ups:\n1";

fn in_campaign() -> Window {
    let mut window = Window::new(1);
    window.click("Bricks: Play");
    window.click("Play");
    window
}

fn in_short_set() -> Window {
    let mut window = Window::new(1);
    drop_file(&mut window, "short.txt", SHORT_SET);
    window
}

fn cheat(window: &mut Window, letter: Key) {
    key(window, letter, true, Modifiers::SHIFT);
    key(window, letter, false, Modifiers::SHIFT);
}

/// Where the lowest ball is drawn.
fn ball(window: &Window) -> Option<egui::Pos2> {
    let balls = window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Circle(circle) if circle.fill == BALL => Some(circle.center),
        _ => None,
    });
    balls.max_by(|a, b| a.y.total_cmp(&b.y))
}

fn ball_x(window: &Window) -> Option<f32> {
    ball(window).map(|ball| ball.x)
}

/// Plays one frame with the pointer and Space. `steer` says where to point, from where the ball is.
/// Exactly one frame, so a key goes down and up within it.
fn play_frame(window: &mut Window, frame: usize, steer: fn(f32) -> f32) {
    let tap = |key| {
        let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
        [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat, modifiers })
    };
    if let Some(x) = ball_x(window) {
        let sway = (frame as f32 * 0.37).sin() * 15.0;
        let events = &mut window.harness.input_mut().events;
        events.push(Event::PointerMoved(pos2(steer(x) + sway, 700.0)));
        events.extend(tap(Key::Space));
    } else if window.shows("Level cleared") {
        window.harness.input_mut().events.extend(tap(Key::Enter));
    }
    window.harness.step();
}

fn play_until(window: &mut Window, text: &str, steer: fn(f32) -> f32) {
    for frame in 0..6000 {
        if window.shows(text) {
            return window.settle();
        }
        play_frame(window, frame, steer);
    }
    panic!("{text} never showed");
}

fn under_the_ball(x: f32) -> f32 {
    x
}

fn away_from_the_ball(x: f32) -> f32 {
    if x < 500.0 { 900.0 } else { 100.0 }
}

/// The run that was saved last.
fn saved_run(window: &Window) -> Game {
    window.saved().bricks_run(None).unwrap().unwrap().1
}
