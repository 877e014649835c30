//! Opening the database, whatever state its folder is in.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::folder::{self, Aside, COMPANIONS, LOCK, SUSPECT};
use crate::{Error, Result, Store, backup, schema, transfer};

/// How long to wait for another process to finish its transaction.
const PATIENCE: Duration = Duration::from_secs(5);
/// No database is shorter than SQLite's smallest page.
const SHORTEST: u64 = 512;

/// What was done about a database that was found damaged, or empty though it has backups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rescue {
    /// Where the damaged file now is.
    pub set_aside: PathBuf,
    /// The latest automatic backup, which [`Store::import`] restores.
    pub backup: Option<PathBuf>,
}

impl Store {
    /// The database in the data folder `folder`.
    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join("tilery.db")
    }

    /// Opens the database in `folder`, creating both if need be.
    ///
    /// A damaged database is set aside for a new one: see [`Self::rescue`]. Where nothing can be
    /// written, the store works in memory: see [`Self::unsaved_because`].
    pub fn open(folder: &Path) -> Result<Self> {
        let mut rescue = None;
        match open_or_rescue(folder, &mut rescue) {
            Ok(db) => Ok(Self::new(folder, db, rescue)),
            Err(Error::Unwritable(reason)) => {
                let path = Self::path_in(folder);
                let db =
                    if holds_data(&path) { read_into_memory(&path)? } else { new_in_memory()? };
                let store = Self::new(folder, db, rescue);
                store.move_to_memory(&reason)?;
                Ok(store)
            }
            Err(error) => Err(error),
        }
    }

    /// What [`Self::open`] did about a damaged database, if it found one.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.rescue.as_ref()
    }
}

/// Makes the function that `map_err` needs to say that `folder` takes no writes.
pub(crate) fn unwritable(folder: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::Unwritable(format!("{} can't be written ({error})", folder.display()))
}

/// `rescue` is filled in even if the new database then can't be made.
fn open_or_rescue(folder: &Path, rescue: &mut Option<Rescue>) -> Result<Connection> {
    let _turn = folder::lock(folder, LOCK)?;
    let db = match check(folder).and_then(|()| connect(folder)) {
        Err(Error::Damaged) => {
            let set_aside = set_aside(folder).map_err(unwritable(folder))?;
            *rescue = Some(Rescue { set_aside, backup: backup::latest(folder) });
            connect(folder)?
        }
        other => other?,
    };
    fs::remove_file(folder.join(SUSPECT)).ok();
    // Files that can't be moved yet stay staged, and must not keep games from being saved.
    transfer::finish_import(&db, folder).ok();
    Ok(db)
}

/// The database on the disk, for a store that has been working in memory.
pub(crate) fn reconnect(folder: &Path) -> Result<Connection> {
    let _turn = folder::lock(folder, LOCK)?;
    check(folder).and_then(|()| connect(folder))
}

/// Looks for damage that opening the database would not show.
fn check(folder: &Path) -> Result<()> {
    let path = Store::path_in(folder);
    if !holds_data(&path) {
        // SQLite would take it for a new database, and delete its log.
        return backup::latest(folder).map_or(Ok(()), |_| Err(Error::Damaged));
    }
    if folder.join(SUSPECT).exists() {
        let db = Connection::open(&path)?;
        db.busy_timeout(PATIENCE)?;
        schema::format(&db, &path)?;
        schema::check_whole(&db)?;
    }
    Ok(())
}

fn holds_data(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() >= SHORTEST)
}

fn connect(folder: &Path) -> Result<Connection> {
    let path = Store::path_in(folder);
    let mut db = Connection::open(&path)?;
    db.busy_timeout(PATIENCE)?;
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
    let (path, aside) = (Store::path_in(folder), Aside::Damaged.unused_path(folder));
    if !path.exists() {
        File::create(&path)?;
    }
    for ending in COMPANIONS.into_iter().chain([""]) {
        let file = folder::with_ending(&path, ending);
        if file.exists() {
            fs::rename(file, folder::with_ending(&aside, ending))?;
        }
    }
    Ok(aside)
}

pub(crate) fn suspect_damage(folder: &Path) {
    // If even this can't be written, the damage is simply met again.
    File::create(folder.join(SUSPECT)).ok();
}

fn new_in_memory() -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    schema::migrate(&mut db)?;
    Ok(db)
}

pub(crate) fn copy_in_memory(db: &Connection) -> Result<Connection> {
    let mut memory = Connection::open_in_memory()?;
    backup::copy(db, &mut memory)?;
    memory.pragma_update(None, "foreign_keys", true)?;
    Ok(memory)
}

/// A checked copy, in today's format, of a database that is left as it is. It may be empty.
fn read_into_memory(path: &Path) -> Result<Connection> {
    read_with_format(path).map(|(db, _)| db)
}

/// The same, with the format that the file has.
pub(crate) fn read_with_format(path: &Path) -> Result<(Connection, usize)> {
    let read = |db: rusqlite::Result<Connection>| {
        let db = db?;
        let format = schema::format(&db, path)?;
        schema::check_whole(&db)?;
        schema::check_tables(&db, format)?;
        Ok((copy_in_memory(&db)?, format))
    };
    let read_only = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let (mut memory, format) = match read(read_only) {
        Err(Error::Unwritable(_)) => read(peek(path)),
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

/// Opens a database as one that nothing can change. Otherwise even reading makes files beside it.
pub(crate) fn peek(path: &Path) -> rusqlite::Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}
