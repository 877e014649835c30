//! The one way that files are read and written, whatever the platform. Errors name the file.

pub mod encoding;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use jiff::Timestamp;
use tilery_tiles::TileSet;

pub use encoding::Clue;

use crate::platform::{Disk, FileKind, Place};

/// Starts the name of the file in which an import keeps what it replaces.
pub const REPLACED: &str = "tilery-replaced-";

pub struct ReplacedData {
    pub path: PathBuf,
    pub when: Timestamp,
}

#[derive(Clone)]
pub struct Files {
    disk: Arc<dyn Disk>,
    /// What `--encoding` named.
    pub encoding: Option<&'static Encoding>,
}

impl Files {
    pub(crate) fn new(disk: Arc<dyn Disk>, encoding: Option<&'static Encoding>) -> Self {
        Self { disk, encoding }
    }

    /// The text of a file in any common encoding, with `\n` between lines.
    pub fn read_text(&self, path: &Path, kind: FileKind) -> Result<String> {
        let bytes = self.read_bytes(path, kind)?;
        self.decode(&bytes, Clue::Nothing).with_context(|| path.display().to_string())
    }

    /// A file that is within the limits of its kind.
    pub fn read_bytes(&self, path: &Path, kind: FileKind) -> Result<Vec<u8>> {
        let read = || -> Result<Vec<u8>> {
            let bytes = self.disk.read(path, kind)?;
            kind.check_lines(&bytes)?;
            Ok(bytes)
        };
        read().with_context(|| path.display().to_string())
    }

    /// What [`Self::read_bytes`] gave as text, with `\n` between lines.
    pub fn decode(&self, bytes: &[u8], clue: Clue) -> Result<String> {
        let text = encoding::decode(bytes, self.encoding, clue)?;
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    }

    /// A file that Tilery wrote or found for itself, which no limit is for.
    pub fn read_own(&self, path: &Path) -> Result<Vec<u8>> {
        self.disk.read_own(path)
    }

    /// See [`Disk::write`].
    pub fn write(&self, path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()> {
        self.disk.write(path, kind, bytes)
    }

    /// The same, after making the folders that lead to the file.
    pub fn write_with_folders(&self, path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()> {
        if let Some(folder) = path.parent() {
            self.make_folder(folder)?;
        }
        self.write(path, kind, bytes)
    }

    pub fn make_folder(&self, folder: &Path) -> Result<()> {
        self.disk.make_folder(folder).with_context(|| format!("{} can't be made", folder.display()))
    }

    pub(crate) fn remove(&self, path: &Path) -> Result<()> {
        self.disk.remove(path)
    }

    pub(crate) fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.disk.list(folder)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.disk.facts(path).is_some()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.disk.facts(path).is_some_and(|facts| facts.is_file)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.disk.facts(path).is_some_and(|facts| facts.is_folder)
    }

    pub(crate) fn modified(&self, path: &Path) -> Option<Timestamp> {
        self.disk.facts(path)?.modified
    }

    pub fn data_folder(&self) -> &Path {
        self.disk.data_folder()
    }

    /// What imports have replaced, the latest first. Each can be imported in its turn.
    pub fn replaced_data(&self) -> Vec<ReplacedData> {
        let with_time = |path: PathBuf| Some(ReplacedData { when: self.modified(&path)?, path });
        let paths = self.list(self.data_folder()).unwrap_or_default().into_iter();
        let mut found: Vec<_> =
            paths.filter(|path| stem(path).starts_with(REPLACED)).filter_map(with_time).collect();
        found.sort_by_key(|data| Reverse(data.when));
        found
    }

    pub fn folders_for(&self, place: Place) -> Vec<PathBuf> {
        self.disk.folders_for(place)
    }

    /// The tile set that `--tiles` names: a built-in language, or else a file.
    pub fn tile_set(&self, language_or_file: &str) -> Result<TileSet> {
        if let Some(set) = TileSet::built_in(language_or_file) {
            return Ok(set);
        }
        let path = Path::new(language_or_file);
        let languages = TileSet::languages().collect::<Vec<_>>().join(", ");
        ensure!(self.exists(path), "{language_or_file} is neither a file nor one of {languages}");
        self.read_tile_set(path)
    }

    /// The tile set in a file, named after it.
    pub fn read_tile_set(&self, path: &Path) -> Result<TileSet> {
        let text = self.read_text(path, FileKind::TileSet)?;
        TileSet::parse(&stem(path), &text).with_context(|| path.display().to_string())
    }
}

/// A file's name without its folder and ending, as a name for what is in it.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
