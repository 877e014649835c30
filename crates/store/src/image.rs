//! The player's data as one run of bytes in memory, for a platform that has no files.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rusqlite::{Connection, MAIN_DB};

use crate::carried::{self, Carried, OtherFiles};
use crate::{Error, Rescue, Result, Store, schema, sqlite};

/// A store in memory, with the player's own files as rows of it, so that its bytes are an export.
/// Its owner puts those somewhere safe, and says whether that worked.
///
/// It is public only for Tilery's build for the browser, and any release may change it.
#[derive(Clone)]
pub struct Image(Rc<Store>);

impl Image {
    /// With nothing played yet.
    pub fn empty() -> Result<Self> {
        Self::empty_after(None)
    }

    /// The same, in place of damaged bytes that are kept under the name `set_aside`.
    pub fn after_damage(set_aside: PathBuf) -> Result<Self> {
        Self::empty_after(Some(Rescue { set_aside, backup: None }))
    }

    fn empty_after(rescue: Option<Rescue>) -> Result<Self> {
        let mut db = Connection::open_in_memory()?;
        schema::migrate(&mut db)?;
        let mut db = sqlite::from_bytes(&db.serialize(MAIN_DB)?)?;
        prepare(&mut db)?;
        Ok(Self(Rc::new(Store::new(None, db, rescue))))
    }

    /// Checks `bytes`, which errors call `name`. Bringing them to today's format counts as a change.
    pub fn open(name: &Path, bytes: &[u8]) -> Result<Self> {
        let (db, format) = read(name, bytes)?;
        let store = Store::new(None, db, None);
        if format < schema::LATEST {
            store.count_change();
        }
        Ok(Self(Rc::new(store)))
    }

    /// The one store that works on it.
    pub fn store(&self) -> Rc<Store> {
        self.0.clone()
    }

    /// It starts at 0, and rises with each change.
    pub fn revision(&self) -> u64 {
        self.0.revision()
    }

    /// Lends the bytes as they are now, without copying them.
    pub fn with_bytes<T>(&self, look: impl FnOnce(&[u8]) -> T) -> Result<T> {
        self.0.with_connection(|db| Ok(look(&db.serialize(MAIN_DB)?)))
    }

    /// Says why the latest bytes are not safe, or with `None` that they are.
    pub fn set_unsaved_because(&self, reason: Option<String>) {
        self.0.set_unsaved_because(reason);
    }

    /// Whether a file at `path`, from the data folder, is one that an export carries.
    pub fn carries(path: &Path) -> bool {
        carried::is_on_a_shelf(path)
    }

    /// The paths of the player's own files.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        self.0.read(carried::paths)
    }

    /// One of those.
    pub fn file(&self, path: &Path) -> Result<Option<Vec<u8>>> {
        self.0.read(|db| carried::bytes(db, path))
    }

    /// Adds or replaces one, or with `None` removes it.
    pub fn set_file(&self, path: &Path, bytes: Option<&[u8]>) -> Result<()> {
        if !Self::carries(path) {
            return Err(Error::at(path)("that is not a place for a file of your own"));
        }
        self.0.write(|db| {
            carried::delete(db, path)?;
            bytes.map_or(Ok(()), |bytes| carried::insert(db, path, bytes))
        })
    }

    /// The bytes, unless they are damaged and could not be imported.
    pub fn export(&self) -> Result<Vec<u8>> {
        self.0.read(schema::check_whole)?;
        self.with_bytes(<[u8]>::to_vec)
    }

    /// Does what [`Store::import`] does, and returns the export that undoes it.
    pub fn import(&self, name: &Path, bytes: &[u8]) -> Result<Vec<u8>> {
        let not_ours = || Error::NotOurs(name.to_owned());
        let (incoming, _) = read(name, bytes)
            .map_err(|error| if matches!(error, Error::Damaged) { not_ours() } else { error })?;
        let Carried { files, other_files } = carried::take(&incoming).map_err(|_| not_ours())?;
        carried::make_export(&incoming, OtherFiles::Stay)?;
        if other_files == OtherFiles::Stay {
            for path in self.files()? {
                carried::insert(&incoming, &path, &self.file(&path)?.unwrap_or_default())?;
            }
        }
        for (path, bytes) in files {
            carried::delete(&incoming, &path)?;
            carried::insert(&incoming, &path, &bytes)?;
        }

        let mut undoing = self.with_bytes(sqlite::from_bytes)??;
        carried::make_export(&undoing, OtherFiles::Go)?;
        let undoing = undoing.serialize(MAIN_DB)?.to_vec();
        self.0.with_connection(|db| *db = incoming);
        self.0.count_change();
        Ok(undoing)
    }
}

/// The database in `bytes`, made ready, and the format that it had.
fn read(name: &Path, bytes: &[u8]) -> Result<(Connection, usize)> {
    let mut db = sqlite::from_bytes(bytes)?;
    let format = schema::checked_format(&db, name)?;
    if format == schema::EMPTY {
        return Err(Error::Damaged);
    }
    prepare(&mut db)?;
    Ok((db, format))
}

fn prepare(db: &mut Connection) -> Result<()> {
    schema::migrate(db)?;
    carried::make_export(db, OtherFiles::Stay)
}
