//! The one way that users' files are read and written.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilery_tiles::{Alphabet, TileSet};

use crate::encoding;

pub const MEGABYTE: u64 = 1 << 20;

/// The most bytes in a line of any file or input.
pub const LONGEST_LINE: usize = 1 << 16;

/// The most lines in any file.
const MOST_LINES: usize = tilery_lexicon::MAX_WORDS;

/// How much of a file is looked at to tell text from anything else.
const SAMPLE: usize = 4096;

/// The text of a file of at most `megabytes`, in any common encoding, with `\n` between lines.
/// Errors name the file.
pub fn read_text(path: &Path, megabytes: u64) -> Result<String> {
    read_within(path, megabytes, None).with_context(|| path.display().to_string())
}

/// The same for words made of `letters`, which tell an old file's encoding.
pub fn read_words(path: &Path, megabytes: u64, letters: &Alphabet) -> Result<String> {
    read_within(path, megabytes, Some(letters)).with_context(|| path.display().to_string())
}

fn read_within(path: &Path, megabytes: u64, letters: Option<&Alphabet>) -> Result<String> {
    let limit = megabytes * MEGABYTE;
    let too_large = || format!("the file is larger than the limit of {megabytes} MB");
    ensure!(!path.is_dir(), "this is a folder, not a file");
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= limit, too_large());

    // A device or a pipe has no length, so look at the start before reading on.
    let mut bytes = Vec::new();
    (&file).take(SAMPLE as u64).read_to_end(&mut bytes)?;
    let wide = encoding::utf_16(&bytes);
    ensure!(wide.is_some() || !bytes.contains(&0), "this is not a text file");
    (&file).take(limit).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_large());

    check_lines(&bytes)?;
    Ok(unify_line_ends(encoding::decode(bytes, wide, letters)))
}

/// This comes before decoding, which can take several times the file's size in memory.
fn check_lines(bytes: &[u8]) -> Result<()> {
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == end)) {
        ensure!(number <= MOST_LINES, "the file has more than the limit of {MOST_LINES} lines");
        ensure!(
            line.trim_ascii_end().len() <= LONGEST_LINE,
            "line {number} is longer than the limit of {LONGEST_LINE} bytes"
        );
    }
    Ok(())
}

fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Writes a file so that it is there whole or not at all. Errors name the file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // Renaming would replace a link, a pipe or a device, where the user means to write through.
        if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Made like any other file, since a temporary one would be private to its owner.
        let create = |name: &Path| File::create_new(name);
        let partial = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), create);
        let mut partial = partial.map_err(|error| error.kind())?;
        partial.write_all(bytes)?;
        partial.as_file().sync_all()?;
        partial.persist(path)?;
        Ok(())
    };
    attempt().with_context(|| format!("{} can't be written", path.display()))
}

/// A file's name without its folder and ending, as a name for what is in it.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The tile set that `--tiles` names: a built-in language, or else a file.
pub fn tile_set(language_or_file: &str) -> Result<TileSet> {
    if let Some(set) = TileSet::built_in(language_or_file) {
        return Ok(set);
    }
    let path = Path::new(language_or_file);
    let languages = TileSet::languages().collect::<Vec<_>>().join(", ");
    ensure!(path.exists(), "{language_or_file} is neither a file nor one of {languages}");
    read_tile_set(path)
}

/// The tile set in a file, named after it.
pub fn read_tile_set(path: &Path) -> Result<TileSet> {
    TileSet::parse(&stem(path), &read_text(path, 1)?).with_context(|| path.display().to_string())
}
