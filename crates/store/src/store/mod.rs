//! The open database, and the two ways in: `read` and `write`.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rusqlite::{Connection, Params, Row, TransactionBehavior};

use crate::files::{self, Aside};
use crate::{Error, Rescue, Result, backup, merge, open, schema, sqlite};

/// The player's data. Several processes can have it open at once.
///
/// When the disk stops taking writes, the first failure is returned. From the second, the store
/// works on a copy in memory so that play can go on, and writes that back as soon as it can.
pub struct Store {
    /// An [`Image`](crate::Image) has none.
    folder: Option<PathBuf>,
    db: RefCell<Connection>,
    /// Counts the changes since it was opened.
    revision: Cell<u64>,
    unsaved: RefCell<Option<Unsaved>>,
    on_failure: Cell<OnFailure>,
    rescue: Option<Rescue>,
    profile: Cell<ProfileId>,
}

/// Names a person of the household.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ProfileId(pub(crate) i64);

impl ProfileId {
    /// The person who is always there.
    pub const FIRST: Self = Self(1);
}

#[doc(hidden)]
impl rusqlite::ToSql for ProfileId {
    fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

/// What to do when the disk refuses the next write.
#[derive(Clone, Copy, PartialEq)]
enum OnFailure {
    /// Return the error, so that the player can try again.
    OfferRetry,
    /// That was done, so go on with a copy in memory.
    MoveToMemory,
    /// Return the error, however often it happens.
    Refuse,
}

/// Says that the store is working in memory.
struct Unsaved {
    reason: String,
    /// The file that takes the changes, once they have clashed with another process's.
    kept_in: Option<PathBuf>,
}

impl Store {
    /// The database in the data folder `folder`.
    pub fn path_in(folder: &Path) -> PathBuf {
        files::database_in(folder)
    }

    /// Opens the database in `folder`, creating both if need be.
    ///
    /// A damaged database is set aside for a new one: see [`Self::rescue`]. Where nothing can be
    /// written, the store works in memory: see [`Self::unsaved_because`].
    pub fn open(folder: &Path) -> Result<Self> {
        let mut rescue = None;
        match open::open_or_rescue(folder, &mut rescue) {
            Ok(db) => Ok(Self::new(Some(folder), db, rescue)),
            Err(Error::Unwritable(reason)) => {
                let db = open::in_memory(folder)?;
                let store = Self::new(Some(folder), db, rescue);
                store.move_to_memory(&reason)?;
                Ok(store)
            }
            Err(error) => Err(error),
        }
    }

    /// What [`Self::open`] did about a damaged database, if it found one.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.rescue.as_ref()
    }

    /// Writes the backup for `today`, unless there is one, and drops the oldest. This reads the
    /// whole database, and never backs up a damaged one.
    pub fn back_up(&self, today: Date) -> Result<()> {
        if self.unsaved_because().is_some() {
            return Ok(());
        }
        let check = || self.read(schema::check_whole);
        let write = |path: &Path| sqlite::write_copy(&self.db.borrow(), path, |_| Ok(()));
        backup::daily(self.folder(), today, check, write)
    }

    pub(crate) fn new(folder: Option<&Path>, db: Connection, rescue: Option<Rescue>) -> Self {
        Self {
            folder: folder.map(Path::to_owned),
            db: RefCell::new(db),
            revision: Cell::new(0),
            unsaved: RefCell::new(None),
            on_failure: Cell::new(OnFailure::OfferRetry),
            rescue,
            profile: Cell::new(ProfileId::FIRST),
        }
    }

    /// Whose games of Solo, runs of Bricks, cards and preferences this store reads and writes. It opens
    /// with the first person's. All else is the household's.
    pub fn profile(&self) -> ProfileId {
        self.profile.get()
    }

    /// Changes the [profile](Self::profile), for this connection only.
    pub fn use_profile(&self, profile: ProfileId) {
        self.profile.set(profile);
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new(""))
    }

    /// Why changes are not reaching the disk, if they aren't.
    pub fn unsaved_because(&self) -> Option<String> {
        self.unsaved.borrow().as_ref().map(|unsaved| unsaved.reason.clone())
    }

    /// Whether anything was changed that is only in memory.
    #[doc(hidden)]
    pub fn has_unsaved_changes(&self) -> bool {
        self.unsaved.borrow().is_some() && self.db.borrow().total_changes() > 0
    }

    /// Writes whatever is only in memory. If this succeeds, every change so far is on the disk.
    #[doc(hidden)]
    pub fn save_now(&self) -> Result<()> {
        self.write_back();
        self.unsaved_because().map_or(Ok(()), |reason| Err(Error::NotSaved(reason)))
    }

    /// From now on a change reaches the disk or fails, and is never kept in memory instead.
    #[doc(hidden)]
    pub fn insist_on_disk(&self) -> Result<()> {
        self.save_now()?;
        self.on_failure.set(OnFailure::Refuse);
        Ok(())
    }

    /// A number that changes whenever another connection has changed the data.
    #[doc(hidden)]
    pub fn outside_version(&self) -> Result<i64> {
        self.read(|db| Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?))
    }

    /// Runs queries, which all see the same moment. They must not call back into the store.
    pub(crate) fn read<T>(&self, queries: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, queries)
    }

    /// The rows of one query, but for any that `read_row` refuses: a damaged one must not hide the others.
    pub(crate) fn readable_rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read_row: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.read(|db| {
            let mut query = db.prepare_cached(sql)?;
            let rows = query.query_map(values, |row| Ok(read_row(row).ok()))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }

    /// Makes a change, wholly or not at all. `change` may run twice, and must not call back into
    /// the store.
    pub(crate) fn write<T>(&self, mut change: impl FnMut(&Connection) -> Result<T>) -> Result<T> {
        let value = match self.transact(TransactionBehavior::Immediate, &mut change) {
            Ok(value) => {
                self.write_back();
                value
            }
            Err(Error::Unwritable(reason)) => match self.on_failure.get() {
                OnFailure::Refuse => return Err(Error::NotSaved(reason)),
                OnFailure::OfferRetry => {
                    self.on_failure.set(OnFailure::MoveToMemory);
                    return Err(Error::Unwritable(reason));
                }
                OnFailure::MoveToMemory => {
                    self.move_to_memory(&reason)?;
                    self.transact(TransactionBehavior::Immediate, change)?
                }
            },
            Err(error) => return Err(error),
        };
        if self.on_failure.get() == OnFailure::MoveToMemory {
            self.on_failure.set(OnFailure::OfferRetry);
        }
        self.count_change();
        Ok(value)
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision.get()
    }

    pub(crate) fn count_change(&self) {
        self.revision.update(|revision| revision + 1);
    }

    /// For a store with no folder, which can't know this by itself.
    pub(crate) fn set_unsaved_because(&self, reason: Option<String>) {
        self.unsaved.replace(reason.map(|reason| Unsaved { reason, kept_in: None }));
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
        let result = self.with_connection(|db| {
            let transaction = db.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        });
        if let (Err(Error::Damaged), Some(folder)) = (&result, &self.folder) {
            open::suspect_damage(folder);
        }
        result
    }

    fn move_to_memory(&self, reason: &str) -> Result<()> {
        let memory = merge::branch(&self.db.borrow())?;
        self.db.replace(memory);
        self.unsaved.replace(Some(Unsaved { reason: reason.to_owned(), kept_in: None }));
        Ok(())
    }

    /// Returns to the disk if it takes writes again, and otherwise notes why not.
    fn write_back(&self) {
        let Some(folder) = &self.folder else { return };
        let Some(mut unsaved) = self.unsaved.take() else { return };
        let merged = open::reconnect(folder)
            .and_then(|mut disk| merge::apply(&self.db.borrow(), &mut disk).map(|()| disk));
        unsaved.reason = match merged {
            Ok(disk) => {
                self.db.replace(disk);
                return;
            }
            Err(Error::Unwritable(reason)) => reason,
            Err(Error::Busy) => "another copy of Tilery is using the data".to_owned(),
            Err(Error::Conflict) => self.keep_aside(
                &mut unsaved,
                "another copy of Tilery has saved changes that clash with these",
            ),
            Err(other) => self.keep_aside(&mut unsaved, &other.to_string()),
        };
        self.unsaved.replace(Some(unsaved));
    }

    /// Writes changes that can't be merged to a file of their own, and says so after `cause`.
    fn keep_aside(&self, unsaved: &mut Unsaved, cause: &str) -> String {
        let path = unsaved.kept_in.get_or_insert_with(|| Aside::Unsaved.unused_path(self.folder()));
        match sqlite::write_copy(&self.db.borrow(), path, |_| Ok(())) {
            Ok(()) => format!(
                "{cause}. What you play here is kept in {}; `tilery data import` puts that in place \
                 of the other copy's data",
                path.display()
            ),
            Err(_) => cause.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
