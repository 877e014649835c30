//! Copies of the database: the daily backups, and the one that is made before a migration.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rusqlite::Connection;

use crate::files::{self, BACKUPS, LAST_BACKUP};
use crate::{Error, Result, atomic, sqlite};

/// How many days' backups are kept.
const KEPT: usize = 5;

/// Has `write` make the backup for `today`, unless there is one or `check` fails, and drops the
/// oldest.
pub(crate) fn daily(
    data_folder: &Path,
    today: Date,
    check: impl FnOnce() -> Result<()>,
    write: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let path = daily_path(data_folder, today);
    if path.exists() {
        return Ok(());
    }
    let mut last_backup = files::lock(data_folder, LAST_BACKUP)?;
    // Another process may have made it while this one waited for the lock.
    if path.exists() {
        return Ok(());
    }
    check()?;
    prepare_folder(data_folder)?;
    write(&path).map_err(Error::about(&path))?;
    // Without this note, the backup with the latest date counts as the last.
    last_backup.set_len(0).and_then(|()| write!(last_backup, "{today}")).ok();

    // Dates that have yet to come are from a wrong clock, and would otherwise stay for ever.
    let mut dates = dates(data_folder);
    dates.sort_by_key(|&date| (date <= today, date));
    for &date in dates.iter().rev().skip(KEPT) {
        let old = daily_path(data_folder, date);
        fs::remove_file(&old).map_err(Error::at(&old))?;
    }
    Ok(())
}

/// Keeps a database as it is in `format`, for the release that wrote it.
pub(crate) fn before_migration(db: &Connection, data_folder: &Path, format: usize) -> Result<()> {
    let _lock = files::lock(data_folder, LAST_BACKUP)?;
    prepare_folder(data_folder)?;
    let path = data_folder.join(BACKUPS).join(format!("tilery-format-{format}.db"));
    sqlite::write_copy(db, &path, |_| Ok(()))
}

/// Makes the folder of backups, and clears it of those that a kill left unfinished.
fn prepare_folder(data_folder: &Path) -> Result<()> {
    let folder = data_folder.join(BACKUPS);
    fs::create_dir_all(&folder).map_err(Error::unwritable(&folder))?;
    for name in names(data_folder).filter(|name| name.starts_with(atomic::PARTIAL)) {
        fs::remove_file(folder.join(name)).ok();
    }
    Ok(())
}

fn daily_path(data_folder: &Path, date: Date) -> PathBuf {
    data_folder.join(BACKUPS).join(format!("tilery-{date}.db"))
}

fn names(data_folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(data_folder.join(BACKUPS)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// The days that have a backup.
fn dates(data_folder: &Path) -> Vec<Date> {
    let date = |name: String| name.strip_prefix("tilery-")?.strip_suffix(".db")?.parse().ok();
    let has_backup = |date: &Date| daily_path(data_folder, *date).exists();
    names(data_folder).filter_map(date).filter(has_backup).collect()
}

/// The daily backup that was made last.
pub(crate) fn latest(data_folder: &Path) -> Option<PathBuf> {
    let noted = fs::read_to_string(data_folder.join(LAST_BACKUP)).unwrap_or_default();
    let date = dates(data_folder).into_iter().max_by_key(|&date| (date.to_string() == noted, date));
    Some(daily_path(data_folder, date?))
}
