//! Level files: finding sets of them on the disk, reading them, and writing what the editor made.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tilery_bricks::{Level, LevelSet, Reading};

use super::folder::{by_name, in_playing_order, unused_name};
use crate::files::Files;
use crate::platform::{FileKind, Place};

/// Endings that are not part of a set's name. LBreakout's files have none, and some have dots.
const ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "lvl", "level", "levelset"];

#[derive(Clone)]
pub struct Library {
    files: Files,
}

/// A file or folder that was read.
pub struct Loaded {
    pub set: Arc<LevelSet>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    BuiltIn,
    Own,
    LBreakout,
}

/// A set that is read only when it is first looked at.
pub struct ListedSet {
    pub name: String,
    pub origin: Origin,
    files: Files,
    path: PathBuf,
    loaded: OnceCell<Result<Loaded>>,
}

impl ListedSet {
    pub fn loaded(&self) -> &Result<Loaded> {
        self.loaded.get_or_init(|| match LevelSet::built_in(&self.name) {
            Some(set) => Ok(Loaded { set, warnings: Vec::new() }),
            None => load_as(&self.files, &self.path, &self.name),
        })
    }
}

impl Library {
    pub(super) fn new(files: Files) -> Self {
        Self { files }
    }

    /// Where the player's own levels go.
    pub fn folder(&self) -> PathBuf {
        self.files.data_folder().join("levels")
    }

    pub fn make_folder(&self) -> Result<()> {
        self.files.make_folder(&self.folder())
    }

    /// Reads a level file, or a folder of them.
    pub fn load(&self, path: &Path) -> Result<Loaded> {
        load_as(&self.files, path, &set_name(path))
    }

    /// The built-in sets, then each file and folder in the levels folder, then LBreakout's sets. This
    /// lists folders and opens no file.
    pub fn sets(&self) -> Vec<ListedSet> {
        let files = &self.files;
        let (mut sets, mut taken) = (Vec::new(), HashSet::new());
        let mut add = |name: &str, origin, path| {
            let name = unused_name(name, |name| taken.contains(name));
            taken.insert(name.clone());
            sets.push(ListedSet {
                name,
                origin,
                files: files.clone(),
                path,
                loaded: OnceCell::new(),
            });
        };
        for set in [LevelSet::campaign(), LevelSet::worlds()] {
            add(set.name(), Origin::BuiltIn, PathBuf::new());
        }
        for path in by_name(files, &self.folder()).unwrap_or_default() {
            if files.is_file(&path) || files.is_folder(&path) {
                add(&set_name(&path), Origin::Own, path);
            }
        }
        // The two LBreakouts ship mostly the same sets.
        let mut installed = HashSet::new();
        for folder in files.folders_for(Place::LBreakoutLevels) {
            for path in by_name(files, &folder).unwrap_or_default() {
                if files.is_file(&path) && installed.insert(set_name(&path)) {
                    add(&set_name(&path), Origin::LBreakout, path);
                }
            }
        }
        sets
    }

    pub fn save(&self, path: &Path, level: &Level) -> Result<()> {
        ensure!(level.bricks().next().is_some(), "a level needs at least one brick");
        self.files.write_with_folders(path, FileKind::Levels, level.to_string().as_bytes())
    }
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
    for path in in_playing_order(files, folder)?.into_iter().filter(|path| files.is_file(path)) {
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

/// Saves and high scores are kept under this name, so it is never a built-in set's.
fn set_name(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let has_ending =
        |ending: &&str| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(ending));
    let name = if ENDINGS.iter().any(has_ending) { path.file_stem() } else { path.file_name() };
    let name = name.unwrap_or_default().to_string_lossy();
    let is_taken = LevelSet::built_in(name.trim()).is_some() || name.trim() == LevelSet::ENDLESS;
    if is_taken { format!("{name} 2") } else { name.into_owned() }
}

/// What a player sees of the set called `name`. The classic levels are stored under the name that
/// release 1 gave them.
pub fn set_title(name: &str) -> &str {
    match name {
        "Classic" => "Classic (yours)",
        _ if name == LevelSet::campaign().name() => "Classic",
        _ => name,
    }
}
