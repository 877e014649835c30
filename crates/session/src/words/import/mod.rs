//! Importing a word list and changing one, for the command line and the window alike.

pub mod report;
mod source;

use anyhow::{Context, Result, ensure};
use tilery_lexicon::{Column, Doubt, Import, Lexicon, MAX_WORD_LENGTH, MIN_WORD_LENGTH};
use tilery_store::Store;
use tilery_store::words::WordList;

pub use source::{Source, is_named_as_a_graph};

use crate::wording::plain;

pub const LONGEST_NAME: usize = 40;

/// A name that an imported list may have, without the spaces around it.
pub fn checked_name(name: &str) -> Result<&str> {
    let name = name.trim();
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && plain(name) == name,
        "a list's name is 1 to {LONGEST_NAME} printable characters"
    );
    ensure!(
        !name.eq_ignore_ascii_case(Lexicon::BUILT_IN),
        "{name} is the built-in list: choose another name"
    );
    Ok(name)
}

/// The list that an import called `name` would take the place of.
pub fn replaced<'a>(lists: &'a [WordList], name: &str) -> Option<&'a WordList> {
    let name = checked_name(name).ok()?;
    lists.iter().find(|list| list.name.eq_ignore_ascii_case(name))
}

/// The columns to ask about, if more than one could hold the words.
pub fn rival_columns(import: &Import) -> Option<&[Column]> {
    import.doubts.iter().find_map(|doubt| match doubt {
        Doubt::Columns(columns) => Some(&columns[..]),
        _ => None,
    })
}

/// A second way into the data of `store`, whose changes reach the disk or fail. `store` itself
/// stays free to keep a game going in memory when the disk is full.
pub fn store_beside_games(store: &Store) -> Result<Store> {
    store.save_now()?;
    let strict = Store::open(store.folder())?;
    strict.insist_on_disk()?;
    Ok(strict)
}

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
