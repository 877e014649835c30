//! The score sheets of games that were played on a real board.

use jiff::Timestamp;
use rusqlite::OptionalExtension;
use tilery_crossword::Record;

use crate::{Error, Result, Store};

/// Names a saved score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetId(i64);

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
        let gcg = record.to_string();
        let id = self.write(|db| {
            let sql = "INSERT INTO crossword_sheets (played_at, gcg) VALUES (?1, ?2)";
            db.execute(sql, (now.as_millisecond(), &gcg))?;
            Ok(SheetId(db.last_insert_rowid()))
        })?;
        Ok(SavedSheet { id, revision: 0, played_at: now, record, gcg })
    }

    /// Commits `next`, and puts it in `saved`. Fails with [`Error::Conflict`] if another process has
    /// saved the sheet meanwhile.
    pub fn save_crossword_sheet(&self, saved: &mut SavedSheet, next: Record) -> Result<()> {
        let sql = "UPDATE crossword_sheets SET revision = ?2 + 1, gcg = ?3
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
            match db.execute(sql, (saved.id.0, saved.revision, &next_gcg))? {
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
        let sheet = |row: &rusqlite::Row| {
            let (id, revision, millis, gcg): (_, _, _, String) = row.try_into().ok()?;
            let record = Record::from_gcg(&gcg, None).ok()?.record;
            let played_at = Timestamp::from_millisecond(millis).unwrap_or_default();
            Some(SavedSheet { id: SheetId(id), revision, played_at, record, gcg })
        };
        self.read(|db| {
            let sql = "SELECT id, revision, played_at, gcg FROM crossword_sheets ORDER BY id DESC";
            let mut query = db.prepare(sql)?;
            let sheets = query.query_map([], |row| Ok(sheet(row)))?;
            Ok(sheets.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }

    /// Removes a sheet.
    pub fn delete_crossword_sheet(&self, id: SheetId) -> Result<()> {
        let sql = "DELETE FROM crossword_sheets WHERE id = ?1";
        self.write(|db| Ok(db.execute(sql, [id.0]).map(drop)?))
    }
}
