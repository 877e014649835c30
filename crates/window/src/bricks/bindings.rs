//! Which keys do what, and how fast they move the paddle.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};

use crate::Shell;

const PREFERENCE: &str = "bricks.controls";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Launch,
    Hurry,
    Pause,
}

impl Action {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Launch, Self::Hurry, Self::Pause];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "Move left",
            Self::Right => "Move right",
            Self::Launch => "Launch the ball",
            Self::Hurry => "Hold for a faster ball",
            Self::Pause => "Pause",
        }
    }

    fn usual_keys(self) -> &'static [Key] {
        match self {
            Self::Left => &[Key::ArrowLeft, Key::A],
            Self::Right => &[Key::ArrowRight, Key::D],
            Self::Launch => &[Key::Space, Key::ArrowUp, Key::W],
            Self::Hurry => &[Key::ArrowDown, Key::S],
            Self::Pause => &[Key::P],
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// The names of the keys of each action that the player has changed.
    changed: BTreeMap<Action, Vec<String>>,
    /// See [`Input::key_boost`](tilery_bricks::Input::key_boost).
    pub key_boost: i8,
}

impl Bindings {
    /// These have one meaning everywhere.
    pub const RESERVED: [Key; 4] = [Key::Escape, Key::Enter, Key::Tab, Key::F11];

    pub fn load(shell: &Shell) -> Self {
        shell.services.database.preference(PREFERENCE).ok().flatten().unwrap_or_default()
    }

    pub fn save(&self, shell: &mut Shell) {
        shell.report(shell.services.database.set_preference(PREFERENCE, self));
    }

    pub fn keys(&self, action: Action) -> Vec<Key> {
        match self.changed.get(&action) {
            Some(names) => names.iter().filter_map(|name| Key::from_name(name)).collect(),
            None => action.usual_keys().to_vec(),
        }
    }

    pub fn action_of(&self, key: Key) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| self.keys(action).contains(&key))
    }

    /// Makes `key` the one for `action`. An action that is left with no key gets the old ones.
    pub fn bind(&mut self, action: Action, key: Key) {
        if let Some(other) = self.action_of(key).filter(|&other| other != action) {
            let mut left = self.keys(other);
            left.retain(|&kept| kept != key);
            self.set(other, &if left.is_empty() { self.keys(action) } else { left });
        }
        self.set(action, &[key]);
    }

    fn set(&mut self, action: Action, keys: &[Key]) {
        self.changed.insert(action, keys.iter().map(|key| key.name().to_owned()).collect());
    }

    /// Its keys, as a player reads them.
    pub fn names(&self, action: Action) -> String {
        self.keys(action).into_iter().map(key_name).collect::<Vec<_>>().join(", ")
    }

    pub fn first_name(&self, action: Action) -> &'static str {
        self.keys(action).first().map_or("", |&key| key_name(key))
    }
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        _ => key.symbol_or_name(),
    }
}
