//! Typing on a touch screen.
//!
//! A phone's keyboard works well only with a real `<input>`, so one is laid over the text field that
//! has the focus, and what is typed there becomes the field's value.

use eframe::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, Role, TreeId};
use eframe::egui::{Context, Event, Key, Modifiers, PlatformOutput, RawInput};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./text_box.js")]
extern "C" {
    /// Whether the latest press was a finger's or a pen's.
    #[wasm_bindgen(js_name = isTouched)]
    fn is_touched() -> bool;

    /// `place` is left, top, width and height in CSS pixels.
    fn show(place: &[f64], name: &str, is_number: bool, is_dark: bool);

    fn hide();

    #[wasm_bindgen(js_name = setText)]
    fn set_text(text: &str);

    /// The box's text, if it has changed since the last call.
    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;

    /// Whether Enter was pressed since the last call.
    #[wasm_bindgen(js_name = takeEnter)]
    fn take_enter() -> bool;
}

#[derive(Default)]
pub struct TextBox {
    /// The field that it covers.
    field: Option<NodeId>,
}

impl TextBox {
    /// Adds what was typed to a frame's input.
    pub fn pass_on(&self, ctx: &Context, input: &mut RawInput) {
        if is_touched() {
            // Its tree says where the field is, and what is in it.
            ctx.enable_accesskit();
        }
        let Some(field) = self.field else { return };
        // To eframe, the focus has left the page.
        input.focused = true;
        input.events.retain(|event| !matches!(event, Event::WindowFocused(_)));
        if let Some(text) = take_text() {
            input.events.push(Event::AccessKitActionRequest(ActionRequest {
                action: Action::SetValue,
                target_tree: TreeId::ROOT,
                target_node: field,
                data: Some(ActionData::Value(text.into())),
            }));
            // Enter waits for the next frame, so that the text is there first.
            ctx.request_repaint();
        } else if take_enter() {
            input.events.extend([true, false].map(|pressed| key_event(Key::Enter, pressed)));
        }
    }

    /// Covers the field that has the focus after a frame, if the player is using touch.
    pub fn follow(&mut self, ctx: &Context, output: &mut PlatformOutput) {
        let tree =
            output.accesskit_update.as_ref().filter(|_| output.ime.is_some() && is_touched());
        let focused = tree.and_then(|tree| tree.nodes.iter().find(|(id, _)| *id == tree.focus));
        let Some(((id, node), bounds)) = focused.and_then(|it| Some((it, it.1.bounds()?))) else {
            if self.field.take().is_some() {
                hide();
            }
            return;
        };
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        let (zoom, is_number) = (f64::from(ctx.zoom_factor()), node.role() == Role::SpinButton);
        let is_dark = ctx.global_style().visuals.dark_mode;
        show(&place.map(|it| it * zoom), node.label().unwrap_or_default(), is_number, is_dark);
        // A number is put within its range at once, which would spoil the 1 on the way to 15.
        if self.field.replace(*id) != Some(*id) || !is_number {
            set_text(node.value().unwrap_or_default());
        }
        output.ime = None;
    }
}

pub fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}
