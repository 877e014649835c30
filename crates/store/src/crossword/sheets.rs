//! The score sheets of games that were played on a real board.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use tilery_crossword::Record;

use crate::json::Json;
use crate::{Error, Result, Store};

const SELECT: &str = "SELECT id, revision, played_at, gcg FROM crossword_sheets";

/// Names a saved score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetId(pub(super) i64);

impl SheetId {
    /// Its number among the sheets.
    #[doc(hidden)]
    pub fn number(self) -> i64 {
        self.0
    }
}

/// A sheet as a list shows it, which takes no reading of its moves.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct ListedSheet {
    pub id: SheetId,
    pub played_at: Timestamp,
    pub summary: SheetSummary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct SheetSummary {
    /// Each player's name and score.
    pub scores: Vec<(String, i32)>,
    pub turns: usize,
    pub is_over: bool,
}

impl SheetSummary {
    pub fn of(record: &Record) -> Self {
        let names = record.players.iter().map(|player| player.name().to_owned());
        Self {
            scores: names.zip(record.scores()).collect(),
            turns: record.entries.iter().filter(|entry| entry.is_turn()).count(),
            is_over: record.is_over(),
        }
    }
}

/// A score sheet exactly as it is saved. Only the store changes it, once a change is committed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSheet {
    id: SheetId,
    revision: i64,
    played_at: Timestamp,
    record: Record,
    /// The record as it is stored.
    gcg: String,
}

impl SavedSheet {
    /// The sheet's name in the store.
    pub fn id(&self) -> SheetId {
        self.id
    }

    /// How often it has been saved.
    #[doc(hidden)]
    pub fn revision(&self) -> i64 {
        self.revision
    }

    /// When the sheet was begun.
    pub fn played_at(&self) -> Timestamp {
        self.played_at
    }

    /// What is written on it.
    pub fn record(&self) -> &Record {
        &self.record
    }
}

impl Store {
    /// Saves a new sheet.
    pub fn start_crossword_sheet(&self, record: Record, now: Timestamp) -> Result<SavedSheet> {
        self.start_crossword_copy(record, None, now)
    }

    /// The same for one that annotates the played game with the digest `copy_of`, and so is not counted
    /// beside it.
    #[doc(hidden)]
    pub fn start_crossword_copy(
        &self,
        record: Record,
        copy_of: Option<i64>,
        now: Timestamp,
    ) -> Result<SavedSheet> {
        let id = self.write(|db| insert(db, &record, copy_of, now))?;
        Ok(SavedSheet { id, revision: 0, played_at: now, gcg: record.to_string(), record })
    }

    /// Saves new sheets, each with when it was played: all of them or none.
    #[doc(hidden)]
    pub fn add_crossword_sheets(&self, sheets: &[(Record, Timestamp)]) -> Result<()> {
        self.write(|db| {
            sheets.iter().try_for_each(|(record, when)| insert(db, record, None, *when).map(drop))
        })
    }

    /// Commits `next`, and puts it in `saved`. Fails with [`Error::Conflict`] if another process has
    /// saved the sheet meanwhile.
    pub fn save_crossword_sheet(&self, saved: &mut SavedSheet, next: Record) -> Result<()> {
        let sql = "UPDATE crossword_sheets SET revision = ?2 + 1, gcg = ?3, summary = ?4
                   WHERE id = ?1 AND revision = ?2";
        let next_gcg = next.to_string();
        let begun = saved.played_at.as_millisecond();
        self.write(|db| {
            // An import can have put another sheet, or another state of this one, under its number.
            let stored = "SELECT gcg FROM crossword_sheets WHERE id = ?1 AND played_at = ?2";
            let gcg = db.query_row(stored, (saved.id.0, begun), |row| row.get(0)).optional()?;
            if gcg.as_ref() != Some(&saved.gcg) {
                return Err(Error::Conflict);
            }
            match db.execute(
                sql,
                (saved.id.0, saved.revision, &next_gcg, Json(SheetSummary::of(&next))),
            )? {
                0 => Err(Error::Conflict),
                _ => Ok(()),
            }
        })?;
        saved.revision = saved.revision.wrapping_add(1);
        (saved.record, saved.gcg) = (next, next_gcg);
        Ok(())
    }

    /// Every sheet that can be read, the latest first.
    pub fn crossword_sheets(&self) -> Result<Vec<SavedSheet>> {
        self.readable_rows(&format!("{SELECT} ORDER BY id DESC"), [], read)
    }

    /// That sheet, if it is there and can be read.
    #[doc(hidden)]
    pub fn crossword_sheet(&self, id: SheetId) -> Result<Option<SavedSheet>> {
        Ok(self.readable_rows(&format!("{SELECT} WHERE id = ?1"), [id.0], read)?.pop())
    }

    /// The latest [copy](Self::start_crossword_copy) of the game with that `digest`.
    #[doc(hidden)]
    pub fn crossword_copy(&self, digest: i64) -> Result<Option<SavedSheet>> {
        Ok(self
            .readable_rows(&format!("{SELECT} WHERE copy_of = ?1 ORDER BY id"), [digest], read)?
            .pop())
    }

    /// Every sheet, from the one played last.
    #[doc(hidden)]
    pub fn listed_crossword_sheets(&self) -> Result<Vec<ListedSheet>> {
        let sql = "SELECT id, revision, played_at, iif(summary IS NULL, gcg, ''), summary
                   FROM crossword_sheets ORDER BY played_at DESC, id DESC";
        self.readable_rows(sql, [], |row| {
            let summary = match row.get(4)? {
                Some(Json(summary)) => summary,
                None => SheetSummary::of(&read(row)?.record),
            };
            let played_at = Timestamp::from_millisecond(row.get(2)?).unwrap_or_default();
            Ok(ListedSheet { id: SheetId(row.get(0)?), played_at, summary })
        })
    }

    /// Removes a sheet.
    pub fn delete_crossword_sheet(&self, id: SheetId) -> Result<()> {
        let sql = "DELETE FROM crossword_sheets WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, [id.0]).map(drop)?))
    }
}

fn insert(
    db: &Connection,
    record: &Record,
    copy_of: Option<i64>,
    when: Timestamp,
) -> Result<SheetId> {
    let sql =
        "INSERT INTO crossword_sheets (played_at, gcg, summary, copy_of) VALUES (?1, ?2, ?3, ?4)";
    let values =
        (when.as_millisecond(), record.to_string(), Json(SheetSummary::of(record)), copy_of);
    Ok(SheetId(db.prepare_cached(sql)?.insert(values)?))
}

/// A row that begins as those of [`SELECT`] do.
fn read(row: &Row) -> rusqlite::Result<SavedSheet> {
    let (id, revision, millis, gcg): (_, _, _, String) = row.try_into()?;
    let record = Record::from_gcg(&gcg, None).map_err(FromSqlError::other)?.record;
    let played_at = Timestamp::from_millisecond(millis).unwrap_or_default();
    Ok(SavedSheet { id: SheetId(id), revision, played_at, record, gcg })
}
