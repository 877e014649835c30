//! The command that each key gives, in a game of Solo.

use egui::{Event, Key, Modifiers, Ui};

use super::Play;
use super::command::{Command, Dialog, Edit};
use crate::widgets::keys::{self, Typed};

impl Play {
    pub(super) fn keyboard(&self, ui: &Ui) -> Vec<Command> {
        let is_held = ui
            .input(|input| !input.keys_down.is_empty() && !input.events.iter().any(is_fresh_press));
        let typed = keys::typed(ui).into_iter();
        let mut commands: Vec<Command> = typed.filter_map(|key| self.command_for(key)).collect();
        if is_held {
            // Only typing repeats: a held `?` would spend every step of the hint.
            commands.retain(|command| {
                matches!(command, Command::Edit(Edit::Type(_) | Edit::Backspace))
            });
        }
        // What was typed in this same frame is not in the draft yet.
        let has_begun = self.swap.is_some() || !self.draft.is_empty() || !commands.is_empty();
        if has_begun && keys::pressed(ui, Key::Escape) {
            commands.push(Command::Cancel);
        }
        // The same as in Crossword.
        let shortcuts =
            [(Key::H, Command::Hint), (Key::E, Command::StartSwap), (Key::R, Command::Shuffle)];
        for (key, command) in shortcuts {
            if keys::pressed_with(ui, Modifiers::COMMAND, key) {
                commands.push(command);
            }
        }
        if keys::pressed(ui, Key::F1) {
            commands.push(Command::Open(Dialog::Rules));
        }
        commands
    }

    fn command_for(&self, key: Typed) -> Option<Command> {
        Some(match key {
            Typed::Enter => Command::Submit,
            Typed::Backspace => Edit::Backspace.into(),
            Typed::Character(' ') => Command::Shuffle,
            Typed::Character('-' | '/') => Command::StartSwap,
            Typed::Character('?') => Command::Hint,
            Typed::Character('+') => Command::AddAndPlay,
            Typed::Character(digit @ '1'..='4') => {
                Edit::NameBoard(digit as usize - '1' as usize).into()
            }
            Typed::Character(other) => {
                let letters = self.snapshot.alphabet().spell(&other.to_string()).ok()?;
                Edit::Type(*letters.first()?).into()
            }
        })
    }
}

fn is_fresh_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, repeat: false, .. })
}
