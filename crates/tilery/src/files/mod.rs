//! The one way that users' files are read and written. Errors name the file.

pub mod encoding;
mod kind;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use tilery_store::DataFolder;
use tilery_tiles::TileSet;

pub use encoding::Clue;
pub use kind::{Kind, LONGEST_LINE};

/// How much of a file is read before the rest.
const START: usize = 4096;

/// Clones share what they know of the files that were read.
#[derive(Clone)]
pub struct Files {
    /// What `--encoding` named.
    pub encoding: Option<&'static Encoding>,
    data: DataFolder,
    /// Each file that this run has read, which only another of its kind may replace.
    inputs: Arc<Mutex<Vec<(PathBuf, Kind)>>>,
}

impl Files {
    pub fn new(data_dir: &Path) -> Self {
        Self { encoding: None, data: DataFolder::new(data_dir), inputs: Arc::default() }
    }

    /// The text of a file in any common encoding, with `\n` between lines.
    pub fn read_text(&self, path: &Path, kind: Kind) -> Result<String> {
        let bytes = self.read_bytes(path, kind)?;
        self.decode(&bytes, Clue::Nothing).with_context(|| path.display().to_string())
    }

    /// A file that is within the limits of its kind.
    pub fn read_bytes(&self, path: &Path, kind: Kind) -> Result<Vec<u8>> {
        let bytes =
            self.read_within_limits(path, kind).with_context(|| path.display().to_string())?;
        self.inputs().extend(path.canonicalize().map(|path| (path, kind)));
        Ok(bytes)
    }

    /// What [`Self::read_bytes`] gave as text, with `\n` between lines.
    pub fn decode(&self, bytes: &[u8], clue: Clue) -> Result<String> {
        let text = encoding::decode(bytes, self.encoding, clue)?;
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    }

    fn read_within_limits(&self, path: &Path, kind: Kind) -> Result<Vec<u8>> {
        let limit = kind.megabytes() << 20;
        let too_large = || format!("the file is larger than the limit of {} MB", kind.megabytes());
        ensure!(!path.is_dir(), "this is a folder, not a file");
        ensure!(!self.data.is_database(path), "this is Tilery's database, not {}", kind.name());
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= limit, too_large());

        // A device or a pipe has no length, so look at the start before reading on.
        let mut bytes = Vec::new();
        (&file).take(START as u64).read_to_end(&mut bytes)?;
        ensure!(bytes != [0; START], "this is not a text file");
        (&file).take(limit).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= limit, too_large());
        kind.check_lines(&bytes)?;
        Ok(bytes)
    }

    /// Writes a file so that it is there whole or not at all. It never replaces Tilery's own data,
    /// nor a file of another kind that this run has read.
    pub fn write(&self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
        self.check_not_an_input(path, kind)?;
        Ok(self.data.write(path, bytes, kind.shelf())?)
    }

    /// The same, after making the folders that lead to the file.
    pub fn write_with_folders(&self, path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("{} can't be made", folder.display()))?;
        }
        self.write(path, kind, bytes)
    }

    fn check_not_an_input(&self, path: &Path, kind: Kind) -> Result<()> {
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

    fn inputs(&self) -> MutexGuard<'_, Vec<(PathBuf, Kind)>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tile set that `--tiles` names: a built-in language, or else a file.
    pub fn tile_set(&self, language_or_file: &str) -> Result<TileSet> {
        if let Some(set) = TileSet::built_in(language_or_file) {
            return Ok(set);
        }
        let path = Path::new(language_or_file);
        let languages = TileSet::languages().collect::<Vec<_>>().join(", ");
        ensure!(path.exists(), "{language_or_file} is neither a file nor one of {languages}");
        self.read_tile_set(path)
    }

    /// The tile set in a file, named after it.
    pub fn read_tile_set(&self, path: &Path) -> Result<TileSet> {
        let text = self.read_text(path, Kind::TileSet)?;
        TileSet::parse(&stem(path), &text).with_context(|| path.display().to_string())
    }
}

/// A file's name without its folder and ending, as a name for what is in it.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
