//! The desktop's window around the app: opening it, and handing it frames.

use std::sync::Arc;

use anyhow::Result;
use eframe::egui::{Context, Ui, Visuals};
use tilery_desktop::Priority;
use tilery_session::Services;
use tilery_window::{App, Shell, still};

use crate::screen_copy::ScreenCopy;
use crate::system_chooser::SystemChooser;
use crate::{speakers, system_fonts, text};

const ICON: &[u8] = include_bytes!("../assets/icon.png");

pub enum WindowEnd {
    Closed,
    /// With the reason.
    NeverOpened(String),
}

/// Runs the window until it is closed. `start` may open a screen over the home screen.
pub fn run(services: &Services, start: impl FnOnce(&mut Shell)) -> Result<WindowEnd> {
    if !has_display() {
        return Ok(WindowEnd::NeverOpened("there is no display".to_owned()));
    }
    services.word_lists.checked_usual_name()?;
    tilery_desktop::start_search_threads(services.jobs.threads(), Priority::Low);
    let viewport = App::remembered_viewport(services)?
        .with_app_id("tilery")
        .with_icon(eframe::icon_data::from_png_bytes(ICON)?);
    // Dithering costs a fifth of the frame rate where there is no graphics card.
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        system_fonts::install(&creation.egui_ctx);
        if let Some(cache) = creation.gl.as_deref().and_then(ScreenCopy::if_useful) {
            still::install(&creation.egui_ctx, Arc::new(cache));
        }
        let (sound, chooser) = (speakers::open(), Arc::new(SystemChooser));
        let app = App::new(&creation.egui_ctx, services.clone(), sound, chooser, start)?;
        Ok(Box::new(Native(app)) as Box<dyn eframe::App>)
    };
    Ok(match eframe::run_native("Tilery", options, Box::new(create)) {
        Ok(()) => WindowEnd::Closed,
        Err(error) => {
            WindowEnd::NeverOpened(format!("no display could be opened ({})", cause(&error)))
        }
    })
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
        let services = &self.0.shell.services;
        services.database.back_up_daily();
        text::print_warnings(&services.warnings);
        self.0.advance();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.0.follow_window();
        self.0.show(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        App::background(visuals).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.0.quit();
    }
}
