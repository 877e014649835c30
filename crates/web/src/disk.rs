//! What stands in for a disk. The data folder is the empty path, so:
//!
//! | A path such as | Is |
//! |---|---|
//! | `levels/Mine/one.txt` | A file of the player's own, inside the database's image |
//! | `game.gcg` | To read, a file that was chosen or dropped. To write, a download |
//! | `games/2026/one.gcg` | A record in the folder that was chosen last |
//! | `tilery-replaced-….db` | A copy of the data that an import replaced |

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use jiff::Timestamp;
use send_wrapper::SendWrapper;
use tilery_session::platform::{Disk, FileFacts, FileKind, Place, Storage};
use tilery_store::{Image, Store};

use crate::files::{self, OpenedFiles};
use crate::storage::copies;

pub struct BrowserDisk {
    image: SendWrapper<Image>,
    opened: SendWrapper<OpenedFiles>,
}

impl BrowserDisk {
    pub fn new(image: Image, opened: OpenedFiles) -> Self {
        Self { image: SendWrapper::new(image), opened: SendWrapper::new(opened) }
    }
}

impl Storage for BrowserDisk {
    fn open(&self) -> tilery_store::Result<Rc<Store>> {
        Ok(self.image.store())
    }

    fn export(&self, _store: &Store, path: &Path) -> Result<()> {
        download(path, &self.image.export()?)
    }

    fn import(&self, _store: &Store, path: &Path) -> Result<PathBuf> {
        let bytes = match copies::find(path) {
            Some(copy) => copy.bytes(),
            None => self.opened.bytes(path)?,
        };
        Ok(copies::keep_replaced(&self.image.import(path, &bytes.to_vec())?))
    }
}

impl Disk for BrowserDisk {
    fn data_folder(&self) -> &Path {
        Path::new("")
    }

    fn read(&self, path: &Path, kind: FileKind) -> Result<Vec<u8>> {
        if Image::carries(path) && !self.opened.has(path) {
            return self.read_own(path);
        }
        let bytes = self.opened.bytes(path)?;
        kind.check_size(bytes.length().into())?;
        Ok(bytes.to_vec())
    }

    fn read_own(&self, path: &Path) -> Result<Vec<u8>> {
        self.image.file(path)?.context("there is no such file")
    }

    fn write(&self, path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()> {
        match kind {
            // It would take more of the browser's room than the time that it saves is worth.
            FileKind::Cache => Ok(()),
            _ if Image::carries(path) => Ok(self.image.set_file(path, Some(bytes))?),
            _ => download(path, bytes),
        }
    }

    fn remove(&self, path: &Path) -> Result<()> {
        Ok(self.image.set_file(path, None)?)
    }

    /// A folder is there for as long as a file is in it.
    fn make_folder(&self, _path: &Path) -> Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let paths = self.image.files()?.into_iter().chain(copies::paths());
        let paths = paths.chain(self.opened.paths_in_folder());
        let entry =
            |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        Ok(paths.filter_map(entry).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        if let Some(facts) = self.opened.facts_in_folder(path) {
            return Some(facts);
        }
        let (own, copy) = (self.image.files().ok()?, copies::find(path));
        let is_file = self.opened.has(path) || own.iter().any(|own| own == path) || copy.is_some();
        let is_folder = !is_file && own.iter().any(|own| own.starts_with(path));
        let modified = copy.and_then(|copy| Timestamp::from_millisecond(copy.when() as i64).ok());
        (is_file || is_folder).then_some(FileFacts { is_file, is_folder, modified })
    }

    fn folders_for(&self, _place: Place) -> Vec<PathBuf> {
        Vec::new()
    }
}

fn download(path: &Path, bytes: &[u8]) -> Result<()> {
    files::download(&path.file_name().context("name a file first")?.to_string_lossy(), bytes);
    Ok(())
}
