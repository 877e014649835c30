//! Small phrasings that the window and the terminal share.

pub mod solo;

mod names;

use std::fmt::Display;
use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use tilery_store::Rescue;

pub(crate) use names::typed_name;
pub use names::{short_names, with_short_names};

/// A number with commas between its thousands: `48,250`.
pub fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// A number and a noun that agrees with it: `1 turn`, `2 turns`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = thousands(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A message, and the causes behind it, with a capital to begin.
pub fn sentence(message: impl Display) -> String {
    let text = format!("{message:#}");
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Users' text with nothing in it that a terminal would obey or that would reorder the line.
pub fn plain(text: &str) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if obeyed(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);

/// The day of a moment where the player is: `2026-12-25`.
pub fn date(moment: jiff::Timestamp) -> String {
    day(moment).to_string()
}

pub(crate) fn day(moment: jiff::Timestamp) -> Date {
    ZONE.to_datetime(moment).date()
}

/// A moment in the middle of that day where the player is.
pub(crate) fn noon(day: Date) -> Option<jiff::Timestamp> {
    ZONE.to_timestamp(day.at(12, 0, 0, 0)).ok()
}

/// The same with its time: `2026-12-25, 09:30`.
pub fn date_and_time(moment: jiff::Timestamp) -> String {
    let local = ZONE.to_datetime(moment);
    format!("{}, {:02}:{:02}", local.date(), local.hour(), local.minute())
}

/// What happened to a damaged database.
pub fn rescue(rescue: &Rescue) -> String {
    let backup = match &rescue.backup {
        Some(backup) => format!("The latest backup is {}.", backup.display()),
        None => "There is no backup yet.".to_owned(),
    };
    format!(
        "The database was damaged or emptied, so a new one was started. What was there is kept as \
         {}. {backup}",
        rescue.set_aside.display()
    )
}

/// What to say when the disk stops taking writes, for this reason.
pub fn unsaved(reason: &str) -> String {
    format!("play goes on, but nothing is saved: {reason}")
}

pub const SAVED_AGAIN: &str = "everything is saved again";

/// The first `most` characters of a file's text, on one line and safe to print.
pub(crate) fn quoted(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    plain(&start.replace(['\t', '\n'], " ")) + more
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let written = [0, 999, -999, 1000, -48250, 1234567].map(thousands);
        assert_eq!(written, ["0", "999", "-999", "1,000", "-48,250", "1,234,567"]);
    }
}
