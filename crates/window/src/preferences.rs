//! How the player likes the window.

use egui::ThemePreference;
use serde::{Deserialize, Serialize};
use tilery_sound::Volumes;

use super::Shell;
use super::widgets::motion;

pub const KEY: &str = "window";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    /// The size of text and controls, where 100 is the usual.
    pub text_percent: u16,
    pub reduce_motion: bool,
    pub volumes: Volumes,
    /// The window's size when it was last closed, in the desktop's units.
    pub size: [f32; 2],
    pub maximized: bool,
    pub full_screen: bool,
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
            volumes: Volumes::default(),
            size: [1280.0, 800.0],
            maximized: false,
            full_screen: false,
        }
    }
}

impl Shell {
    pub(super) fn apply_preferences(&self) {
        self.ctx.set_theme(match self.preferences.theme {
            Theme::Dark => ThemePreference::Dark,
            Theme::Light => ThemePreference::Light,
            Theme::System => ThemePreference::System,
        });
        motion::set_reduced(&self.ctx, self.preferences.reduce_motion);
        self.sound.set_volumes(self.preferences.volumes);
    }

    pub(super) fn save_preferences(&mut self) {
        self.report(self.store.set_preference(KEY, &self.preferences));
    }
}
