//! What is where in the data folder, and the lock files by which processes take turns in it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

pub(crate) const BACKUPS: &str = "backups";
/// Held while the database is created, migrated, set aside or replaced.
pub(crate) const LOCK: &str = "tilery.lock";
/// Left by a process that met damage, so that the next start reads the whole database.
pub(crate) const SUSPECT: &str = "check-at-start";
/// Names the backup that was made last, and is held while one is made.
pub(crate) const LAST_BACKUP: &str = "last-backup";
/// What SQLite adds to a database's name for the files that it keeps beside it.
pub(crate) const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// Starts the name of a staging folder.
pub(crate) const STAGING: &str = "tilery-importing-";

pub(crate) fn database_in(folder: &Path) -> PathBuf {
    folder.join("tilery.db")
}

/// A folder inside the data folder that holds one kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// The player's levels of Bricks.
    Levels,
    /// What the engine has learned.
    Trained,
    /// Files that are made again if they are deleted.
    Cache,
}

impl Shelf {
    pub(crate) const ALL: [Self; 3] = [Self::Levels, Self::Trained, Self::Cache];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Levels => "levels",
            Self::Trained => "trained",
            Self::Cache => "cache",
        }
    }
}

/// Why a copy of the database was put beside it, which is part of the copy's name.
#[derive(Clone, Copy)]
pub(crate) enum Aside {
    Damaged,
    Replaced,
    Unsaved,
}

impl Aside {
    pub(crate) const ALL: [Self; 3] = [Self::Damaged, Self::Replaced, Self::Unsaved];

    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Damaged => "tilery-damaged-",
            Self::Replaced => "tilery-replaced-",
            Self::Unsaved => "tilery-unsaved-",
        }
    }

    /// A path in `folder` that nothing has, such as `tilery-damaged-1.db`.
    pub(crate) fn unused_path(self, folder: &Path) -> PathBuf {
        let mut paths = (1..).map(|number| folder.join(format!("{}{number}.db", self.prefix())));
        paths.find(|path| !path.exists()).expect("the numbers don't run out")
    }
}

pub(crate) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Waits until no other process holds the file `name`, and holds it until the result is dropped.
pub(crate) fn lock(folder: &Path, name: &str) -> Result<File> {
    let open = || {
        fs::create_dir_all(folder)?;
        File::options().create(true).write(true).truncate(false).open(folder.join(name))
    };
    let file = open().map_err(Error::unwritable(folder))?;
    // Some network drives have no locks; SQLite's own then still guard the data.
    file.lock().ok();
    Ok(file)
}
