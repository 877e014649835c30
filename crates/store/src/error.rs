//! What can go wrong with stored data, in words for the player.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

/// The result of reading or changing the store.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the store could not be read or changed. A failed change leaves it as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The disk takes no writes, for this reason.
    #[error("not saved: {0}. Try again; if it fails twice, play goes on without saving")]
    Unwritable(String),
    /// Another process held the database for several seconds.
    #[error("not saved: another copy of Tilery is using the data. Try again")]
    Busy,
    /// Another process changed the game since it was loaded.
    #[error("not saved: the game has changed in another copy of Tilery")]
    Conflict,
    /// The database file is damaged.
    #[error("the database is damaged. Start Tilery again to set it aside and restore a backup")]
    Damaged,
    /// One game or setting can't be read, for this reason. The rest of the database is unaffected.
    #[error("this save is damaged: {0}")]
    DamagedSave(String),
    /// A later version of Tilery wrote this file.
    #[error("{} is from a newer version of Tilery, so it was left untouched", .0.display())]
    Newer(PathBuf),
    /// This file is not a whole Tilery database.
    #[error("{} is not Tilery's data, or is damaged", .0.display())]
    NotOurs(PathBuf),
    /// There is no such game, list or other thing.
    #[error("there is no {0}")]
    NotFound(String),
    /// A file other than the open database can't be read or written.
    #[error("{}: {cause}", .path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
    /// Anything else that SQLite reports.
    #[error("database error: {0}")]
    Database(String),
    /// A change had to be on the disk, and isn't, for this reason.
    #[error("not saved: {0}")]
    NotSaved(String),
}

impl Error {
    pub(crate) fn damaged_save(cause: impl std::fmt::Display) -> Self {
        Self::DamagedSave(cause.to_string())
    }

    /// Makes the function that `map_err` needs to blame `path`.
    pub(crate) fn at<E: std::fmt::Display>(path: impl Into<PathBuf>) -> impl FnOnce(E) -> Self {
        move |cause| Self::File { path: path.into(), cause: cause.to_string() }
    }

    /// The same for an error of writing to `path`, where "try again" would be no use.
    pub(crate) fn about(path: &Path) -> impl FnOnce(Self) -> Self {
        move |error| match error {
            Self::Unwritable(reason) => Self::at(path)(reason),
            other => other,
        }
    }

    /// Makes the function that `map_err` needs to say that `folder` takes no writes.
    pub(crate) fn unwritable(folder: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |error| Self::Unwritable(format!("{} can't be written ({error})", folder.display()))
    }

    /// For a change that play can't go on without.
    pub(crate) fn not_saved(self) -> Self {
        match self {
            Self::Unwritable(reason) => Self::NotSaved(reason),
            other => other,
        }
    }
}

#[doc(hidden)]
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

#[doc(hidden)]
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error as Sql;
        use rusqlite::ffi::{SQLITE_CONSTRAINT_PRIMARYKEY, SQLITE_CONSTRAINT_UNIQUE};

        let unwritable = |reason: &str| Self::Unwritable(reason.to_owned());
        match &error {
            Sql::SqliteFailure(failure, _) => match failure.code {
                ErrorCode::DiskFull => unwritable("the disk is full"),
                ErrorCode::SystemIoFailure => unwritable("the disk is full or failing"),
                ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
                    unwritable("the data folder is read-only")
                }
                ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Busy,
                ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
                // Two copies that both add a game's next event collide on its key.
                _ if matches!(
                    failure.extended_code,
                    SQLITE_CONSTRAINT_PRIMARYKEY | SQLITE_CONSTRAINT_UNIQUE
                ) =>
                {
                    Self::Conflict
                }
                _ => Self::Database(error.to_string()),
            },
            Sql::FromSqlConversionFailure(_, _, cause) => Self::damaged_save(cause),
            Sql::InvalidColumnType(..) | Sql::IntegralValueOutOfRange(..) | Sql::Utf8Error(..) => {
                Self::damaged_save(error)
            }
            _ => Self::Database(error.to_string()),
        }
    }
}
