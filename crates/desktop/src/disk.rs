//! The file system, and the database in it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail, ensure};
use tilery_session::platform::{Disk, FileFacts, FileKind, Place, Storage};
use tilery_store::{DataFolder, Shelf, Store};

use crate::places;

/// How much of a file is read before the rest.
const START: usize = 4096;

pub struct LocalDisk {
    data_folder: PathBuf,
    /// Keeps writes away from Tilery's own data, and makes them atomic.
    guard: DataFolder,
    /// Each file that this run has read, which only another of its kind may replace.
    inputs: Mutex<Vec<(PathBuf, FileKind)>>,
}

impl LocalDisk {
    pub fn new(data_folder: &Path) -> Self {
        let guard = DataFolder::new(data_folder);
        Self { data_folder: data_folder.to_owned(), guard, inputs: Mutex::default() }
    }

    fn check_not_an_input(&self, path: &Path, kind: FileKind) -> Result<()> {
        let Some(target) = path.canonicalize().ok().filter(|path| path.is_file()) else {
            return Ok(());
        };
        match self.inputs().iter().rfind(|(input, _)| *input == target) {
            Some(&(_, read_as)) if read_as != kind => bail!(
                "{} was read as {}, and {} would replace it; choose another file",
                path.display(),
                read_as.name(),
                kind.name()
            ),
            _ => Ok(()),
        }
    }

    fn inputs(&self) -> MutexGuard<'_, Vec<(PathBuf, FileKind)>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for LocalDisk {
    fn open(&self) -> tilery_store::Result<Rc<Store>> {
        Store::open(&self.data_folder).map(Rc::new)
    }

    fn export(&self, store: &Store, path: &Path) -> Result<()> {
        Ok(store.export(path)?)
    }

    fn import(&self, store: &Store, path: &Path) -> Result<PathBuf> {
        Ok(store.import(path)?)
    }
}

impl Disk for LocalDisk {
    fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    fn read(&self, path: &Path, kind: FileKind) -> Result<Vec<u8>> {
        let limit = kind.megabytes() << 20;
        ensure!(!path.is_dir(), "this is a folder, not a file");
        ensure!(!self.guard.is_database(path), "this is Tilery's database, not {}", kind.name());
        let file = File::open(path)?;
        kind.check_size(file.metadata()?.len())?;

        // A device or a pipe has no length, so look at the start before reading on.
        let mut bytes = Vec::new();
        (&file).take(START as u64).read_to_end(&mut bytes)?;
        ensure!(bytes != [0; START], "this is not a text file");
        (&file).take(limit).read_to_end(&mut bytes)?;
        kind.check_size(bytes.len() as u64)?;
        self.inputs().extend(path.canonicalize().map(|path| (path, kind)));
        Ok(bytes)
    }

    fn read_own(&self, path: &Path) -> Result<Vec<u8>> {
        Ok(fs::read(path)?)
    }

    fn write(&self, path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()> {
        self.check_not_an_input(path, kind)?;
        Ok(self.guard.write(path, bytes, shelf(kind))?)
    }

    fn remove(&self, path: &Path) -> Result<()> {
        Ok(fs::remove_file(path)?)
    }

    fn make_folder(&self, path: &Path) -> Result<()> {
        Ok(fs::create_dir_all(path)?)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(folder.read_dir()?.flatten().map(|entry| entry.path()).collect())
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        let metadata = path.metadata().ok()?;
        let modified = metadata.modified().ok().and_then(|time| time.try_into().ok());
        Some(FileFacts { is_file: metadata.is_file(), is_folder: metadata.is_dir(), modified })
    }

    fn folders_for(&self, place: Place) -> Vec<PathBuf> {
        places::folders_for(place)
    }
}

/// Where in the data folder files of that kind live, if they do.
fn shelf(kind: FileKind) -> Option<Shelf> {
    match kind {
        FileKind::Levels => Some(Shelf::Levels),
        FileKind::Tables => Some(Shelf::Trained),
        FileKind::Cache => Some(Shelf::Cache),
        _ => None,
    }
}
