//! The player's own files, as rows of an export.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension};
use walkdir::WalkDir;

use crate::{Error, Result, Shelf};

/// The shelves that hold the player's own work. The rest can be made again.
const CARRIED: [Shelf; 2] = [Shelf::Levels, Shelf::Trained];

/// What an import does with files on those shelves that it does not carry.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OtherFiles {
    Stay,
    /// The export undoes an import, so the files that came with that must go.
    Go,
}

pub(crate) struct Carried {
    /// Each path is from the data folder.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub other_files: OtherFiles,
}

pub(crate) fn is_export(db: &Connection) -> bool {
    db.table_exists(None, "carried_files").unwrap_or(false)
}

/// Every file on the carried shelves, by its path from the data folder.
pub(crate) fn list(data_folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for shelf in CARRIED.map(|shelf| data_folder.join(shelf.name())) {
        for entry in WalkDir::new(&shelf).min_depth(1).follow_links(true) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    paths.extend(entry.path().strip_prefix(data_folder).map(Path::to_owned));
                }
                // A link that loops or leads nowhere holds nothing, and nor does a missing shelf.
                Err(error) if error.loop_ancestor().is_none() => {
                    let path = error.path().unwrap_or(&shelf).to_owned();
                    if let Some(cause) = error.into_io_error().filter(|_| path.exists()) {
                        return Err(Error::at(path)(cause));
                    }
                }
                _ => {}
            }
        }
    }
    Ok(paths)
}

/// Adds the player's files to a copy of the database.
pub(crate) fn put(copy: &Connection, data_folder: &Path, other_files: OtherFiles) -> Result<()> {
    copy.execute_batch("BEGIN")?;
    make_export(copy, other_files)?;
    for path in list(data_folder)? {
        let file = data_folder.join(&path);
        insert(copy, &path, &fs::read(&file).map_err(Error::at(&file))?)?;
    }
    Ok(copy.execute_batch("COMMIT")?)
}

/// Gives `db` the tables of an export, unless it has them.
pub(crate) fn make_export(db: &Connection, other_files: OtherFiles) -> Result<()> {
    db.execute_batch("CREATE TABLE IF NOT EXISTS carried_files (path ANY, bytes BLOB) STRICT")?;
    if other_files == OtherFiles::Go {
        db.execute_batch("CREATE TABLE IF NOT EXISTS other_files_go (unused ANY) STRICT")?;
    }
    Ok(())
}

pub(crate) fn insert(export: &Connection, path: &Path, bytes: &[u8]) -> Result<()> {
    export.execute("INSERT INTO carried_files VALUES (?1, ?2)", (stored_name(path), bytes))?;
    Ok(())
}

pub(crate) fn delete(export: &Connection, path: &Path) -> Result<()> {
    export.execute("DELETE FROM carried_files WHERE path = ?1", [stored_name(path)])?;
    Ok(())
}

pub(crate) fn paths(export: &Connection) -> Result<Vec<PathBuf>> {
    let path = |row: &rusqlite::Row| Ok(local_path(row.get_ref(0)?.as_bytes()?));
    let mut query = export.prepare("SELECT path FROM carried_files")?;
    Ok(query.query_map([], path)?.collect::<Result<_, _>>()?)
}

pub(crate) fn bytes(export: &Connection, path: &Path) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT bytes FROM carried_files WHERE path = ?1";
    Ok(export.query_row(sql, [stored_name(path)], |row| row.get(0)).optional()?)
}

/// Removes the carried files from `db`, and checks that each belongs on a carried shelf.
pub(crate) fn take(db: &Connection) -> Result<Carried> {
    let undoes = db.table_exists(None, "other_files_go")?;
    let other_files = if undoes { OtherFiles::Go } else { OtherFiles::Stay };
    if !is_export(db) {
        return Ok(Carried { files: Vec::new(), other_files: OtherFiles::Stay });
    }
    let file = |row: &rusqlite::Row| Ok((local_path(row.get_ref(0)?.as_bytes()?), row.get(1)?));
    let files: Vec<(PathBuf, Vec<u8>)> = (db.prepare("SELECT path, bytes FROM carried_files")?)
        .query_map([], file)?
        .collect::<Result<_, _>>()?;
    db.execute_batch("DROP TABLE carried_files; DROP TABLE IF EXISTS other_files_go; VACUUM")?;
    if files.iter().all(|(path, _)| is_on_a_shelf(path)) {
        Ok(Carried { files, other_files })
    } else {
        Err(Error::Damaged)
    }
}

pub(crate) fn is_on_a_shelf(path: &Path) -> bool {
    CARRIED.iter().any(|shelf| path.starts_with(shelf.name()))
        && path.components().count() > 1
        && path.components().all(|part| matches!(part, Component::Normal(_)))
}

/// A path's parts are joined by `/` on every system. One that is not Unicode is stored as its bytes.
fn stored_name(path: &Path) -> Value {
    let bytes = path.iter().map(OsStr::as_encoded_bytes).collect::<Vec<_>>().join(&b'/');
    String::from_utf8(bytes).map_or_else(|error| Value::Blob(error.into_bytes()), Value::Text)
}

#[cfg(target_os = "linux")]
fn local_path(stored: &[u8]) -> PathBuf {
    <OsString as std::os::unix::ffi::OsStringExt>::from_vec(stored.to_vec()).into()
}

/// Other systems take only Unicode names.
#[cfg(not(target_os = "linux"))]
fn local_path(stored: &[u8]) -> PathBuf {
    OsString::from(String::from_utf8_lossy(stored).into_owned()).into()
}
