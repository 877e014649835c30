//! The desktop's window around the app: opening it, and handing it frames.

use anyhow::Result;
use eframe::egui::{Context, Ui, Visuals};

use super::app::App;
use super::preferences::{self, Preferences};
use super::{Shell, placement, system_fonts, theme};
use crate::background;
use crate::env::Env;
use crate::sound::Sound;

const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Why no window could be opened.
pub struct NoWindow(pub String);

/// Runs the window until it is closed. `start` may open a screen over the home screen.
pub fn run(env: &Env, start: impl FnOnce(&mut Shell)) -> Result<Result<(), NoWindow>> {
    if !has_display() {
        return Ok(Err(NoWindow("there is no display".to_owned())));
    }
    let store = env.store()?;
    env.lexicon()?;
    env.start_search_threads(background::give_way);
    let preferences: Preferences = store.preference(preferences::KEY)?.unwrap_or_default();
    let viewport = placement::remembered(&preferences)
        .with_app_id("tilery")
        .with_icon(eframe::icon_data::from_png_bytes(ICON)?);
    // Dithering costs a fifth of the frame rate where there is no graphics card.
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        system_fonts::install(&creation.egui_ctx);
        let app = App::new(&creation.egui_ctx, env.clone(), Sound::open(), start)?;
        Ok(Box::new(Native(app)) as Box<dyn eframe::App>)
    };
    let closed = eframe::run_native("Tilery", options, Box::new(create));
    Ok(closed.map_err(|error| NoWindow(format!("no display could be opened ({})", cause(&error)))))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// The last part of an error, without the source file that the windowing library names first.
fn cause(error: &eframe::Error) -> String {
    error.to_string().rsplit(": ").next().unwrap_or_default().to_owned()
}

struct Native(App);

impl eframe::App for Native {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.0.shell.env.note_play();
        self.0.advance();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        placement::follow(ui.ctx(), &mut self.0.shell.preferences);
        self.0.show(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        theme::Colors::of(visuals).background.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.0.quit();
    }
}
