//! Writing a file for the player, with a guard that keeps it from replacing Tilery's own data.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{
    Aside, BACKUPS, COMPANIONS, LAST_BACKUP, LOCK, STAGING, SUSPECT, Shelf, database_in,
    with_ending,
};
use crate::{Error, Result, atomic, schema};

/// The place of the player's data, which need not be open, or even exist.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The data folder at `path`.
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// Where a shelf is.
    pub fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.0.join(shelf.name())
    }

    /// Writes any file, anywhere, so that it is there whole or not at all.
    ///
    /// It never replaces a database of Tilery's, nor a file on a shelf other than `belongs_on`.
    pub fn write(&self, path: &Path, bytes: &[u8], belongs_on: Option<Shelf>) -> Result<()> {
        let target = atomic::resolve(path);
        self.guard(&target, belongs_on).map_err(Error::at(path))?;
        if schema::is_ours(&target) {
            return Err(Error::at(path)("that file holds Tilery's data; choose another"));
        }
        let written = if atomic::is_stream(path) {
            fs::write(path, bytes)
        } else {
            atomic::replace(&target, |partial| fs::write(partial, bytes))
        };
        written.map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => Error::at(path)("there is no such folder".to_owned()),
            _ => Error::at(path)(format!("it can't be written: {error}")),
        })
    }

    /// Whether `path` is the database, or one of the files that SQLite keeps beside it.
    ///
    /// Nothing but SQLite may even read those: closing one would release the process's locks on it.
    pub fn is_database(&self, path: &Path) -> bool {
        let (path, database) = (atomic::resolve(path), atomic::resolve(&database_in(&self.0)));
        same_name(&path, &database)
            || COMPANIONS.iter().any(|ending| same_name(&path, &with_ending(&database, ending)))
    }

    /// Refuses a `target`, with no links left in it, that is kept for the program's own use.
    pub(crate) fn guard(&self, target: &Path, belongs_on: Option<Shelf>) -> Result<(), String> {
        if self.is_database(target) {
            return Err("that is the database in use; choose another file".to_owned());
        }
        if is_companion_of_ours(target) || self.is_reserved(target) {
            return Err("Tilery keeps its own data under that name; choose another".to_owned());
        }
        let holds_it = |shelf: &Shelf| target.starts_with(atomic::resolve(&self.shelf(*shelf)));
        let is_shelf = |shelf: &Shelf| target == atomic::resolve(&self.shelf(*shelf));
        match Shelf::ALL.into_iter().find(holds_it) {
            Some(shelf) if is_shelf(&shelf) || target.exists() && Some(shelf) != belongs_on => {
                Err(format!("that belongs to Tilery's {} folder; choose another", shelf.name()))
            }
            _ => Ok(()),
        }
    }

    fn is_reserved(&self, target: &Path) -> bool {
        let first_name_in = |folder: &Path| {
            let inside = target.strip_prefix(atomic::resolve(folder)).ok()?;
            Some(inside.iter().next()?.to_string_lossy().to_lowercase())
        };
        if let Some(name) = first_name_in(&self.0.join(BACKUPS)) {
            return name.starts_with("tilery-") && name.ends_with(".db");
        }
        first_name_in(&self.0).is_some_and(|name| {
            [BACKUPS, LOCK, SUSPECT, LAST_BACKUP].contains(&name.as_str())
                || name.starts_with(STAGING)
                || Aside::ALL.iter().any(|aside| name.starts_with(aside.prefix()))
        })
    }
}

/// Whether SQLite would take `path` for the log of a database of ours, in any folder.
fn is_companion_of_ours(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut databases = COMPANIONS.iter().filter_map(|ending| name.strip_suffix(ending));
    databases.any(|database| schema::is_ours(&path.with_file_name(database)))
}

/// Capitals don't count, since on Windows and macOS they name the same file.
fn same_name(one: &Path, other: &Path) -> bool {
    one.as_os_str().eq_ignore_ascii_case(other)
}
