//! Opening the database, whatever state its folder is in.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::files::{self, Aside, COMPANIONS, LOCK, SUSPECT};
use crate::{Error, Result, backup, schema, sqlite, staging};

/// How long to wait for another process to finish its transaction.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// No database is shorter than SQLite's smallest page.
const SHORTEST_DATABASE: u64 = 512;

/// What was done about a database that was found damaged, or empty though it has backups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rescue {
    /// Where the damaged file now is.
    pub set_aside: PathBuf,
    /// The latest automatic backup, which [`Store::import`](crate::Store::import) restores.
    pub backup: Option<PathBuf>,
}

/// Opens the database on the disk, or sets a damaged one aside and makes a new one. `rescue` is
/// filled in even if the new one then can't be made.
pub(crate) fn open_or_rescue(folder: &Path, rescue: &mut Option<Rescue>) -> Result<Connection> {
    let _lock = files::lock(folder, LOCK)?;
    let db = match check(folder).and_then(|()| connect(folder)) {
        Err(Error::Damaged) => {
            let set_aside = set_aside(folder).map_err(Error::unwritable(folder))?;
            *rescue = Some(Rescue { set_aside, backup: backup::latest(folder) });
            connect(folder)?
        }
        other => other?,
    };
    fs::remove_file(folder.join(SUSPECT)).ok();
    // Files that can't be moved yet stay staged, and must not keep games from being saved.
    staging::finish_import(&db, folder).ok();
    Ok(db)
}

/// The database on the disk, for a store that has been working in memory.
pub(crate) fn reconnect(folder: &Path) -> Result<Connection> {
    let _lock = files::lock(folder, LOCK)?;
    check(folder).and_then(|()| connect(folder))
}

/// Looks for damage that opening the database would not show.
fn check(folder: &Path) -> Result<()> {
    let path = files::database_in(folder);
    if !holds_data(&path) {
        // SQLite would take it for a new database, and delete its log.
        return backup::latest(folder).map_or(Ok(()), |_| Err(Error::Damaged));
    }
    if folder.join(SUSPECT).exists() {
        let db = Connection::open(&path)?;
        db.busy_timeout(BUSY_TIMEOUT)?;
        schema::format(&db, &path)?;
        schema::check_whole(&db)?;
    }
    Ok(())
}

fn holds_data(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() >= SHORTEST_DATABASE)
}

/// Opens the database with a write-ahead log and durable commits, and brings it to today's format.
fn connect(folder: &Path) -> Result<Connection> {
    let path = files::database_in(folder);
    let mut db = Connection::open(&path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    let format = schema::format(&db, &path)?;
    if db.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Error::Unwritable(format!("{} is read-only", path.display())));
    }
    // Without `fullfsync`, macOS leaves a commit in the drive's cache.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = 1")?;
    if format != schema::EMPTY && format < schema::LATEST {
        backup::before_migration(&db, folder, format)?;
    }
    schema::migrate(&mut db)?;
    if format == schema::EMPTY {
        // Until the header is in the file itself, other processes can't tell that it is ours.
        db.execute_batch("PRAGMA wal_checkpoint")?;
    }
    Ok(db)
}

/// Renames the database and its write-ahead log, which SQLite finds by name.
fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let (path, aside) = (files::database_in(folder), Aside::Damaged.unused_path(folder));
    if !path.exists() {
        File::create(&path)?;
    }
    for ending in COMPANIONS.into_iter().chain([""]) {
        let file = files::with_ending(&path, ending);
        if file.exists() {
            fs::rename(file, files::with_ending(&aside, ending))?;
        }
    }
    Ok(aside)
}

/// Has the next start check the whole database.
pub(crate) fn suspect_damage(folder: &Path) {
    // If even this can't be written, the damage is simply met again.
    File::create(folder.join(SUSPECT)).ok();
}

/// A database in memory for a folder that takes no writes: a copy of its own, or else a new one.
pub(crate) fn in_memory(folder: &Path) -> Result<Connection> {
    let path = files::database_in(folder);
    if holds_data(&path) {
        return read_with_format(&path).map(|(db, _)| db);
    }
    let mut db = Connection::open_in_memory()?;
    schema::migrate(&mut db)?;
    Ok(db)
}

/// A checked copy in memory, in today's format, of a database that is left as it is. It comes with
/// the format that the file has, which may be empty.
pub(crate) fn read_with_format(path: &Path) -> Result<(Connection, usize)> {
    let read = |db: rusqlite::Result<Connection>| {
        let db = db?;
        let format = schema::checked_format(&db, path)?;
        Ok((sqlite::copy_in_memory(&db)?, format))
    };
    let read_only = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let (mut memory, format) = match read(read_only) {
        Err(Error::Unwritable(_)) => read(sqlite::peek(path)),
        other => other,
    }
    .map_err(|error| match error {
        Error::Damaged => Error::NotOurs(path.to_owned()),
        Error::Unwritable(_) => Error::at(path)("it can't be read"),
        other => other,
    })?;
    schema::migrate(&mut memory)?;
    Ok((memory, format))
}
