//! Moving everything to another computer, in one file.
//!
//! An export is a copy of the database with one more table, which carries the player's own files.

use std::fs;
use std::path::{Component, Path, PathBuf};

use rusqlite::Connection;

use crate::{Error, Result, Store, backup, open, store};

/// The folders of the data folder that hold the player's own work. The others can be made again.
const CARRIED_FOLDERS: [&str; 2] = ["levels", "trained"];
/// How deep folders are followed, which also ends a loop of links.
const DEPTH: usize = 8;

impl Store {
    /// Writes the database and the player's own files to the one file `path`.
    pub fn export(&self, path: &Path) -> Result<()> {
        let live = Self::path_in(self.folder()).canonicalize();
        if live.is_ok_and(|live| path.canonicalize().is_ok_and(|path| path == live)) {
            return Err(Error::at(path)("that is the database in use; choose another file"));
        }
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::at(path)("that is a folder or a device; name a file"));
        }
        let carry = |copy: &Connection| {
            copy.execute_batch("BEGIN; CREATE TABLE carried_files (path TEXT, bytes BLOB) STRICT")?;
            CARRIED_FOLDERS.iter().try_for_each(|name| carry(copy, self.folder(), name))?;
            Ok(copy.execute_batch("COMMIT")?)
        };
        self.with_connection(|db| backup::write_copy(db, path, carry))
    }

    /// Replaces the data with an export or a backup. What was there is kept, in the file returned.
    pub fn import(&self, path: &Path) -> Result<PathBuf> {
        let size = fs::metadata(path).map_err(Error::at(path))?.len();
        if size == 0 || !path.is_file() {
            return Err(Error::NotOurs(path.to_owned()));
        }
        let incoming = open::read_into_memory(path)?;
        let files = take_carried_files(&incoming).map_err(|_| Error::NotOurs(path.to_owned()))?;

        let replaced = backup::unused_name(&Self::path_in(self.folder()), "replaced");
        self.export(&replaced)?;
        for (name, bytes) in files {
            let target = self.folder().join(name);
            fs::create_dir_all(target.parent().unwrap_or(self.folder()))
                .and_then(|()| fs::write(&target, bytes))
                .map_err(Error::at(&target))?;
        }
        self.with_connection(|db| store::copy(&incoming, db))?;
        Ok(replaced)
    }
}

/// Adds the file `name`, or all in the folder of that name. Its parts are joined by `/` everywhere.
fn carry(copy: &Connection, data_folder: &Path, name: &str) -> Result<()> {
    let path = data_folder.join(name);
    if path.is_file() {
        let bytes = fs::read(&path).map_err(Error::at(&path))?;
        copy.execute("INSERT INTO carried_files VALUES (?1, ?2)", (name, bytes))?;
    } else if path.is_dir() && name.matches('/').count() < DEPTH {
        for entry in fs::read_dir(&path).map_err(Error::at(&path))? {
            let inner = entry.map_err(Error::at(&path))?.file_name();
            let inner = inner.to_str().ok_or_else(|| Error::at(&path)("a name is not Unicode"))?;
            carry(copy, data_folder, &format!("{name}/{inner}"))?;
        }
    }
    Ok(())
}

/// Removes the carried files from `db`, and checks that each belongs in a carried folder.
fn take_carried_files(db: &Connection) -> Result<Vec<(String, Vec<u8>)>> {
    if !db.table_exists(None, "carried_files")? {
        return Ok(Vec::new());
    }
    let files: Vec<(String, Vec<u8>)> = (db.prepare("SELECT path, bytes FROM carried_files")?)
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    db.execute_batch("DROP TABLE carried_files; VACUUM")?;
    let stays_inside = |name: &str| {
        name.split_once('/').is_some_and(|(folder, _)| CARRIED_FOLDERS.contains(&folder))
            && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
    };
    if files.iter().all(|(name, _)| stays_inside(name)) { Ok(files) } else { Err(Error::Damaged) }
}
