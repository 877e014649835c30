//! The order of the files in a folder of levels.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::Files;
use crate::platform::FileKind;

/// A file that names others in its folder, one a line.
const ORDER: &str = ".order";

/// Those that the folder's order names, and then the rest [by name](by_name).
pub(super) fn in_playing_order(files: &Files, folder: &Path) -> Result<Vec<PathBuf>> {
    let order = files.read_text(&folder.join(ORDER), FileKind::Levels).unwrap_or_default();
    let places: HashMap<PathBuf, usize> =
        order.lines().enumerate().map(|(place, name)| (folder.join(name), place)).collect();
    let mut paths = by_name(files, folder)?;
    paths.sort_by_key(|path| places.get(path).copied().unwrap_or(usize::MAX));
    Ok(paths)
}

pub(super) fn keep_order(files: &Files, folder: &Path, paths: &[PathBuf]) -> Result<()> {
    let names = paths.iter().filter_map(|path| path.file_name());
    let lines: String = names.map(|name| format!("{}\n", name.display())).collect();
    files.write(&folder.join(ORDER), FileKind::Levels, lines.as_bytes())
}

/// `name`, or else the first of "name 2", "name 3" and so on that is not taken.
pub(super) fn unused_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 2;
    while is_taken(&candidate) {
        candidate = format!("{name} {number}");
        number += 1;
    }
    candidate
}

/// What `folder` holds but for hidden files, with `level2` before `level10`.
pub(super) fn by_name(files: &Files, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names: Vec<_> = files
        .list(folder)?
        .iter()
        .filter_map(|path| path.file_name())
        .map(ToOwned::to_owned)
        .collect();
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    // Each run of digits is padded with zeros to one length, so that it sorts by its value.
    names.sort_by_cached_key(|name| {
        let name = name.to_string_lossy().to_lowercase();
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let padding = |run: &[u8]| if run[0].is_ascii_digit() { 20usize } else { 0 };
        runs.map(|run| [&vec![b'0'; padding(run).saturating_sub(run.len())], run].concat())
            .collect::<Vec<_>>()
    });
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}
