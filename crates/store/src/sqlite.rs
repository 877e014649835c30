//! Whole databases: copying one with SQLite's online backup API, and looking into one without a trace.

use std::io::Read;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::{Error, Result, atomic};

/// Writes `db` to `path` as one plain file, after `finish` has added to the copy.
pub(crate) fn write_copy(
    db: &Connection,
    path: &Path,
    finish: impl FnOnce(&Connection) -> Result<()>,
) -> Result<()> {
    atomic::replace(path, |partial| {
        let mut duplicate = Connection::open(partial)?;
        copy(db, &mut duplicate)?;
        duplicate.pragma_update(None, "journal_mode", "DELETE")?;
        finish(&duplicate)
    })
}

/// Replaces everything in `to` with what is in `from`, in one transaction.
pub(crate) fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    run_backup(&Backup::new(from, to)?)
}

/// Copies every page in one step.
pub(crate) fn run_backup(backup: &Backup) -> Result<()> {
    match backup.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

pub(crate) fn copy_in_memory(db: &Connection) -> Result<Connection> {
    let mut memory = Connection::open_in_memory()?;
    copy(db, &mut memory)?;
    memory.pragma_update(None, "foreign_keys", true)?;
    Ok(memory)
}

/// A database in memory with the bytes of a file. It stays in one piece, which `serialize` lends.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Connection> {
    // These two bytes of the header would ask for a write-ahead log, which only a file can have.
    const JOURNAL_MODE: usize = 18;
    const ROLLBACK: &[u8] = &[1, 1];
    let (start, rest) = bytes.split_at_checked(JOURNAL_MODE).ok_or(Error::Damaged)?;
    let rest = rest.get(ROLLBACK.len()..).ok_or(Error::Damaged)?;
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, start.chain(ROLLBACK).chain(rest), bytes.len(), false)?;
    Ok(db)
}

/// Opens a database as one that nothing can change. Otherwise even reading makes files beside it.
pub(crate) fn peek(path: &Path) -> rusqlite::Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}
