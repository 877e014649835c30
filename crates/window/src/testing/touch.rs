//! A finger on the window. Each step sends what a browser does: the touch, and a pointer that acts it out.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::Queryable;

use super::Window;

impl Window {
    /// Taps the one control with exactly this name, after scrolling it into view.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.harness.get_by_label(name).scroll_to_me();
        self.settle();
        self.tap_at(self.harness.get_by_label(name).rect().center());
    }

    /// Taps the first control whose name starts with `start`.
    #[track_caller]
    pub fn tap_first(&mut self, start: &str) {
        self.tap_at(self.spot(start));
    }

    pub fn tap_at(&mut self, pos: Pos2) {
        self.touch(TouchPhase::Start, pos);
        self.touch(TouchPhase::End, pos);
        self.settle();
    }

    /// Drags a finger, and rests it before lifting so that no list is flung.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.touch(TouchPhase::Start, from);
        for along in [0.25, 0.5, 0.75, 1.0, 1.0] {
            self.touch(TouchPhase::Move, from.lerp(to, along));
        }
        self.touch(TouchPhase::End, to);
        self.settle();
    }

    /// One frame in which the first finger lands, moves or lifts.
    pub fn touch(&mut self, phase: TouchPhase, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.harness.input_mut().events.extend(match phase {
            TouchPhase::Start => vec![press(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End => vec![press(false), Event::PointerGone],
            TouchPhase::Cancel => vec![],
        });
        self.touch_with(0, phase, pos);
    }

    /// The same for any finger, with no pointer: only the first has one.
    pub fn touch_with(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        self.harness.input_mut().events.push(Event::Touch {
            device_id,
            id,
            phase,
            pos,
            force: None,
        });
        self.harness.step();
    }
}
