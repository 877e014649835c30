//! How the player likes the window.

use eframe::egui::{Context, ThemePreference};
use serde::{Deserialize, Serialize};

use super::widgets::motion;

pub const KEY: &str = "window";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    /// The size of text and controls, where 100 is the usual.
    pub text_percent: u16,
    pub reduce_motion: bool,
    /// The window's size when it was last closed, in the desktop's units.
    pub size: [f32; 2],
    pub maximized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Dark,
    Light,
    System,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            text_percent: 100,
            reduce_motion: false,
            size: [1280.0, 800.0],
            maximized: false,
        }
    }
}

impl Preferences {
    pub fn apply(&self, ctx: &Context) {
        ctx.set_theme(match self.theme {
            Theme::Dark => ThemePreference::Dark,
            Theme::Light => ThemePreference::Light,
            Theme::System => ThemePreference::System,
        });
        motion::set_reduced(ctx, self.reduce_motion);
    }
}
