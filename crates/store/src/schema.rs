//! The database's format, and the migrations that lead to it.

use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result};

/// "Tile" in ASCII, in the file's header, which tells our databases from others.
const APPLICATION_ID: i32 = 0x5469_6c65;

/// Format `n` is what the first `n` entries make. A released entry never changes: add another.
const FORMATS: &[M] = &[M::up(concat!(
    "PRAGMA application_id = 0x54696c65;",
    include_str!("preferences.sql"),
    include_str!("words.sql"),
    include_str!("solo/schema.sql"),
    include_str!("crossword/schema.sql"),
    include_str!("bricks/schema.sql"),
))];

/// The format of the database at `path`; 0 for an empty one. This only reads.
pub(crate) fn format(db: &Connection, path: &Path) -> Result<usize> {
    let (id, version, tables): (i32, i64, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match usize::try_from(version) {
        Ok(version) if version > FORMATS.len() => Err(Error::Newer(path.to_owned())),
        Ok(0) if tables == 0 => Ok(0),
        Ok(version @ 1..) if id == APPLICATION_ID => Ok(version),
        _ => Err(Error::Damaged),
    }
}

/// Brings a database to today's format, in one transaction.
pub(crate) fn migrate(db: &mut Connection) -> Result<()> {
    Migrations::from_slice(FORMATS).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::Database(other.to_string()),
    })
}

/// Reads the whole database, and fails if any of it is damaged.
pub(crate) fn check_whole(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}
