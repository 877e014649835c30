//! What each key asks for, in a game of Solo.

use egui::{Event, Key, Modifiers, Ui};

use super::play::{Ask, Dialog, Play};
use crate::widgets::keys::{self, Typed};

impl Play {
    pub(super) fn keyboard(&self, ui: &Ui) -> Vec<Ask> {
        let key = |typed| match typed {
            Typed::Enter => Some(Ask::Submit),
            Typed::Backspace => Some(Ask::Backspace),
            Typed::Character(' ') => Some(Ask::Shuffle),
            Typed::Character('-' | '/') => Some(Ask::StartSwap),
            Typed::Character('?') => Some(Ask::Hint),
            Typed::Character('+') => Some(Ask::AddAndPlay),
            Typed::Character(digit @ '1'..='4') => {
                Some(Ask::NameBoard(digit as usize - '1' as usize))
            }
            Typed::Character(other) => self
                .game()
                .alphabet()
                .spell(&other.to_string())
                .ok()?
                .first()
                .copied()
                .map(Ask::Type),
        };
        let is_held = ui
            .input(|input| !input.keys_down.is_empty() && !input.events.iter().any(is_fresh_press));
        let mut asks: Vec<Ask> = keys::typed(ui).into_iter().filter_map(key).collect();
        // A held `?` would spend every step of the hint.
        asks.retain(|ask| !is_held || matches!(ask, Ask::Type(_) | Ask::Backspace));
        if (self.swap.is_some() || !self.draft.is_empty()) && keys::pressed(ui, Key::Escape) {
            asks.push(Ask::Cancel);
        }
        // The same as in Crossword.
        for (key, ask) in [(Key::H, Ask::Hint), (Key::E, Ask::StartSwap), (Key::R, Ask::Shuffle)] {
            asks.extend(keys::pressed_with(ui, Modifiers::COMMAND, key).then_some(ask));
        }
        asks.extend(keys::pressed(ui, Key::F1).then_some(Ask::Open(Dialog::Rules)));
        asks
    }
}

fn is_fresh_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, repeat: false, .. })
}
