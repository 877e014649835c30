//! Solo's settings while they are being edited.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_solo::{Settings, SettingsError};
use tilery_tiles::TileKind;

use crate::database::Database;

/// Holds the form while it has unsaved changes, so that they outlast any way of closing.
const UNSAVED: &str = "solo.unsaved_settings";
/// What the form offers when a limit on turns is switched on.
const SUGGESTED_TURNS: u32 = 15;

/// Settings as they are typed, which the rules may yet refuse. It is stored under these names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingsForm {
    /// Whether `turns` applies.
    pub limited: bool,
    pub turns: u32,
    pub check_words: bool,
    pub letters: Vec<TileKind>,
}

impl SettingsForm {
    pub fn of(settings: &Settings) -> Self {
        Self {
            limited: settings.max_turns().is_some(),
            turns: settings.max_turns().unwrap_or(SUGGESTED_TURNS),
            check_words: settings.check_words(),
            letters: settings.tiles().kinds(),
        }
    }

    pub fn settings(&self) -> Result<Settings, SettingsError> {
        Settings::new(self.limited.then_some(self.turns), self.check_words, &self.letters)
    }
}

pub struct SettingsEditor {
    pub form: SettingsForm,
    database: Database,
    saved: Settings,
    /// What is under [`UNSAVED`].
    kept: Option<SettingsForm>,
}

impl SettingsEditor {
    pub(super) fn open(database: Database) -> Result<Self> {
        let saved = database.store()?.solo_settings()?;
        // The key holds `null` once there is nothing unsaved, which reads as if it were never set.
        let kept = database.preference::<SettingsForm>(UNSAVED).ok().flatten();
        let kept = kept.filter(|form| form.letters.len() == saved.tiles().kinds().len());
        let form = kept.clone().unwrap_or_else(|| SettingsForm::of(&saved));
        Ok(Self { form, database, saved, kept })
    }

    /// Whether there are changes that would be back after closing the program.
    pub fn has_kept_changes(&self) -> bool {
        self.kept.is_some()
    }

    pub fn is_changed(&self) -> bool {
        self.form.settings().as_ref() != Ok(&self.saved)
    }

    /// Keeps the form's unsaved changes for next time. It writes only if they are new.
    pub fn keep_changes(&mut self) -> Result<()> {
        let unsaved = self.is_changed().then(|| self.form.clone());
        if unsaved == self.kept {
            return Ok(());
        }
        self.kept = unsaved;
        self.database.set_preference(UNSAVED, &self.kept)
    }

    pub fn discard_changes(&mut self) {
        self.form = SettingsForm::of(&self.saved);
    }

    /// Makes the form the settings for the next game, if the rules allow it.
    pub fn save(&mut self) -> Result<()> {
        let settings = self.form.settings()?;
        self.database.store()?.set_solo_settings(&settings)?;
        self.saved = settings;
        Ok(())
    }
}
