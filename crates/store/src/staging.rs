//! Making an import's files and its database arrive together.
//!
//! The files are first written to a staging folder, and the incoming database is given that folder's
//! name. The database's commit then decides: a staging folder that it names is moved into place, and
//! any other is deleted. Moving needs no room, and after a kill the next start finishes it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use rusqlite::Connection;

use crate::carried::{self, Carried, OtherFiles};
use crate::files::STAGING;
use crate::json::Json;
use crate::{Error, Result, atomic};

/// The preference that names the staging folder of the import that made this database.
const COMMITTED: &str = "import.staging";
/// In a staging folder: the files that arrive, and an empty file for each one that goes.
const ARRIVING: &str = "arriving";
const LEAVING: &str = "leaving";

/// Writes the files to a new staging folder, and names that in `incoming`.
pub(crate) fn stage(data_folder: &Path, carried: &Carried, incoming: &Connection) -> Result<()> {
    let staging = tempfile::Builder::new().prefix(STAGING).tempdir_in(data_folder);
    let staging = staging.map_err(Error::unwritable(data_folder))?.keep();
    for (path, bytes) in &carried.files {
        create(&staging.join(ARRIVING).join(path), bytes).map_err(|error| {
            Error::NotSaved(format!("{} can't be written ({error})", path.display()))
        })?;
    }
    if carried.other_files == OtherFiles::Go {
        let arriving: HashSet<_> = carried.files.iter().map(|(path, _)| path).collect();
        for path in carried::list(data_folder)?.iter().filter(|path| !arriving.contains(path)) {
            create(&staging.join(LEAVING).join(path), &[])?;
        }
    }
    let made = walkdir::WalkDir::new(&staging).into_iter().flatten();
    for folder in made.filter(|entry| entry.file_type().is_dir()) {
        atomic::sync_folder(folder.path());
    }
    atomic::sync_folder(data_folder);
    let name = staging.file_name().unwrap_or_default().to_string_lossy();
    incoming.execute("REPLACE INTO preferences VALUES (?1, ?2)", (COMMITTED, Json(&name)))?;
    Ok(())
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Moves a committed import's files into place, and deletes those of one that was cut short. The
/// caller holds the data folder's lock.
pub(crate) fn finish_import(db: &Connection, data_folder: &Path) -> Result<()> {
    for entry in fs::read_dir(data_folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(STAGING) {
            continue;
        }
        let staging = entry.path();
        let sql = "SELECT 1 FROM preferences WHERE key = ?1 AND value = ?2";
        if db.prepare(sql)?.exists((COMMITTED, Json(&name)))? {
            move_into_place(&staging, data_folder).map_err(Error::unwritable(data_folder))?;
        }
        fs::remove_dir_all(&staging).ok();
    }
    Ok(())
}

fn move_into_place(staging: &Path, data_folder: &Path) -> io::Result<()> {
    let (leaving, arriving) = (staging.join(LEAVING), staging.join(ARRIVING));
    if leaving.exists() {
        remove_marked(&leaving, data_folder)?;
        // A second go after a kill must not remove what has arrived under the same names.
        fs::remove_dir_all(leaving)?;
    }
    if arriving.exists() {
        move_contents(&arriving, data_folder)?;
    }
    Ok(())
}

/// Removes from `folder` each file that `marks` has, and the folders that this leaves empty.
fn remove_marked(marks: &Path, folder: &Path) -> io::Result<()> {
    for mark in fs::read_dir(marks)? {
        let mark = mark?;
        let target = folder.join(mark.file_name());
        if mark.path().is_dir() {
            remove_marked(&mark.path(), &target)?;
            fs::remove_dir(target).ok();
        } else if target.is_file() {
            fs::remove_file(target)?;
        }
    }
    Ok(())
}

/// Moves all that `from` holds into the folder `to`, over whatever has the same name.
fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let source = entry?.path();
        let target = to.join(source.file_name().unwrap_or_default());
        if source.is_dir() && target.is_dir() {
            move_contents(&source, &target)?;
            continue;
        }
        if target.is_dir() {
            fs::remove_dir_all(&target)?;
        } else if source.is_dir() {
            fs::remove_file(&target).ok();
        }
        move_whole(&source, &atomic::resolve(&target))?;
    }
    atomic::sync_folder(to);
    Ok(())
}

fn move_whole(source: &Path, target: &Path) -> io::Result<()> {
    match fs::rename(source, target) {
        // The player has made a shelf a link to another drive.
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            if source.is_dir() {
                fs::create_dir(target).and_then(|()| move_contents(source, target))
            } else {
                atomic::replace(target, |partial| fs::copy(source, partial).map(drop))?;
                fs::remove_file(source)
            }
        }
        moved => moved,
    }
}
