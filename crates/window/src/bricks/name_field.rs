//! The field where a high score is named.

use std::collections::HashSet;

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Key, Response, TextEdit, Ui};

use crate::widgets::input;

const LONGEST_NAME: usize = 60;
/// How long a player goes on steering before they see that the game is over.
const REACTION_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct NameField {
    has_had_focus: bool,
    first_shown: Option<f64>,
    /// The keys that were down for steering or launching, and have not been let go since.
    held_from_play: HashSet<Key>,
}

impl NameField {
    /// Takes out of this frame's input all that comes of keys that were meant for the paddle.
    pub fn ignore_keys_from_play(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            let is_early =
                input.time - *self.first_shown.get_or_insert(input.time) < REACTION_SECONDS;
            if is_early {
                self.held_from_play.extend(&input.keys_down);
            }
            let mut is_from_play = false;
            input.events.retain(|event| match event {
                Event::Key { key, pressed: true, .. } => {
                    is_from_play = is_early || self.held_from_play.contains(key);
                    !is_from_play
                }
                Event::Key { key, .. } => {
                    self.held_from_play.remove(key);
                    true
                }
                // A key's text comes straight after it.
                Event::Text(_) => !std::mem::take(&mut is_from_play),
                _ => true,
            });
            // A key that was let go over another screen or window sent no event here.
            self.held_from_play.retain(|key| input.keys_down.contains(key));
        });
    }

    pub fn show(&mut self, ui: &mut Ui, name: &mut String) -> Response {
        let field = input::text(ui, "Your name", name, LONGEST_NAME);
        // On a touch screen the focus brings up a keyboard, which would hide the score.
        let has_touch_screen = ui.input(egui::InputState::has_touch_screen);
        let is_wanted = if has_touch_screen { field.clicked() } else { !ui.is_sizing_pass() };
        if is_wanted && !self.has_had_focus {
            self.has_had_focus = true;
            select_all(&field, name);
        }
        if field.changed() {
            // Space may have been pressed for a launch that never came.
            *name = name.trim_start().to_owned();
        }
        field
    }
}

/// Lets typing replace the last player's name.
fn select_all(field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
}
