//! Moving everything to another computer, in one file.
//!
//! An export is a copy of the database with one more table, which carries the player's own files.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::carried::{self, OtherFiles};
use crate::files::{self, Aside, LOCK};
use crate::{DataFolder, Error, Result, Store, atomic, open, schema, sqlite, staging};

impl Store {
    /// Writes the database and the player's own files to the one file `path`. Of Tilery's data, only
    /// an earlier export can be replaced.
    pub fn export(&self, path: &Path) -> Result<()> {
        let target = atomic::resolve(path);
        if atomic::is_stream(path) {
            return Err(Error::at(path)("that is a folder or a device; name a file"));
        }
        DataFolder::new(self.folder()).guard(&target, None).map_err(Error::at(path))?;
        if schema::is_ours(&target)
            && !sqlite::peek(&target).is_ok_and(|db| carried::is_export(&db))
        {
            return Err(Error::at(path)("that is a database or a backup; choose another file"));
        }
        // A good export must not give way to one that can't be imported, or that holds nothing.
        self.read(schema::check_whole)?;
        if self.rescue().is_some() && target.exists() {
            return Err(Error::at(path)("it is kept, since the database was just started afresh"));
        }
        self.write_export(&target, OtherFiles::Stay).map_err(Error::about(path))
    }

    /// Replaces the data with an export or a backup, wholly or not at all. What was there is kept, in
    /// the file returned, and importing that undoes this exactly.
    pub fn import(&self, path: &Path) -> Result<PathBuf> {
        let incoming = read_export(path)?;
        let carried = carried::take(&incoming).map_err(|_| Error::NotOurs(path.to_owned()))?;
        self.save_now()?;

        let _lock = files::lock(self.folder(), LOCK).map_err(Error::not_saved)?;
        let replaced = Aside::Replaced.unused_path(self.folder());
        let committed = staging::stage(self.folder(), &carried, &incoming)
            .and_then(|()| self.write_export(&replaced, OtherFiles::Go))
            .and_then(|()| self.with_connection(|db| sqlite::copy(&incoming, db)));
        if committed.is_err() {
            fs::remove_file(&replaced).ok();
        }
        let finished = self.with_connection(|db| staging::finish_import(db, self.folder()));
        committed.map_err(Error::not_saved)?;
        finished.map_err(|error| {
            Error::at(path)(format!(
                "it was imported, but some of its files are not in place yet: {}. The next start \
                 tries again, and what was here before is kept in {}",
                error.not_saved(),
                replaced.display()
            ))
        })?;
        Ok(replaced)
    }

    fn write_export(&self, path: &Path, other_files: OtherFiles) -> Result<()> {
        let carry = |copy: &Connection| carried::put(copy, self.folder(), other_files);
        self.with_connection(|db| sqlite::write_copy(db, path, carry))
    }
}

fn read_export(path: &Path) -> Result<Connection> {
    if !fs::metadata(path).map_err(Error::at(path))?.is_file() {
        return Err(Error::NotOurs(path.to_owned()));
    }
    match open::read_with_format(path)? {
        (_, schema::EMPTY) => Err(Error::NotOurs(path.to_owned())),
        (incoming, _) => Ok(incoming),
    }
}
