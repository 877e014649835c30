//! The levels that the player has made: one file each, in a folder that is a set like any other.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tilery_bricks::{Draft, Level};

use super::folder;
use super::library::Library;
use crate::files::{self, Files};
use crate::platform::FileKind;

#[derive(Clone)]
pub struct OwnLevels {
    library: Library,
    files: Files,
}

/// A file in that folder.
pub struct OwnLevel {
    pub path: PathBuf,
    /// The level's name, or else the file's.
    pub name: String,
    /// Its first level, if it can be read.
    pub level: Option<Level>,
    /// Whether it has only what the editor writes, so that writing it again loses nothing.
    pub is_rewritable: bool,
}

impl OwnLevels {
    /// The name of their folder, and so of their set.
    pub const SET: &str = "My levels";

    pub(super) fn new(library: Library, files: Files) -> Self {
        Self { library, files }
    }

    fn folder(&self) -> PathBuf {
        let folder = self.library.folder().join(Self::SET);
        std::path::absolute(&folder).unwrap_or(folder)
    }

    fn paths(&self) -> Vec<PathBuf> {
        let mut paths = folder::in_playing_order(&self.files, &self.folder()).unwrap_or_default();
        paths.retain(|path| self.files.is_file(path));
        paths
    }

    /// In playing order.
    pub fn all(&self) -> Vec<OwnLevel> {
        self.paths().into_iter().map(|path| self.read(path)).collect()
    }

    fn read(&self, path: PathBuf) -> OwnLevel {
        let level = self.library.load(&path).ok().map(|file| file.set.levels()[0].clone());
        let text = self.files.read_text(&path, FileKind::Levels).ok();
        let name = level.as_ref().map(|level| level.name.clone()).filter(|name| !name.is_empty());
        OwnLevel {
            name: name.unwrap_or_else(|| files::stem(&path)),
            is_rewritable: text.is_some() && text == level.as_ref().map(Level::to_string),
            level,
            path,
        }
    }

    /// A file among them for a level called `name`, that no other level has.
    pub fn unused_path(&self, name: &str) -> PathBuf {
        let is_safe = |c: char| c.is_alphanumeric() || " -_'".contains(c);
        let name = name.replace(|c| !is_safe(c), "-");
        let stem = if name.trim().is_empty() { "Untitled" } else { name.trim() };
        let path = |stem: &str| self.folder().join(format!("{stem}.txt"));
        path(&folder::unused_name(stem, |stem| self.files.exists(&path(stem))))
    }

    /// Saves `level` as the last of them, and returns its file.
    pub fn add(&self, level: &Level) -> Result<PathBuf> {
        let (mut order, path) = (self.paths(), self.unused_path(&level.name));
        self.library.save(&path, level)?;
        order.push(path.clone());
        // The level is safe, and would only be out of its place.
        folder::keep_order(&self.files, &self.folder(), &order).ok();
        Ok(path)
    }

    /// Changes the level's name, and not its file's.
    pub fn rename(&self, path: &Path, name: &str) -> Result<()> {
        let OwnLevel { level, is_rewritable, .. } = self.read(path.to_owned());
        let level = level.filter(|_| is_rewritable);
        let mut draft = Draft::new(level.context("another program has written this level's file")?);
        draft.rename(name);
        ensure!(!draft.level().name.is_empty(), "a level needs a name");
        self.library.save(path, draft.level())
    }

    /// Moves a level that many places later, or below 0 earlier.
    pub fn shift(&self, path: &Path, places: isize) -> Result<()> {
        let mut order = self.paths();
        let index = order.iter().position(|other| other == path).context("that level is gone")?;
        let moved = order.remove(index);
        order.insert(index.saturating_add_signed(places).min(order.len()), moved);
        folder::keep_order(&self.files, &self.folder(), &order)
    }

    pub fn delete(&self, path: &Path) -> Result<()> {
        self.files.remove(path).with_context(|| format!("{} can't be deleted", path.display()))
    }
}
