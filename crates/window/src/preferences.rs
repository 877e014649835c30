//! How the player likes the window.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_session::Database;
use tilery_sound::Volumes;

const KEY: &str = "window";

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

impl Preferences {
    pub fn load(database: &Database) -> Result<Self> {
        Ok(database.preference(KEY)?.unwrap_or_default())
    }

    pub fn save(&self, database: &Database) -> Result<()> {
        database.set_preference(KEY, self)
    }
}
