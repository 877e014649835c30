//! Crossword's files: boards, positions and game records. Errors name the file.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilery_crossword::{Imported, Layout, Named, Position, Record};
use tilery_tiles::TileSet;

use crate::files::{Clue, Files};
use crate::platform::FileKind;
use crate::word_lists::WordLists;

pub fn read_layout(files: &Files, path: &Path) -> Result<Layout> {
    files.read_text(path, FileKind::Board)?.parse().with_context(|| path.display().to_string())
}

/// A record, with `tiles` if given, else with those that it or its word list has.
pub fn read_record(
    files: &Files,
    lists: &WordLists,
    path: &Path,
    tiles: Option<&TileSet>,
) -> Result<Imported> {
    let bytes = files.read_bytes(path, FileKind::Record)?;
    let read = || -> Result<Imported> {
        let clue = declared_encoding(&bytes).map_or(Clue::Nothing, Clue::Declared);
        let text = files.decode(&bytes, clue)?;
        let own = if tiles.is_none() { lists.tiles_for(&Named::in_gcg(&text))? } else { None };
        Ok(Record::from_gcg(&text, tiles.or(own.as_ref()))?)
    };
    read().with_context(|| path.display().to_string())
}

/// The name in a `#character-encoding` line before the first event.
fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    lines.take_while(|line| !line.starts_with(b">")).find_map(|line| {
        let (pragma, name) = str::from_utf8(line).ok()?.split_once(char::is_whitespace)?;
        pragma.eq_ignore_ascii_case("#character-encoding").then(|| name.trim())
    })
}

/// Exports a record. Returns a sentence for each way in which another program won't read it
/// rightly, which the player should be told.
pub fn write_record(files: &Files, path: &Path, record: &Record) -> Result<Vec<String>> {
    let exported = record.export();
    files.write(path, FileKind::Record, exported.text.as_bytes())?;
    Ok(exported.caveats)
}

/// A position of two players from each line that is not empty. All must suit `tiles`.
pub fn read_starts(files: &Files, path: &Path, tiles: &TileSet) -> Result<Vec<Position>> {
    let text = files.read_text(path, FileKind::Record)?;
    let start = |line: &str| {
        let position = Position::from_cgp(line, Some(tiles))?;
        ensure!(
            position.hands.len() == 2,
            "a match is for two players, not {}",
            position.hands.len()
        );
        ensure!(!position.view().unseen.is_empty(), "no tiles are left for the second player");
        Ok(position)
    };
    let lines = (1..).zip(text.lines());
    let starts = lines.filter(|(_, line)| !line.trim().is_empty());
    let starts = starts.map(|(number, line)| {
        start(line).with_context(|| format!("{}, line {number}", path.display()))
    });
    let starts: Vec<Position> = starts.collect::<Result<_>>()?;
    ensure!(!starts.is_empty(), "{} holds no position", path.display());
    Ok(starts)
}
