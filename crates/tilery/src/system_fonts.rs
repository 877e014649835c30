//! The desktop's fonts, for names and words in scripts that the built-in ones lack.

use std::sync::{Arc, LazyLock};

use eframe::egui::{Context, FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the desktop's fonts costs time and memory, so it waits for the first missing character.
#[derive(Default)]
struct WhenNeeded(LazyLock<SystemFontProvider>);

impl FontProvider for WhenNeeded {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}

pub fn install(ctx: &Context) {
    ctx.add_font_provider(Arc::new(WhenNeeded::default()));
}
