//! What a person writes on a record: notes on its turns, and the occasion on which it was played.

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use tilery_crossword::{Entry, Record};

/// The most characters in the notes on one turn, and in the event or the round.
pub const LONGEST_NOTE: usize = 10_000;
pub const LONGEST_DETAIL: usize = 200;

/// GCG has no pragma for these, and other programs refuse one that they don't know. So each is the label
/// with that name whose text starts so.
const EVENT: (&str, &str) = ("title", "");
const ROUND: (&str, &str) = ("description", "Round: ");
const DATE: (&str, &str) = ("description", "Date: ");

#[derive(Clone)]
pub enum Annotation {
    /// Replaces the notes on that entry.
    Note {
        entry: usize,
        text: String,
    },
    Occasion(Occasion),
}

/// Each is empty where the record doesn't say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Occasion {
    pub event: String,
    pub round: String,
    pub date: String,
}

impl Annotation {
    /// `record` with this written on it.
    pub fn on(&self, record: &Record) -> Result<Record> {
        let mut record = record.clone();
        match self {
            Self::Note { entry, text } => {
                write_note(record.entries.get_mut(*entry).context("there is no such turn")?, text)?;
            }
            Self::Occasion(occasion) => occasion.write_on(&mut record)?,
        }
        Ok(record)
    }
}

impl Occasion {
    pub fn of(record: &Record) -> Self {
        let text = |label: (&str, &str)| {
            place_of(label, record)
                .map_or("", |at| &record.labels[at].1[label.1.len()..])
                .to_owned()
        };
        Self { event: text(EVENT), round: text(ROUND), date: text(DATE) }
    }

    pub fn day(&self) -> Option<Date> {
        self.date.trim().parse().ok()
    }

    /// `Spring Open · Round 3 · 2026-03-01`, or nothing.
    pub fn line(&self) -> String {
        let is_number = self.round.starts_with(|c: char| c.is_ascii_digit());
        let round = if is_number { format!("Round {}", self.round) } else { self.round.clone() };
        let mut parts = vec![self.event.clone(), round, self.date.clone()];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    fn write_on(&self, record: &mut Record) -> Result<()> {
        let (before, date) = (Self::of(record), self.date.trim());
        ensure!(
            date.is_empty() || self.day().is_some() || date == before.date,
            "{date:?} is not a date: write it as 2026-12-31"
        );
        let changes = [
            (EVENT, &self.event, &before.event),
            (ROUND, &self.round, &before.round),
            (DATE, &self.date, &before.date),
        ];
        for (label, text, _) in changes.into_iter().filter(|(_, new, old)| new != old) {
            ensure!(
                text.chars().count() <= LONGEST_DETAIL,
                "an event or a round has at most {LONGEST_DETAIL} characters"
            );
            let text = tidy(text).replace('\n', " ");
            let new =
                (!text.is_empty()).then(|| (label.0.to_owned(), format!("{}{text}", label.1)));
            let end = record.labels.len();
            record.labels.splice(place_of(label, record).map_or(end..end, |at| at..at + 1), new);
        }
        Ok(())
    }
}

/// What is written on the whole of `record`, but for its occasion.
pub fn remarks(record: &Record) -> Vec<&str> {
    let taken = [EVENT, ROUND, DATE].map(|label| place_of(label, record));
    let others = record.labels.iter().enumerate().filter(|(at, _)| !taken.contains(&Some(*at)));
    others.map(|(_, (_, text))| text.as_str()).collect()
}

/// The notes on `entry` as one text to edit.
pub fn note_text(entry: &Entry) -> String {
    entry.notes.join("\n")
}

/// The notes that go over to a turn that takes the place of `entry`.
pub(super) fn notes_to_keep(entry: &Entry, is_still_a_pass: bool) -> Vec<String> {
    entry
        .notes
        .iter()
        .filter(|note| is_still_a_pass || !marks_lost_turn(note, entry))
        .cloned()
        .collect()
}

fn write_note(entry: &mut Entry, text: &str) -> Result<()> {
    if text == note_text(entry) {
        return Ok(());
    }
    ensure!(
        text.chars().count() <= LONGEST_NOTE,
        "the notes on a turn have at most {LONGEST_NOTE} characters"
    );
    let (before, text) = (entry.clone(), tidy(text));
    entry.notes = Vec::from_iter((!text.is_empty()).then_some(text));
    // Only a note tells a turn that was lost by a challenge from a pass.
    if !entry.is_lost_turn() {
        let marks = before.notes.iter().filter(|note| marks_lost_turn(note, &before));
        entry.notes.extend(
            marks
                .filter_map(|note| note.lines().find(|line| marks_lost_turn(line, &before)))
                .map(str::to_owned),
        );
    }
    Ok(())
}

fn marks_lost_turn(note: &str, entry: &Entry) -> bool {
    let mut alone = entry.clone();
    alone.notes = vec![note.to_owned()];
    alone.is_lost_turn()
}

fn place_of((name, start): (&str, &str), record: &Record) -> Option<usize> {
    record.labels.iter().position(|label| label.0 == name && label.1.starts_with(start))
}

/// `text` as GCG keeps it: with no empty line, and no control character within a line.
fn tidy(text: &str) -> String {
    let lines = text.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned());
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
