//! What a desktop's window system would do: full screen, the way back, and dropped files.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{
    Context, DroppedFileHandle, FullOutput, Key, RawInput, ViewportCommand, ViewportId,
};
use wasm_bindgen::prelude::*;

use crate::files::OpenedFiles;
use crate::text_box::key_event;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;

    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(on: bool);

    /// While this is on, the browser's Back stays in the page, and is counted.
    #[wasm_bindgen(js_name = catchBack)]
    pub fn catch_back(on: bool);

    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;

    /// Colours what is around the canvas.
    #[wasm_bindgen(js_name = setBackground)]
    pub fn set_background(color: &str);

    /// Tells the player that Tilery has stopped.
    pub fn crash(cause: &str);

    #[wasm_bindgen(js_name = setWake)]
    fn set_wake(wake: JsValue);
}

/// Lets the page's scripts ask for a frame.
pub fn wake_with(ctx: &Context) {
    let ctx = ctx.clone();
    set_wake(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
}

pub struct Page {
    opened: OpenedFiles,
    /// Dropped files that have been read, and wait for a frame.
    arrived: Rc<RefCell<Vec<DroppedFileHandle>>>,
}

impl Page {
    pub fn new(opened: OpenedFiles) -> Self {
        Self { opened, arrived: Rc::default() }
    }

    pub fn pass_on(&self, ctx: &Context, input: &mut RawInput) {
        input.viewports.entry(ViewportId::ROOT).or_default().fullscreen = Some(is_full_screen());
        if take_back() {
            input.events.extend([true, false].map(|pressed| key_event(Key::Escape, pressed)));
        }
        // Of several, the last would be on top in the end.
        if let Some(dropped) = std::mem::take(&mut input.dropped_files).pop() {
            self.read(dropped, ctx.clone());
        }
        input.dropped_files = self.arrived.take();
    }

    fn read(&self, dropped: DroppedFileHandle, ctx: Context) {
        let Some(file) = dropped.web_file().cloned() else { return };
        let (opened, arrived) = (self.opened.clone(), self.arrived.clone());
        wasm_bindgen_futures::spawn_local(async move {
            opened.open(&file).await;
            arrived.borrow_mut().push(dropped);
            ctx.request_repaint();
        });
    }
}

/// Carries out what a frame asks of the window, as far as a page can.
pub fn handle_commands(output: &mut FullOutput) {
    for viewport in output.viewport_output.values_mut() {
        for command in viewport.commands.drain(..) {
            if let ViewportCommand::Fullscreen(on) = command {
                set_full_screen(on);
            }
        }
    }
}
