//! Opening the database, whatever state its folder is in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::{Error, Result, Store, backup, schema, store};

/// How long to wait for another process to finish its transaction.
const PATIENCE: Duration = Duration::from_secs(5);
/// Left by a process that met damage, so that the next start reads the whole database.
const SUSPECT: &str = "check-at-start";

/// What was done about a database that was found damaged.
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
        let path = Self::path_in(folder);
        match open_or_rescue(folder, &path) {
            Ok((db, rescue)) => {
                let mut store = Self::new(folder, db, None);
                store.rescue = rescue;
                Ok(store)
            }
            Err(Error::Unwritable(reason)) => {
                let db = if path.exists() { read_into_memory(&path)? } else { empty_in_memory()? };
                Ok(Self::new(folder, db, Some(reason)))
            }
            Err(error) => Err(error),
        }
    }

    /// What [`Self::open`] did about a damaged database, if it found one.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.rescue.as_ref()
    }
}

fn open_or_rescue(folder: &Path, path: &Path) -> Result<(Connection, Option<Rescue>)> {
    let unwritable =
        |error| Error::Unwritable(format!("{} can't be written ({error})", folder.display()));
    fs::create_dir_all(folder).map_err(unwritable)?;
    // Two processes that start together must not both create, migrate or set aside the file.
    let turn = File::create(folder.join("tilery.lock")).map_err(unwritable)?;
    // Some network drives have no locks; SQLite's own then still guard the data.
    turn.lock().ok();

    let suspect = folder.join(SUSPECT);
    let opened = match connect(path, suspect.exists()) {
        Err(Error::Damaged) => {
            let set_aside = set_aside(path).map_err(unwritable)?;
            (connect(path, false)?, Some(Rescue { set_aside, backup: backup::latest(folder) }))
        }
        other => (other?, None),
    };
    fs::remove_file(suspect).ok();
    Ok(opened)
}

fn connect(path: &Path, check_whole: bool) -> Result<Connection> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(PATIENCE)?;
    schema::format(&db, path)?;
    if check_whole {
        schema::check_whole(&db)?;
    }
    if db.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Error::Unwritable(format!("{} is read-only", path.display())));
    }
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    schema::migrate(&mut db)?;
    Ok(db)
}

/// Renames the database and its write-ahead log, which SQLite finds by name.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let aside = backup::unused_name(path, "damaged");
    for suffix in ["-wal", "-shm", ""] {
        let with_suffix = |path: &Path| path.with_extension(format!("db{suffix}"));
        if with_suffix(path).exists() {
            fs::rename(with_suffix(path), with_suffix(&aside))?;
        }
    }
    Ok(aside)
}

pub(crate) fn suspect_damage(folder: &Path) {
    // If even this can't be written, the damage is simply met again.
    fs::write(folder.join(SUSPECT), "").ok();
}

fn empty_in_memory() -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    schema::migrate(&mut db)?;
    Ok(db)
}

pub(crate) fn copy_in_memory(db: &Connection) -> Result<Connection> {
    let mut memory = Connection::open_in_memory()?;
    store::copy(db, &mut memory)?;
    Ok(memory)
}

/// A checked copy, in today's format, of a database that is left as it is.
pub(crate) fn read_into_memory(path: &Path) -> Result<Connection> {
    let read = |file: &Path| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let db = Connection::open_with_flags(file, flags)?;
        schema::format(&db, path)?;
        schema::check_whole(&db)?;
        copy_in_memory(&db)
    };
    let mut memory = match read(path) {
        // Even reading makes a file beside the database, unless SQLite is told that none can change.
        Err(Error::Unwritable(_)) => read(Path::new(&immutable_uri(path))),
        other => other,
    }
    .map_err(|error| match error {
        Error::Damaged => Error::NotOurs(path.to_owned()),
        Error::Unwritable(_) => Error::at(path)("it can't be read"),
        other => other,
    })?;
    schema::migrate(&mut memory)?;
    Ok(memory)
}

fn immutable_uri(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    format!("file:{}?immutable=1", bytes.map(|byte| format!("%{byte:02x}")).collect::<String>())
}
