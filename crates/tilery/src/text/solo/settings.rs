//! Solo's settings, changed by flags or from the text menu.

use anyhow::{Context, Result, bail};
use tilery_session::solo::Solo;
use tilery_session::wording;
use tilery_solo::Settings;
use tilery_tiles::TileKind;

use super::tables;
use crate::text::Console;

/// Changes as they were typed. The rules judge the numbers, so that a refusal gives their reason.
#[derive(clap::Args, Default, PartialEq)]
pub struct Changes {
    /// End each game after N turns, or never with `none`
    #[arg(long, value_name = "N|none", allow_hyphen_values = true)]
    max_turns: Option<String>,
    /// Set a letter's count and points, as in E=12,1; may be repeated
    #[arg(long = "letter", value_name = "LETTER=COUNT,POINTS")]
    letters: Vec<String>,
    /// Whether a word has to be in the word list
    #[arg(long, value_name = "on|off", ignore_case = true, hide_possible_values = true)]
    check_words: Option<Switch>,
    /// Go back to the defaults, before any other change
    #[arg(long)]
    reset: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Switch {
    On,
    Off,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Makes all the changes or none, and returns the settings.
    pub fn save(&self, solo: &Solo) -> Result<Settings> {
        let old = if self.reset { Settings::default() } else { solo.settings()? };
        if self.is_empty() {
            return Ok(old);
        }
        let max_turns = match self.max_turns.as_deref() {
            None => old.max_turns(),
            Some(none) if none.eq_ignore_ascii_case("none") => None,
            Some(turns) => Some(number(turns, "the maximum number of turns")?),
        };
        let check_words = self.check_words.map_or(old.check_words(), |switch| switch == Switch::On);
        let mut letters = old.tiles().kinds();
        for change in &self.letters {
            change_letter(&mut letters, change)?;
        }
        let new = Settings::new(max_turns, check_words, &letters)?;
        solo.set_settings(&new)?;
        Ok(new)
    }
}

fn change_letter(letters: &mut [TileKind], change: &str) -> Result<()> {
    let parts =
        change.split_once('=').and_then(|(letter, rest)| Some((letter, rest.split_once(',')?)));
    let (letter, (count, points)) = parts.with_context(|| {
        format!("{change:?} is not a letter, its count and its points, as in E=12,1")
    })?;
    let letter = letter.trim().to_uppercase();
    let kind = letters.iter_mut().find(|kind| kind.letter == letter);
    let kind = kind.with_context(|| format!("{letter:?} is not a letter from A to Z"))?;
    kind.count = number(count, &format!("the count of {letter}"))?;
    kind.points = number(points, &format!("the points of {letter}"))?;
    Ok(())
}

fn number(text: &str, meaning: &str) -> Result<u32> {
    use std::num::IntErrorKind::PosOverflow;
    match text.trim().parse() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == PosOverflow => Ok(u32::MAX),
        Err(_) if text.trim().starts_with('-') => bail!("{meaning} can't be negative"),
        Err(_) => bail!("{meaning} must be a whole number, not {text:?}"),
    }
}

/// The settings, and a note if a game in progress has its own.
pub fn show_settings(solo: &Solo, settings: &Settings) -> String {
    let table = tables::settings(settings);
    if solo.has_game_in_progress() {
        format!("{table}\n\n{}", wording::solo::NEXT_GAME)
    } else {
        table
    }
}

pub fn menu(console: &mut Console) -> Result<()> {
    let solo = console.services.solo.clone();
    let options = ["Maximum turns", "Letters", "Word checking", "Reset to the defaults"];
    console.out.say(format!("\n{}", show_settings(&solo, &solo.settings()?)))?;
    while let Some(choice) = console.choose("Settings", &options, "Back")? {
        let mut changes = Changes::default();
        match choice {
            "Maximum turns" => {
                let typed = console.ask("How many turns? Type none for no limit.")?;
                changes.max_turns = typed.filter(|typed| !typed.is_empty());
            }
            "Letters" => {
                let typed = console
                    .ask("Type each letter with its count and points, as in E=12,1 Q=0,10")?;
                changes.letters =
                    typed.unwrap_or_default().split_whitespace().map(String::from).collect();
            }
            "Word checking" => {
                let was_on = solo.settings()?.check_words();
                changes.check_words = Some(if was_on { Switch::Off } else { Switch::On });
            }
            _ => changes.reset = true,
        }
        let shown = changes.save(&solo).and_then(|new| console.out.say(show_settings(&solo, &new)));
        console.carry_on_after(shown)?;
    }
    Ok(())
}
