//! The keyboard, for a screen as a whole. Nothing is reported while a dialog, a menu or a text
//! field has the keys.

use eframe::egui::{Event, Key, Modifiers, Ui};

fn are_free(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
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
    are_free(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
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
    let mut focused = ui.memory(|memory| memory.focused().is_some());
    let mut typed = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let before = typed.len();
            match event {
                Event::Text(text) if focused && text == " " => {}
                Event::Text(text) => typed.extend(text.chars().map(Typed::Character)),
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
        ui.memory_mut(eframe::egui::Memory::stop_text_input);
    }
    typed
}

/// How a shortcut with `Modifiers::COMMAND` is written on this platform: `Ctrl+Z` or `⌘Z`.
pub fn command(key: &str) -> String {
    format!("{}{key}", if cfg!(target_os = "macos") { "⌘" } else { "Ctrl+" })
}
