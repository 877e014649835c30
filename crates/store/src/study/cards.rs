//! The cards of the [profile](Store::profile): when each is due, and how well it is remembered.

use jiff::civil::Date;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use tilery_crossword::Play;
use tilery_lexicon::Lexicon;

use crate::json::{Day, Json};
use crate::{ProfileId, Result, Store};

const IS_CARD: &str = "profile = ?1 AND list = ?2 AND kind = ?3 AND question = ?4";
/// A card whose word list has been deleted waits for it to come back.
const IS_DUE: &str =
    "profile = ?1 AND due <= ?2 AND (list = ?3 OR list IN (SELECT name FROM word_lists))";

/// What a card asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    /// Which words have these letters.
    Anagrams,
    /// Which letters make another word before or after this one.
    Hooks,
    /// Whether this is a word.
    Validity,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardKey {
    /// The name of its word list.
    pub list: String,
    pub kind: CardKind,
    /// Its letters, as tiles are written.
    pub question: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub due: Date,
    pub memory: Option<Memory>,
    pub attempt: Option<Attempt>,
    pub origin: Option<Origin>,
}

/// FSRS's model of a card that has been answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    /// The days after which it is remembered nine times in ten.
    pub stability: f64,
    /// From 1 to 10.
    pub difficulty: f64,
    pub answered_on: Date,
}

/// An answer that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub day: Date,
    pub found: Vec<String>,
    pub wrong: Vec<String>,
}

/// The turn of a game that a card came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// GCG without events, as for a puzzle.
    pub position: String,
    /// The play that has the card's word.
    pub play: Play,
    /// Which game it was.
    pub game: String,
    /// What happened, which gives the answer away.
    pub story: String,
}

/// A word that someone got wrong in a game.
pub struct MissedWord {
    pub profile: ProfileId,
    pub key: CardKey,
    pub missed_on: Date,
    pub origin: Origin,
}

#[doc(hidden)]
impl Store {
    pub fn card(&self, key: &CardKey) -> Result<Option<Card>> {
        let sql = format!(
            "SELECT due, stability, difficulty, answered_on, attempt, origin FROM cards WHERE {IS_CARD}"
        );
        let card = |row: &rusqlite::Row| {
            let memory = || {
                let (stability, difficulty, Day(answered_on)) =
                    (row.get(1).ok()?, row.get(2).ok()?, row.get(3).ok()?);
                Some(Memory { stability, difficulty, answered_on })
            };
            Ok(Card {
                due: row.get::<_, Day>(0)?.0,
                memory: memory(),
                attempt: row.get(4).ok().map(|Json(attempt)| attempt),
                origin: row.get(5).ok().map(|Json(origin)| origin),
            })
        };
        let values = (self.profile(), &key.list, Json(key.kind), &key.question);
        Ok(self.readable_rows(&sql, values, card)?.pop())
    }

    /// Saves all of `card` but its origin, which only a game gives it.
    pub fn save_card(&self, key: &CardKey, card: &Card) -> Result<()> {
        let sql = "
            INSERT INTO cards VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, NULL, NULL)
            ON CONFLICT DO UPDATE
            SET due = ?5, stability = ?6, difficulty = ?7, answered_on = ?8, attempt = ?9";
        let Card { due, memory, attempt, .. } = card;
        let values = params![
            self.profile(),
            key.list,
            Json(key.kind),
            key.question,
            Day(*due),
            memory.map(|memory| memory.stability),
            memory.map(|memory| memory.difficulty),
            memory.map(|memory| Day(memory.answered_on)),
            attempt.as_ref().map(Json),
        ];
        self.write(|db| Ok(db.prepare_cached(sql)?.execute(values).map(drop)?))
    }

    pub fn delete_card(&self, key: &CardKey) -> Result<()> {
        let sql = format!("DELETE FROM cards WHERE {IS_CARD}");
        let values = params![self.profile(), key.list, Json(key.kind), key.question];
        self.write(|db| Ok(db.execute(&sql, values).map(drop)?))
    }

    /// At most that many of the cards that are due, from the one that has waited longest.
    pub fn due_cards(&self, today: Date, most: u32) -> Result<Vec<CardKey>> {
        let sql =
            format!("SELECT list, kind, question FROM cards WHERE {IS_DUE} ORDER BY due LIMIT ?4");
        self.readable_rows(&sql, (self.profile(), Day(today), Lexicon::BUILT_IN, most), |row| {
            let (list, Json(kind), question) = row.try_into()?;
            Ok(CardKey { list, kind, question })
        })
    }

    /// How many cards are due, and how many there are.
    pub fn card_counts(&self, today: Date) -> Result<(u32, u32)> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM cards WHERE {IS_DUE}), count(*) FROM cards WHERE profile = ?1"
        );
        let values = (self.profile(), Day(today), Lexicon::BUILT_IN);
        self.read(|db| Ok(db.query_row(&sql, values, |row| row.try_into())?))
    }

    /// The first day after `today` on which a card is due.
    pub fn next_card_day(&self, today: Date) -> Result<Option<Date>> {
        let sql = "SELECT due FROM cards WHERE profile = ?1 AND due > ?2 ORDER BY due LIMIT 1";
        let day = |row: &rusqlite::Row| row.get(0).map(|Day(day)| day);
        Ok(self.readable_rows(sql, (self.profile(), Day(today)), day)?.pop())
    }

    /// The questions of that `kind` that are not due until after `today`.
    pub fn resting_cards(&self, list: &str, kind: CardKind, today: Date) -> Result<Vec<String>> {
        let sql = "SELECT question FROM cards WHERE profile = ?1 AND list = ?2 AND kind = ?3 AND +due > ?4";
        self.readable_rows(sql, (self.profile(), list, Json(kind), Day(today)), |row| row.get(0))
    }
}

/// Makes a card that is due `today`. One that is there takes the later game as its origin, and is due
/// again unless it has been answered since.
pub(crate) fn add_missed(db: &Connection, missed: &MissedWord, today: Date) -> Result<()> {
    let sql = "
        INSERT INTO cards VALUES (?1, ?2, ?3, ?4, ?5, NULL, NULL, NULL, NULL, ?6, ?7)
        ON CONFLICT DO UPDATE
        SET missed_on = ?6, origin = ?7, due = iif(answered_on > ?6, due, min(due, ?5))
        WHERE missed_on IS NULL OR missed_on < ?6";
    let MissedWord { profile, key, missed_on, origin } = missed;
    let values = (
        profile,
        &key.list,
        Json(key.kind),
        &key.question,
        Day(today),
        Day(*missed_on),
        Json(origin),
    );
    Ok(db.prepare_cached(sql)?.execute(values).map(drop)?)
}
