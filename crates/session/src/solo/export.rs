//! Solo's statistics as rows for JSON and CSV.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use tilery_solo::{LetterUse, Settings};
use tilery_store::solo::{PlayedWord, Score};

#[derive(Serialize)]
pub struct SettingsRow {
    max_turns: Option<u32>,
    check_words: bool,
    letters: BTreeMap<String, LetterSetting>,
}

#[derive(Serialize)]
struct LetterSetting {
    count: u32,
    points: u32,
}

impl From<&Settings> for SettingsRow {
    fn from(settings: &Settings) -> Self {
        let letters = settings.tiles().kinds().into_iter();
        Self {
            max_turns: settings.max_turns(),
            check_words: settings.check_words(),
            letters: letters
                .map(|k| (k.letter, LetterSetting { count: k.count, points: k.points }))
                .collect(),
        }
    }
}

/// A row of a table that can be exported.
pub trait Row: Serialize {
    /// The names of the fields, for a table with no rows as for any other.
    const HEADINGS: &[&str];
}

#[derive(Serialize)]
pub struct ScoreRow {
    id: i64,
    score: u32,
    turns: u32,
    average: f64,
    hinted: bool,
    daily: bool,
    date: String,
}

impl Row for ScoreRow {
    const HEADINGS: &[&str] = &["id", "score", "turns", "average", "hinted", "daily", "date"];
}

impl From<&Score> for ScoreRow {
    fn from(game: &Score) -> Self {
        Self {
            id: game.id.0,
            score: game.score,
            turns: game.turns,
            average: (game.average() * 100.0).round() / 100.0,
            hinted: game.hinted,
            daily: game.daily.is_some(),
            date: crate::wording::date(game.ended_at),
        }
    }
}

#[derive(Serialize)]
pub struct LetterRow<'a> {
    letter: &'a str,
    played: u32,
    traded: u32,
    drawn: u32,
    percent: Option<f64>,
}

impl Row for LetterRow<'_> {
    const HEADINGS: &'static [&'static str] = &["letter", "played", "traded", "drawn", "percent"];
}

impl<'a> From<&'a LetterUse> for LetterRow<'a> {
    fn from(used: &'a LetterUse) -> Self {
        let LetterUse { letter, played, traded, drawn } = used;
        let percent = used.percent().map(|percent| (percent * 10.0).round() / 10.0);
        Self { letter, played: *played, traded: *traded, drawn: *drawn, percent }
    }
}

#[derive(Serialize)]
pub struct WordRow<'a> {
    word: &'a str,
    times: u32,
}

impl Row for WordRow<'_> {
    const HEADINGS: &'static [&'static str] = &["word", "times"];
}

impl<'a> From<&'a PlayedWord> for WordRow<'a> {
    fn from(played: &'a PlayedWord) -> Self {
        Self { word: &played.word, times: played.times }
    }
}

/// A table as CSV. Its only text is made of the letters A to Z, so no cell can be a formula.
pub fn csv<R: Row>(rows: impl IntoIterator<Item = R>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.write_record(R::HEADINGS)?;
    for row in rows {
        writer.serialize(row)?;
    }
    Ok(writer.into_inner()?)
}
