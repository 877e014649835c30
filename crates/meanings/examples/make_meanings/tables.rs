//! Reads the tab-separated text files in `data`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tilery_meanings::PartOfSpeech;

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

/// Passes on the fields of each line that is not empty or a comment, and says where an error was.
pub fn for_each_row(path: &Path, mut take: impl FnMut(&[&str]) -> Result<()>) -> Result<()> {
    for (index, line) in read_text(path)?.lines().enumerate() {
        if !line.is_empty() && !line.starts_with('#') {
            let fields: Vec<&str> = line.split('\t').collect();
            take(&fields).with_context(|| format!("{}, line {}", path.display(), index + 1))?;
        }
    }
    Ok(())
}

pub fn part_of_speech(name: &str) -> Result<PartOfSpeech> {
    PartOfSpeech::named(name).with_context(|| format!("`{name}` is not a part of speech"))
}
