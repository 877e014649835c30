//! Looks at a screen at each size, and remembers what it has seen.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Vec2, vec2};

use super::faults;
use crate::placement::USUAL;
use crate::testing::{PHONE, Window};
use crate::widgets::layout::{SMALLEST_NARROW, SMALLEST_WIDE};

/// Leaves the narrowest column beside Crossword's board.
const SQUARE: Vec2 = vec2(900.0, 900.0);
const LARGE: Vec2 = vec2(1920.0, 1080.0);
/// The smallest are first, before a notice has had time to go.
const SIZES: [Vec2; 6] = [SMALLEST_NARROW, SMALLEST_WIDE, PHONE, SQUARE, LARGE, USUAL];

#[derive(Default)]
pub struct Inspector {
    /// Each fault, with the first size at which it showed.
    faults: BTreeMap<String, Vec2>,
    screens: BTreeSet<&'static str>,
    texts: BTreeSet<String>,
}

impl Inspector {
    /// Checks what the window now shows, and leaves it at the size that it had.
    pub fn look(&mut self, window: &mut Window) {
        let before = window.harness.ctx.content_rect().size();
        for size in SIZES {
            window.resize(size);
            // Tiles glide to their new places.
            window.settle();
            let screen = window.harness.state().0.top_screen();
            self.screens.insert(screen);
            self.texts.extend(faults::painted_texts(window));
            for fault in faults::find(window) {
                self.faults.entry(format!("{screen}: {fault}")).or_insert(size);
            }
        }
        window.resize(before);
    }

    /// Clicks each of `controls`, and looks after each.
    #[track_caller]
    pub fn follow(&mut self, window: &mut Window, controls: &[&str]) {
        for control in controls {
            window.click(control);
            self.look(window);
        }
    }

    /// The same by touch, which scrolls to each: for a window that a tour has made narrow.
    #[track_caller]
    pub fn follow_by_touch(&mut self, window: &mut Window, controls: &[&str]) {
        for control in controls {
            window.tap(control);
            self.look(window);
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.faults.iter().map(|(fault, size)| format!("{fault}, at {}×{}", size.x, size.y))
    }

    pub fn has_seen_screen(&self, name: &str) -> bool {
        self.screens.iter().any(|seen| seen.strip_prefix("tilery_window::") == Some(name))
    }

    pub fn has_seen_text(&self, text: &str) -> bool {
        self.texts.contains(text)
    }
}
