//! What a player has chosen about words, and what the command line overrules.

use serde::{Deserialize, Serialize};

/// It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordSettings {
    /// Whether offensive and hidden words are kept out of what Tilery offers.
    pub family: bool,
    /// Whether the built-in list also takes the newer everyday words.
    pub modern: bool,
    pub hints: Hints,
}

/// Which words a hint is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hints {
    Everyday,
    All,
    /// All words, and in Solo simply the most points, even where that loses. Scripts count on it.
    MostPoints,
}

/// What the command line says for one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordOptions {
    pub family: Option<bool>,
    pub modern: Option<bool>,
    pub hints: Option<Hints>,
}

impl Default for WordSettings {
    fn default() -> Self {
        Self { family: true, modern: true, hints: Hints::Everyday }
    }
}

impl WordSettings {
    /// The list as it is, which is what a script gets unless it asks for more.
    pub const PLAIN: Self = Self { family: false, modern: false, hints: Hints::MostPoints };
}

impl WordOptions {
    pub(crate) fn over(self, settings: WordSettings) -> WordSettings {
        let usual_hints = match settings.hints {
            Hints::MostPoints if self != Self::default() => Hints::All,
            hints => hints,
        };
        WordSettings {
            family: self.family.unwrap_or(settings.family),
            modern: self.modern.unwrap_or(settings.modern),
            hints: self.hints.unwrap_or(usual_hints),
        }
    }
}
