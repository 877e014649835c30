//! Solo's statistics: counted as each turn is saved, so that showing them replays nothing.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{OptionalExtension, Row};
use tilery_solo::{DAILY_TURNS, LetterUse, ScoredWord, Settings, Tally};
use tilery_tiles::TileSet;

use super::counts::count_letters;
use super::games::{GameId, find};
use crate::json::Json;
use crate::{Error, Result, Store};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The game.
    pub id: GameId,
    /// Its final score.
    pub score: u32,
    /// Its words and swaps.
    pub turns: u32,
    /// Whether the player asked for a hint.
    pub hinted: bool,
    /// The date, if it was a daily game.
    pub daily: Option<Date>,
    /// When it ended.
    pub ended_at: Timestamp,
    /// Its word of most points, if it has any word.
    pub best_turn: Option<ScoredWord>,
    /// Its longest word.
    pub longest_word: Option<String>,
}

/// An entry in the word bank.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedWord {
    /// The word, in upper case.
    pub word: String,
    /// In how many games it was played.
    pub times: u32,
}

impl Score {
    /// The points of an average turn.
    pub fn average(&self) -> f64 {
        tilery_solo::average(self.score, self.turns)
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, score, turns, hinted, daily, ended_at, word, points, longest_word) =
            row.try_into()?;
        let daily = Option::<String>::and_then(daily, |date| date.parse().ok());
        let ended_at = Option::and_then(ended_at, |at| Timestamp::from_second(at).ok());
        let best_turn = Option::zip(word, points).map(|(word, points)| ScoredWord { word, points });
        let (id, ended_at) = (GameId(id), ended_at.unwrap_or_default());
        Ok(Self { id, score, turns, hinted, daily, ended_at, best_turn, longest_word })
    }
}

impl Store {
    /// The finished games, highest score first; of equals, the earlier.
    pub fn solo_scores(&self) -> Result<Vec<Score>> {
        let sql = "SELECT id, score, turns, hinted, daily, ended_at,
                       best_word, best_points, longest_word
                   FROM solo_games WHERE profile = ?1 AND state = 'finished' ORDER BY score DESC, id";
        self.read(|db| {
            Ok(db
                .prepare(sql)?
                .query_map([self.profile()], Score::from_row)?
                .collect::<Result<_, _>>()?)
        })
    }

    /// The settings of each finished game whose settings can be read.
    pub fn solo_settings_by_game(&self) -> Result<HashMap<GameId, Arc<Settings>>> {
        self.read(|db| {
            // Most games have the same settings, and reading them is the slow part.
            let mut known: HashMap<String, Option<Arc<Settings>>> = HashMap::new();
            let mut by_game = HashMap::new();
            let mut query = db.prepare(
                "SELECT id, settings FROM solo_games WHERE +profile = ?1 AND state = 'finished'",
            )?;
            for row in query.query_map([self.profile()], |row| row.try_into())? {
                let (id, json) = row?;
                let settings =
                    known.entry(json).or_insert_with_key(|j| serde_json::from_str(j).ok());
                if let Some(settings) = settings {
                    by_game.insert(GameId(id), Arc::clone(settings));
                }
            }
            Ok(by_game)
        })
    }

    /// The highest final score, if a game was finished.
    pub fn solo_best_score(&self) -> Result<Option<u32>> {
        let sql = "SELECT max(score) FROM solo_games WHERE profile = ?1 AND state = 'finished'";
        self.read(|db| Ok(db.query_row(sql, [self.profile()], |row| row.get(0))?))
    }

    /// The same among the games with these `settings` that were neither daily ones nor hinted.
    #[doc(hidden)]
    pub fn solo_best_score_with(&self, settings: &Settings) -> Result<Option<u32>> {
        let sql = "SELECT score FROM solo_games
                   WHERE profile = ?1 AND state = 'finished' AND daily IS NULL AND NOT hinted
                       AND settings = ?2
                   ORDER BY score DESC";
        let alike = (self.profile(), Json(settings));
        self.read(|db| Ok(db.query_row(sql, alike, |row| row.get(0)).optional()?))
    }

    /// How many days in a row the daily game was played to its last turn.
    pub fn solo_streak(&self, today: Date) -> Result<usize> {
        Ok(tilery_solo::streak(&self.solo_daily_dates()?, today))
    }

    /// The days whose daily game was played to its last turn, in ascending order.
    #[doc(hidden)]
    pub fn solo_daily_dates(&self) -> Result<Vec<Date>> {
        // The `+` keeps SQLite from going through every finished game.
        let sql = "SELECT daily FROM solo_games
                   WHERE profile = ?1 AND daily IS NOT NULL AND +state = 'finished' AND turns = ?2
                   ORDER BY daily";
        let whose = (self.profile(), DAILY_TURNS);
        let dates: Vec<String> = self.read(|db| {
            Ok(db.prepare(sql)?.query_map(whose, |row| row.get(0))?.collect::<Result<_, _>>()?)
        })?;
        Ok(dates.iter().filter_map(|date| date.parse().ok()).collect())
    }

    /// Every letter, fewest plays first; of equals, in alphabetical order.
    pub fn solo_letters(&self) -> Result<Vec<LetterUse>> {
        self.read(|db| {
            let sql =
                "SELECT played, traded, drawn FROM solo_letters WHERE letter = ?1 AND profile = ?2";
            let mut query = db.prepare(sql)?;
            let mut uses = Vec::new();
            for letter in TileSet::english().kinds().into_iter().map(|kind| kind.letter) {
                let counts =
                    query.query_row((&letter, self.profile()), |row| row.try_into()).optional()?;
                let (played, traded, drawn) = counts.unwrap_or_default();
                uses.push(LetterUse { letter, played, traded, drawn });
            }
            uses.sort_by_key(|letter| letter.played);
            Ok(uses)
        })
    }

    /// The words ever played that contain `search`, in any case, most recently played first.
    pub fn solo_words(&self, search: &str) -> Result<Vec<PlayedWord>> {
        let sql = "SELECT word, times FROM solo_words WHERE instr(word, ?1) AND profile = ?2
                   ORDER BY recency DESC";
        let played = |row: &Row| Ok(PlayedWord { word: row.get(0)?, times: row.get(1)? });
        let search = (search.trim().to_uppercase(), self.profile());
        self.read(|db| Ok(db.prepare(sql)?.query_map(search, played)?.collect::<Result<_, _>>()?))
    }

    /// Forgets all finished games, the streak, and the counts of letters and words. Games in
    /// progress stay, and the letters that they hold count as drawn.
    pub fn clear_solo_statistics(&self, today: Date) -> Result<()> {
        let profile = self.profile();
        self.write(|db| {
            let ended =
                "DELETE FROM solo_games WHERE profile = ?1 AND (state != 'playing' OR daily < ?2)";
            db.execute(ended, (profile, today.to_string()))?;
            db.execute("DELETE FROM solo_letters WHERE profile = ?1", [profile])?;
            db.execute("DELETE FROM solo_words WHERE profile = ?1", [profile])?;
            let playing: Vec<i64> = (db.prepare("SELECT id FROM solo_games WHERE profile = ?1")?)
                .query_map([profile], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            for id in playing {
                match find(db, "id = ?1", [id]) {
                    Ok(Some((_, game))) => {
                        count_letters(db, profile, &game, &Tally::of_letters_held(&game))?
                    }
                    Ok(None) | Err(Error::DamagedSave(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            Ok(())
        })
    }
}
