//! The settings about words, and the words that are hidden.

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;
use tilery_session::Services;
use tilery_session::vocabulary::{Hints, WordOptions};
use tilery_session::wording::plain;
use tilery_session::words::Words;

use crate::text::Align::Left;
use crate::text::{Columns, Output};

/// Each overrules the player's setting for one run, and `words settings` keeps it.
#[derive(clap::Args, Clone, Copy)]
pub struct Options {
    /// Keep offensive and hidden words out of what Tilery offers
    #[arg(long, global = true, ignore_case = true, value_name = "on|off")]
    family: Option<Switch>,
    /// Which words a hint is drawn from
    #[arg(long, global = true, ignore_case = true, value_name = "WORDS")]
    hints: Option<HintWords>,
    /// Let the built-in list take newer everyday words, such as EMOJI
    #[arg(long, global = true, ignore_case = true, value_name = "on|off")]
    modern: Option<Switch>,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
enum Switch {
    On,
    Off,
}

#[derive(ValueEnum, Clone, Copy)]
enum HintWords {
    Everyday,
    All,
}

impl From<Options> for WordOptions {
    fn from(Options { family, hints, modern }: Options) -> Self {
        let is_on = |switch| switch == Switch::On;
        let hints = hints.map(|hints| match hints {
            HintWords::Everyday => Hints::Everyday,
            HintWords::All => Hints::All,
        });
        Self { family: family.map(is_on), modern: modern.map(is_on), hints }
    }
}

pub fn settings(services: &Services, out: &Output) -> Result<()> {
    let settings = services.words.keep_options()?;
    let on_or_off = |is_on| if is_on { "on" } else { "off" };
    let hints = if settings.hints == Hints::Everyday { "everyday words" } else { "the whole list" };
    out.answer(&settings, || {
        let (family, modern) = (on_or_off(settings.family), on_or_off(settings.modern));
        format!("Family words are {family}. Newer words are {modern}. Hints go by {hints}.")
    })
}

pub fn hidden(words: &Words, out: &Output) -> Result<()> {
    let hidden = words.hidden_words()?;
    let json = hidden.iter().map(|it| json!({ "word": it.word, "language": it.language }));
    out.answers(json, || {
        if hidden.is_empty() {
            return "Words that you hide with `words hide` will appear here.".to_owned();
        }
        let rows = hidden.iter().map(|it| [plain(&it.word), plain(&it.language)]);
        Columns::new([("Word", Left), ("Language", Left)], rows).to_string()
    })
}
