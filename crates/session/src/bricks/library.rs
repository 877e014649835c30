//! Finding sets of levels on the disk, and reading them.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tilery_bricks::{LevelSet, Reading};

use crate::files::Files;
use crate::platform::{FileKind, Place};

/// Endings that are not part of a set's name. LBreakout's files have none, and some have dots.
const ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "lvl", "level", "levelset"];

/// A file or folder that was read.
pub struct Loaded {
    pub set: Arc<LevelSet>,
    pub warnings: Vec<String>,
}

impl Loaded {
    pub fn campaign() -> Self {
        Self { set: LevelSet::campaign(), warnings: Vec::new() }
    }
}

/// Reads a level file, or a folder of them in order of name.
pub fn load(files: &Files, path: &Path) -> Result<Loaded> {
    load_as(files, path, &set_name(path))
}

fn load_as(files: &Files, path: &Path, name: &str) -> Result<Loaded> {
    if files.is_folder(path) {
        return load_folder(files, path, name).with_context(|| path.display().to_string());
    }
    let Reading { set, warnings, .. } = read_file(files, path, name)?;
    Ok(Loaded { set: Arc::new(set), warnings })
}

fn read_file(files: &Files, path: &Path, name: &str) -> Result<Reading> {
    let text = files.read_text(path, FileKind::Levels)?;
    LevelSet::read(name, &text).with_context(|| path.display().to_string())
}

/// A file that can't be read is left out with a warning, so a stray note doesn't spoil the set.
fn load_folder(files: &Files, folder: &Path, name: &str) -> Result<Loaded> {
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for path in listing(files, folder)?.into_iter().filter(|path| files.is_file(path)) {
        match read_file(files, &path, &set_name(&path)) {
            Ok(reading) => {
                let (found, most) = (reading.set.levels().len(), LevelSet::MAX_LEVELS);
                ensure!(levels.len() + found <= most, "a set has at most {most} levels");
                levels.extend_from_slice(reading.set.levels());
                let in_file = |warning| format!("{}: {warning}", path.display());
                warnings.extend(reading.warnings.iter().map(in_file));
            }
            Err(error) => warnings.push(format!("left out {error:#}")),
        }
    }
    match (LevelSet::new(name, levels), warnings.first()) {
        (Some(set), _) => Ok(Loaded { set: Arc::new(set), warnings }),
        (None, Some(first)) => bail!("no file in this folder is a level; {first}"),
        (None, None) => bail!("this folder has no files"),
    }
}

/// What `folder` holds but for hidden files, with `level2` before `level10`.
fn listing(files: &Files, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names: Vec<_> = files
        .list(folder)?
        .iter()
        .filter_map(|path| path.file_name())
        .map(ToOwned::to_owned)
        .collect();
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| {
        let name = name.to_string_lossy().to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let padding = |run: &[u8]| if run[0].is_ascii_digit() { 20usize } else { 0 };
        runs.map(|run| [&vec![b'0'; padding(run).saturating_sub(run.len())], run].concat())
            .collect::<Vec<_>>()
    });
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Saves and high scores are kept under this name, so it is never the campaign's.
fn set_name(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let has_ending =
        |ending: &&str| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(ending));
    let name = if ENDINGS.iter().any(has_ending) { path.file_stem() } else { path.file_name() };
    let name = name.unwrap_or_default().to_string_lossy();
    if name.trim() == LevelSet::campaign().name() { format!("{name} 2") } else { name.into_owned() }
}

/// Where the player's own levels go.
pub fn levels_folder(data_dir: &Path) -> PathBuf {
    data_dir.join("levels")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    Own,
    LBreakout,
}

/// A set that is read only when it is first looked at.
pub struct Entry {
    pub name: String,
    pub origin: Origin,
    path: PathBuf,
    loaded: OnceCell<Result<Loaded>>,
}

impl Entry {
    pub fn loaded(&self, files: &Files) -> &Result<Loaded> {
        self.loaded.get_or_init(|| match self.origin {
            Origin::BuiltIn => Ok(Loaded::campaign()),
            Origin::Own | Origin::LBreakout => load_as(files, &self.path, &self.name),
        })
    }
}

/// The campaign, then each file and folder in the levels folder, then LBreakout's sets. This lists
/// folders and opens no file.
pub fn find_all(files: &Files) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut taken = HashSet::new();
    let mut add = |name: String, origin, path| {
        let mut numbered = (2..).map(|number| format!("{name} {number}"));
        let name = match taken.contains(&name) {
            true => numbered.find(|other| !taken.contains(other)).unwrap_or_default(),
            false => name.clone(),
        };
        taken.insert(name.clone());
        entries.push(Entry { name, origin, path, loaded: OnceCell::new() });
    };
    add(LevelSet::campaign().name().to_owned(), Origin::BuiltIn, PathBuf::new());
    let found = |folder: &Path| listing(files, folder).unwrap_or_default();
    for path in found(&levels_folder(files.data_folder()))
        .into_iter()
        .filter(|p| files.is_file(p) || files.is_folder(p))
    {
        add(set_name(&path), Origin::Own, path);
    }
    // The two LBreakouts ship mostly the same sets.
    let mut installed = HashSet::new();
    for path in files.folders_for(Place::LBreakoutLevels).iter().flat_map(|folder| found(folder)) {
        if files.is_file(&path) && installed.insert(set_name(&path)) {
            add(set_name(&path), Origin::LBreakout, path);
        }
    }
    entries
}
