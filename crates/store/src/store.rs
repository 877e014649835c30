//! The open database, and the two ways in: `read` and `write`.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, TransactionBehavior};

use crate::{Error, Rescue, Result, open};

/// The player's data. Several processes can have it open at once.
///
/// When the disk stops taking writes, the first failure is returned. From the second, the store
/// works on a copy in memory so that play can go on, and writes that back as soon as it can.
pub struct Store {
    folder: PathBuf,
    db: RefCell<Connection>,
    unsaved: RefCell<Option<Unsaved>>,
    last_write_failed: Cell<bool>,
    pub(crate) rescue: Option<Rescue>,
}

/// Says that the store is working in memory.
struct Unsaved {
    reason: String,
    /// The file's connection, and its `data_version` when the copy was taken.
    disk: Option<(Connection, i64)>,
}

impl Store {
    pub(crate) fn new(folder: &Path, db: Connection, unsaved_because: Option<String>) -> Self {
        Self {
            folder: folder.to_owned(),
            db: RefCell::new(db),
            unsaved: RefCell::new(unsaved_because.map(|reason| Unsaved { reason, disk: None })),
            last_write_failed: Cell::new(false),
            rescue: None,
        }
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Why changes are not reaching the disk, if they aren't.
    pub fn unsaved_because(&self) -> Option<String> {
        self.unsaved.borrow().as_ref().map(|unsaved| unsaved.reason.clone())
    }

    /// Runs queries, which all see the same moment. They must not call back into the store.
    pub(crate) fn read<T>(&self, queries: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, queries)
    }

    /// Makes a change, wholly or not at all. `change` may run twice, and must not call back into
    /// the store.
    pub(crate) fn write<T>(&self, mut change: impl FnMut(&Connection) -> Result<T>) -> Result<T> {
        let mut outcome = self.transact(TransactionBehavior::Immediate, &mut change);
        match &outcome {
            Err(Error::Unwritable(reason)) if self.last_write_failed.replace(true) => {
                self.move_to_memory(reason)?;
                outcome = self.transact(TransactionBehavior::Immediate, change);
            }
            Ok(_) => self.write_back(),
            Err(_) => {}
        }
        if outcome.is_ok() {
            self.last_write_failed.set(false);
        }
        outcome
    }

    /// Gives the connection outside any transaction, as copying a whole database needs.
    pub(crate) fn with_connection<T>(&self, work: impl FnOnce(&mut Connection) -> T) -> T {
        work(&mut self.db.borrow_mut())
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let outcome = self.with_connection(|db| {
            let transaction = db.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        });
        if matches!(outcome, Err(Error::Damaged)) {
            open::suspect_damage(&self.folder);
        }
        outcome
    }

    fn move_to_memory(&self, reason: &str) -> Result<()> {
        let version = data_version(&self.db.borrow())?;
        let memory = open::copy_in_memory(&self.db.borrow())?;
        let disk = Some((self.db.replace(memory), version));
        self.unsaved.replace(Some(Unsaved { reason: reason.to_owned(), disk }));
        Ok(())
    }

    /// Returns to the file if it takes writes again, unless another process has changed it.
    fn write_back(&self) {
        let recovered = self.unsaved.borrow_mut().take_if(|unsaved| {
            unsaved.disk.as_mut().is_some_and(|(disk, version)| {
                data_version(disk).is_ok_and(|now| now == *version)
                    && copy(&self.db.borrow(), disk).is_ok()
            })
        });
        if let Some(Unsaved { disk: Some((disk, _)), .. }) = recovered {
            self.db.replace(disk);
        }
    }
}

fn data_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// Replaces everything in `to` with what is in `from`, in one transaction.
pub(crate) fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit_pages(db: &Connection, pages: u32) {
        db.pragma_update(None, "max_page_count", pages).unwrap();
    }

    #[test]
    fn a_full_disk_is_reported_then_bridged_in_memory_until_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let on_disk = |key| Store::open(folder.path()).unwrap().preference::<String>(key).unwrap();
        let store = Store::open(folder.path()).unwrap();
        let long = "x".repeat(100_000);
        limit_pages(&store.db.borrow(), 1);

        assert!(matches!(store.set_preference("long", &long), Err(Error::Unwritable(_))));
        assert_eq!(store.preference::<String>("long").unwrap(), None);

        store.set_preference("long", &long).unwrap();
        assert_eq!(store.unsaved_because().as_deref(), Some("the disk is full"));
        assert_eq!(store.preference("long").unwrap(), Some(long.clone()));

        limit_pages(&store.unsaved.borrow().as_ref().unwrap().disk.as_ref().unwrap().0, 1 << 20);
        store.set_preference("later", &"yes").unwrap();
        assert_eq!(store.unsaved_because(), None);
        assert_eq!((on_disk("long"), on_disk("later")), (Some(long), Some("yes".to_owned())));
    }
}
