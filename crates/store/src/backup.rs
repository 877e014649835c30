//! Automatic backups, and names for files that are set aside.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rusqlite::Connection;

use crate::{Error, Result, Store, schema, store};

const FOLDER: &str = "backups";
/// How many days' backups are kept.
const KEPT: usize = 5;

impl Store {
    /// Writes the backup for `today`, unless there is one, and drops the oldest. This reads the
    /// whole database, and never backs up a damaged one.
    pub fn back_up(&self, today: Date) -> Result<()> {
        let folder = self.folder().join(FOLDER);
        let path = folder.join(format!("tilery-{today}.db"));
        if path.exists() || self.unsaved_because().is_some() {
            return Ok(());
        }
        self.read(schema::check_whole)?;
        fs::create_dir_all(&folder).map_err(Error::at(&folder))?;
        self.with_connection(|db| write_copy(db, &path, |_| Ok(())))?;
        for old in all(self.folder()).iter().rev().skip(KEPT) {
            fs::remove_file(old).map_err(Error::at(old))?;
        }
        Ok(())
    }
}

/// The backups in a data folder, oldest first.
fn all(data_folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(data_folder.join(FOLDER)).into_iter().flatten().flatten();
    let is_backup = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let date = name.strip_prefix("tilery-").and_then(|rest| rest.strip_suffix(".db"));
        date.is_some_and(|date| date.parse::<Date>().is_ok())
    };
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_backup).collect();
    paths.sort();
    paths
}

pub(crate) fn latest(data_folder: &Path) -> Option<PathBuf> {
    all(data_folder).pop()
}

/// A path beside `database` that nothing has, such as `tilery-damaged-1.db`.
pub(crate) fn unused_name(database: &Path, why: &str) -> PathBuf {
    let mut names = (1..).map(|n| database.with_file_name(format!("tilery-{why}-{n}.db")));
    names.find(|path| !path.exists()).expect("the numbers don't run out")
}

/// Writes `db` to `path` as one plain file, after `finish` has added to the copy. The file appears
/// whole or not at all.
pub(crate) fn write_copy(
    db: &Connection,
    path: &Path,
    finish: impl FnOnce(&Connection) -> Result<()>,
) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let partial = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")));
    let partial = partial.map_err(|error| Error::at(path)(error.kind()))?.into_temp_path();
    let write = || {
        let mut copy = Connection::open(&partial)?;
        store::copy(db, &mut copy)?;
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        finish(&copy)
    };
    write().map_err(|error| match error {
        Error::Unwritable(reason) => Error::at(path)(reason),
        other => other,
    })?;
    partial.persist(path).map_err(|failure| Error::at(path)(failure.error))
}
