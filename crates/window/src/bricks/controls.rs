//! Turns keys, the mouse and fingers into what the paddle does.

use egui::os::OperatingSystem;
use egui::{Context, CursorGrab, Event, Key, PointerButton, Ui};
use tilery_bricks::field::WIDTH;
use tilery_bricks::{Input, Steer};

use super::bindings::{Action, Bindings};
use super::fingers::{Fingers, Gesture};
use super::stage::Stage;

#[derive(Default)]
pub struct Controls {
    /// The keys that are down, the latest last.
    held: Vec<(Key, Action)>,
    /// Where the mouse or a finger was, if it moved after the last steering key.
    pointer: Option<f32>,
    fingers: Fingers,
    /// Whether the mouse has moved since the last touch.
    is_mouse: bool,
    /// A browser reports only where the pointer is, not how the mouse moves, and doesn't pin it.
    has_raw_motion: bool,
    /// A tap that began and ended between two steps still counts for one.
    tap: Option<Steer>,
    launch: bool,
    /// A new window is told that it has no focus, before it is given it.
    had_focus: bool,
}

/// What the player asked for beside moving the paddle.
#[derive(Default)]
pub struct Requests {
    pub pause: bool,
    pub cheats: Vec<char>,
}

/// How to keep the pointer from leaving the window. A Mac can only pin it to one spot.
pub fn way_to_hold_pointer(ctx: &Context) -> CursorGrab {
    if ctx.os() == OperatingSystem::Mac { CursorGrab::Locked } else { CursorGrab::Confined }
}

impl Controls {
    /// Takes in this frame's input. A pointer that `grab` pins steers by how the mouse moves.
    pub fn read(
        &mut self,
        ui: &Ui,
        stage: &Stage,
        bindings: &Bindings,
        grab: CursorGrab,
    ) -> Requests {
        let (view, mut requests) = (stage.view, Requests::default());
        let (events, has_touch_screen) =
            ui.input(|input| (input.events.clone(), input.has_touch_screen()));
        // Each touch is also acted out as the pointer's, which must not count as the mouse's.
        let is_touched = ui.input(egui::InputState::any_touches)
            || events.iter().any(|event| matches!(event, Event::Touch { .. }));
        self.is_mouse &= !is_touched;
        let is_locked = grab == CursorGrab::Locked;
        for event in events {
            match event {
                Event::Key { key, physical_key, pressed, repeat, modifiers, .. } => {
                    if pressed && !repeat && modifiers.shift_only() {
                        requests.cheats.extend(cheat_key(key, physical_key));
                    }
                    match bindings.action_of(key) {
                        _ if !pressed => self.held.retain(|&(held, _)| held != key),
                        Some(Action::Launch) => self.launch |= !repeat,
                        Some(action) => self.key_down(key, action),
                        None => {}
                    }
                }
                Event::Touch { id, phase, pos, .. } => {
                    match self.fingers.follow(id, phase, pos, stage) {
                        Some(Gesture::Steer(x)) => self.pointer = Some(view.field_x(x)),
                        Some(Gesture::Tap) => self.launch = true,
                        None => {}
                    }
                }
                Event::MouseMoved(by) => {
                    self.has_raw_motion = true;
                    if is_locked {
                        let across = by.x / ui.ctx().zoom_factor() / view.scale;
                        self.pointer = self.pointer.map(|x| (x + across).clamp(0.0, WIDTH));
                    }
                }
                Event::PointerMoved(to) if !(is_touched || is_locked && self.has_raw_motion) => {
                    (self.pointer, self.is_mouse) = (Some(view.field_x(to.x)), true);
                }
                // A browser sends a finger's press a frame before its touch.
                Event::PointerButton { .. } if has_touch_screen && !self.is_mouse => {}
                Event::PointerButton { button, pressed: true, pos, .. } => match button {
                    PointerButton::Primary => self.launch |= stage.is_for_steering(pos),
                    _ => requests.pause = true,
                },
                Event::WindowFocused(false) => requests.pause |= self.had_focus,
                _ => {}
            }
        }
        self.had_focus |= ui.input(|input| input.focused);
        requests
    }

    /// Forgets the keys and fingers that are down.
    pub fn let_go(&mut self) {
        (self.held, self.fingers, self.launch) = Default::default();
    }

    fn key_down(&mut self, key: Key, action: Action) {
        if !self.held.contains(&(key, action)) {
            self.held.push((key, action));
            if let Some(steer) = steer_of(action) {
                (self.pointer, self.tap) = (None, Some(steer));
            }
        }
    }

    /// The input for the next step.
    pub fn take(&mut self, bindings: &Bindings) -> Input {
        let mut actions = self.held.iter().map(|&(_, action)| action);
        let keyed = actions.clone().rev().find_map(steer_of).or(self.tap.take());
        let steer = keyed.or(self.pointer.map(Steer::To)).unwrap_or_default();
        let mut input = Input::new(steer, std::mem::take(&mut self.launch));
        input.hurry = actions.any(|action| action == Action::Hurry) || self.fingers.are_two();
        input.key_boost = bindings.key_boost;
        input
    }

    /// Whether the mouse is what steers.
    pub fn uses_mouse(&self) -> bool {
        self.is_mouse && self.pointer.is_some()
    }
}

fn steer_of(action: Action) -> Option<Steer> {
    match action {
        Action::Left => Some(Steer::Left),
        Action::Right => Some(Steer::Right),
        _ => None,
    }
}

/// Digits go by their place on the keyboard, since Shift turns them into other signs.
fn cheat_key(key: Key, physical: Option<Key>) -> Option<char> {
    let character = |key: Key| key.name().parse::<char>().ok();
    physical.and_then(character).filter(char::is_ascii_digit).or_else(|| character(key))
}
