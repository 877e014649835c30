//! The keyboard, for a screen as a whole. Nothing is reported while a dialog, a menu or a text
//! field has the keys.

use egui::os::OperatingSystem;
use egui::output::IMEOutput;
use egui::{Context, Event, ImeEvent, Key, Modifiers, Popup, Ui};

use super::layout;

/// The keys that go on acting while they are held. Any other acts once.
const REPEATING: [Key; 7] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::PageUp,
    Key::PageDown,
    Key::Delete,
];

/// Whether the player seems to have a keyboard and a mouse, so that naming keys is of use.
pub fn are_at_hand(ctx: &Context) -> bool {
    !layout::is_narrow(ctx) && !ctx.input(egui::InputState::has_touch_screen)
}

/// `with_keys` for a player who [has them](are_at_hand), and otherwise `by_touch`.
pub fn or_touch<T>(ctx: &Context, with_keys: T, by_touch: T) -> T {
    if are_at_hand(ctx) { with_keys } else { by_touch }
}

/// The verb that starts a sentence about pressing something.
pub fn click_or_tap(ctx: &Context) -> &'static str {
    or_touch(ctx, "Click", "Tap")
}

/// A control's `text`, and in brackets the `key` that does the same, for a player who has keys.
pub fn with_key(ctx: &Context, text: &str, key: &str) -> String {
    or_touch(ctx, format!("{text} ({key})"), text.to_owned())
}

/// The same for the button that Enter presses.
pub fn with_enter(ctx: &Context, text: &str) -> String {
    or_touch(ctx, format!("{text} ↵"), text.to_owned())
}

fn are_free(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && !Popup::is_any_open(ctx)
        && !ctx.any_popup_open()
        && !ctx.text_edit_focused()
}

/// Takes a press of `key` alone. Enter and Space are left to a control that has the focus.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    let for_control =
        matches!(key, Key::Enter | Key::Space) && ui.memory(|m| m.focused().is_some());
    !for_control && pressed_with(ui, Modifiers::NONE, key)
}

/// Takes a press of `key` with `modifiers`. Use `Modifiers::COMMAND` for Ctrl, which is ⌘ on a Mac.
pub fn pressed_with(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    // A Mac takes ⌘H to hide the program, so there it is Ctrl+H as elsewhere.
    let is_hide =
        (ui.ctx().os(), modifiers, key) == (OperatingSystem::Mac, Modifiers::COMMAND, Key::H);
    are_free(ui)
        && (pressed_anywhere(ui, modifiers, key)
            || is_hide && pressed_anywhere(ui, Modifiers::CTRL, key))
}

/// The same, whatever has the keys.
pub fn pressed_anywhere(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let is_fresh = |event: &Event| matches!(*event, Event::Key { key: pressed, pressed: true, repeat: false, .. } if pressed == key);
    ui.input_mut(|input| {
        (REPEATING.contains(&key) || input.events.iter().any(is_fresh))
            && input.consume_key(modifiers, key)
    })
}

/// Keeps a held Enter, Space or Esc from pressing one button or closing one dialog after another.
pub fn drop_repeated_clicks(ui: &Ui) {
    let is_typing = ui.ctx().text_edit_focused();
    ui.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Key { key: Key::Enter | Key::Escape, repeat: true, .. } => false,
            Event::Key { key: Key::Space, repeat: true, .. } => is_typing,
            _ => true,
        });
    });
}

/// One step of typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Character(char),
    Backspace,
    Enter,
}

/// Takes this frame's typing, in order, so that a fast typist's Enter follows their word. Typing
/// takes the focus off any control, which would otherwise get that Enter.
pub fn typed(ui: &Ui) -> Vec<Typed> {
    if !are_free(ui) {
        return Vec::new();
    }
    accept_dead_keys(ui);
    let mut focused = ui.memory(|memory| memory.focused().is_some());
    let mut typed = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let before = typed.len();
            match event {
                Event::Text(text) if focused && text == " " => {}
                Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
                    typed.extend(text.chars().map(Typed::Character))
                }
                Event::Key { key: Key::Backspace, pressed: true, .. } => {
                    typed.push(Typed::Backspace);
                }
                Event::Key { key: Key::Enter, pressed: true, repeat: false, .. } if !focused => {
                    typed.push(Typed::Enter);
                }
                _ => {}
            }
            focused &= typed.len() == before;
            typed.len() == before
        });
    });
    if !typed.is_empty() {
        ui.memory_mut(egui::Memory::stop_text_input);
    }
    typed
}

/// A Mac composes ´ and E into É only for a window that has asked for its input method.
fn accept_dead_keys(ui: &Ui) {
    if ui.ctx().os() == OperatingSystem::Mac {
        let rect = ui.max_rect();
        ui.output_mut(|output| {
            output.ime.get_or_insert(IMEOutput {
                purpose: Default::default(),
                rect,
                cursor_rect: rect.scale_from_center(0.0),
                should_interrupt_composition: false,
            });
        });
    }
}

/// How a shortcut with `Modifiers::COMMAND` is written on this platform: `Ctrl+Z` or `⌘Z`.
pub fn command(key: &str) -> String {
    format!("{}{key}", if cfg!(target_os = "macos") && key != "H" { "⌘" } else { "Ctrl+" })
}
