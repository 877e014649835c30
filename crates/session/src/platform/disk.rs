//! Files, as names and bytes.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;

use super::file_kind::FileKind;

pub trait Disk: Send + Sync {
    /// Where Tilery keeps what is its own.
    fn data_folder(&self) -> &Path;

    /// A file that the player named. One over the limit for its kind is refused before it is read.
    fn read(&self, path: &Path, kind: FileKind) -> Result<Vec<u8>>;

    /// A file that Tilery found for itself.
    fn read_own(&self, path: &Path) -> Result<Vec<u8>>;

    /// Writes a file so that it is there whole or not at all. It never replaces Tilery's own data,
    /// nor a file of another kind that this run has read.
    fn write(&self, path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()>;

    fn remove(&self, path: &Path) -> Result<()>;

    /// Makes a folder and those that lead to it, unless they are there.
    fn make_folder(&self, path: &Path) -> Result<()>;

    /// What a folder holds, in any order.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>>;

    /// What is at `path`, if anything is.
    fn facts(&self, path: &Path) -> Option<FileFacts>;

    /// The folders to look in for `place`, the likeliest first. They need not exist.
    fn folders_for(&self, place: Place) -> Vec<PathBuf>;
}

/// A pipe or a device is neither a file nor a folder.
pub struct FileFacts {
    pub is_file: bool,
    pub is_folder: bool,
    pub modified: Option<Timestamp>,
}

/// Something outside the data folder that each system keeps in a place of its own.
#[derive(Clone, Copy)]
pub enum Place {
    Home,
    Documents,
    LBreakoutLevels,
}
