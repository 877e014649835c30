//! Hands the app its frames, and holds each back until what it shows is stored.

use std::rc::Rc;

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Context, FullOutput, RawInput, Ui, Visuals};
use tilery_sound::Player;
use tilery_window::App;

use crate::inspection;
use crate::page::{self, Page};
use crate::speakers::BrowserSpeakers;
use crate::storage::Keeper;
use crate::text_box::TextBox;

pub struct Frames {
    pub app: App,
    pub keeper: Rc<Keeper>,
    pub player: Player<BrowserSpeakers>,
    pub page: Page,
    pub text_box: TextBox,
    /// The picture that is on the screen.
    pub shown: Vec<ClippedShape>,
}

impl Frames {
    /// Does what must go on even in a hidden tab.
    fn keep_up(&mut self, ctx: &Context) {
        self.keeper.store_changes();
        if let Some(wait) = self.player.catch_up() {
            ctx.request_repaint_after(wait);
        }
    }
}

impl eframe::App for Frames {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.page.pass_on(ctx, input);
        self.text_box.pass_on(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        for warning in self.app.shell.services.warnings.take() {
            web_sys::console::warn_1(&warning.into());
        }
        self.app.advance();
        self.keep_up(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.app.fit_window();
        self.app.show(ui);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.keep_up(ctx);
        self.text_box.follow(ctx, &mut output.platform_output);
        page::handle_commands(output);
        page::catch_back(!self.app.is_at_home());

        // As on a desktop, a turn is stored before it is shown. The keeper asks for the next frame.
        if self.keeper.is_catching_up() && !self.app.is_in_real_time() {
            output.shapes.clone_from(&self.shown);
        } else {
            self.shown.clone_from(&output.shapes);
            page::set_background(&App::background(&ctx.global_style().visuals).to_hex());
            inspection::report(ctx, output);
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        App::background(visuals).to_normalized_gamma_f32()
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
