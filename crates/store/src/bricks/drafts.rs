//! Levels that were changed in the editor, and are in no file yet.

use rusqlite::Connection;
use tilery_bricks::Level;

use crate::{Result, Store};

/// Names a draft as it was kept. It is random, so that it names no draft in imported data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftId(i64);

#[doc(hidden)]
impl Store {
    /// Keeps `level` in place of an `earlier` state of it. Each state has an id of its own, so two
    /// copies of the program that carry on with one draft don't overwrite each other.
    pub fn keep_bricks_draft(&self, earlier: Option<DraftId>, level: &Level) -> Result<DraftId> {
        let sql = "INSERT INTO bricks_drafts (id, level) VALUES (random(), ?1) RETURNING id";
        self.write(|db| {
            if let Some(earlier) = earlier {
                delete(db, earlier)?;
            }
            Ok(DraftId(db.query_row(sql, [level.to_string()], |row| row.get(0))?))
        })
    }

    /// Forgets a draft that was saved to a file or given up.
    pub fn forget_bricks_draft(&self, id: DraftId) -> Result<()> {
        self.write(|db| delete(db, id))
    }

    /// The drafts, the one changed last first. A damaged one is passed over, so that it can't
    /// keep the others from being offered.
    pub fn bricks_drafts(&self) -> Result<Vec<(DraftId, Level)>> {
        let sql = "SELECT id, level FROM bricks_drafts ORDER BY number DESC";
        let rows: Vec<(i64, String)> = self.read(|db| {
            Ok(db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })?;
        let read = |(id, text): (i64, String)| Some((DraftId(id), text.parse().ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }
}

fn delete(db: &Connection, id: DraftId) -> Result<()> {
    db.execute("DELETE FROM bricks_drafts WHERE id = ?1", [id.0])?;
    Ok(())
}
