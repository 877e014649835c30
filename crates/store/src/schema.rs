//! The database's format, and the migrations that lead to it.

use std::collections::BTreeSet;
use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result, sqlite};

/// "Tile" in ASCII, in the file's header, which tells our databases from others.
const APPLICATION_ID: i32 = 0x5469_6c65;

const PAGE_SIZE: u32 = 4096;

/// Format `n` is what the first `n` entries make. A released entry never changes: add another.
const FORMATS: &[M] = &[
    M::up(concat!(
        "PRAGMA application_id = 0x54696c65;",
        include_str!("preferences.sql"),
        include_str!("words.sql"),
        include_str!("solo/schema.sql"),
        include_str!("crossword/schema.sql"),
        include_str!("bricks/schema.sql"),
    )),
    M::up(concat!(
        include_str!("profiles.sql"),
        include_str!("words_format_2.sql"),
        include_str!("solo/format_2.sql"),
        include_str!("crossword/format_2.sql"),
        include_str!("bricks/format_2.sql"),
        include_str!("study/schema.sql"),
    )),
];

/// The format of a database that holds nothing at all.
pub(crate) const EMPTY: usize = 0;
pub(crate) const LATEST: usize = FORMATS.len();

/// The format of the database at `path`. This only reads.
pub(crate) fn format(db: &Connection, path: &Path) -> Result<usize> {
    let (id, version, tables): (i32, i64, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match usize::try_from(version) {
        Ok(EMPTY) if tables == 0 => Ok(EMPTY),
        _ if id != APPLICATION_ID => Err(Error::Damaged),
        Ok(version) if version > LATEST => Err(Error::Newer(path.to_owned())),
        Ok(version @ 1..) => Ok(version),
        _ => Err(Error::Damaged),
    }
}

/// The same, after reading all of it to see that it is whole.
pub(crate) fn checked_format(db: &Connection, path: &Path) -> Result<usize> {
    let format = format(db, path)?;
    check_whole(db)?;
    check_tables(db, format)?;
    Ok(format)
}

/// Whether the file at `path` is a database of Tilery's, in any format.
pub(crate) fn is_ours(path: &Path) -> bool {
    let id = |db: Connection| db.pragma_query_value(None, "application_id", |row| row.get(0));
    path.is_file() && sqlite::peek(path).and_then(id) == Ok(APPLICATION_ID)
}

/// Brings a database to today's format, in one transaction.
pub(crate) fn migrate(db: &mut Connection) -> Result<()> {
    // A browser's SQLite has larger pages by default, and a desktop could not import those.
    db.pragma_update(None, "page_size", PAGE_SIZE)?;
    // With foreign keys on, rebuilding a table would delete every row that refers to it.
    db.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(FORMATS).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::Database(other.to_string()),
    })?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

/// Reads the whole database, and fails if any of it is damaged.
pub(crate) fn check_whole(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}

/// Fails unless the database has every table and column of its `format`.
fn check_tables(db: &Connection, format: usize) -> Result<()> {
    let mut model = Connection::open_in_memory()?;
    model.pragma_update(None, "foreign_keys", false)?;
    (Migrations::from_slice(FORMATS).to_version(&mut model, format))
        .map_err(|error| Error::Database(error.to_string()))?;
    if columns(&model)?.is_subset(&columns(db)?) { Ok(()) } else { Err(Error::Damaged) }
}

/// Each table's name with each of its columns' names.
fn columns(db: &Connection) -> Result<BTreeSet<(String, String)>> {
    let sql = "SELECT tables.name, columns.name
               FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table'";
    Ok(db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}
