//! Importing a word list and changing one, for the command line and the window alike.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilery_lexicon::{Import, Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH};
use tilery_store::Store;
use tilery_tiles::TileSet;

use crate::files::{Clue, Files, Kind};
use crate::wording::{count, plain, thousands};

pub const LONGEST_NAME: usize = 40;

/// Reads and compiles the list in a file. `progress` is told how far along that is, from 0 to 1.
pub fn read(
    files: &Files,
    path: &Path,
    name: &str,
    tiles: &TileSet,
    progress: impl FnMut(f32),
) -> Result<Import> {
    let name = name.trim();
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && plain(name) == name,
        "a list's name is 1 to {LONGEST_NAME} printable characters"
    );
    ensure!(
        !name.eq_ignore_ascii_case(Lexicon::BUILT_IN),
        "{name} is the built-in list: choose another name"
    );
    let text =
        files.decode(&files.read_bytes(path, Kind::WordList)?, Clue::Letters(tiles.alphabet()));
    let text = text.with_context(|| path.display().to_string())?;
    Import::read(name, &text, tiles, progress).with_context(|| path.display().to_string())
}

/// What an import kept, and why it skipped the rest.
pub fn report(import: &Import) -> Vec<String> {
    let defined = match import.definitions.len() {
        0 => String::new(),
        defined => format!(", {} of them with a definition", thousands(defined)),
    };
    let kept =
        format!("Kept {} as {}{defined}.", count(import.kept, "word"), import.lexicon.name());
    let skipped = import
        .skipped
        .iter()
        .map(|(why, lines)| format!("Skipped {}: {why}.", count(lines, "line")));
    [kept]
        .into_iter()
        .chain(skipped)
        .chain(import.stems_only.then(|| STEMS_ONLY.to_owned()))
        .collect()
}

pub const STEMS_ONLY: &str =
    "This Hunspell file holds stems only: their endings are in the .aff file, which is not read.";

/// Adds a typed word to `lexicon` and to the player's own words, or takes it out. Returns it as the
/// list spells it.
pub fn set_own_word(
    store: &Store,
    lexicon: &mut Lexicon,
    word: &str,
    present: bool,
) -> Result<String> {
    let letters = lexicon
        .alphabet()
        .spell(word.trim())
        .with_context(|| format!("{word:?} can't be played"))?;
    ensure!(
        (MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&letters.len()),
        "{word:?} can't be played: a word has {MIN_WORD_LENGTH} to {MAX_WORD_LENGTH} tiles"
    );
    store.set_own_word(lexicon, &letters, present)?;
    lexicon.set(&letters, present);
    Ok(lexicon.alphabet().word(&letters))
}
