//! Importing a word list, for the command line and the window alike.
//!
//! A file is loaded as a [`Source`] and read into a [`NewList`], whose [`Report`] the player sees
//! before anything is saved. A front end that must keep drawing has a [`Reading`] do both as a job.

mod column;
mod new_list;
mod reading;
mod report;
mod source;

use anyhow::{Result, ensure};
use tilery_lexicon::Lexicon;
use tilery_store::words::WordList;

pub use column::DescribedColumn;
pub use new_list::NewList;
pub(crate) use reading::ReadWordList;
pub use reading::{Choices, Reading, Stage};
pub use report::{Doubt, Report, STEMS_ONLY};
pub use source::Source;

use crate::wording::{count, plain};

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

/// What to tell the player, if an import called `name` would take the place of one of `lists`.
pub fn note_on_replacing(lists: &[WordList], name: &str) -> Option<String> {
    let name = checked_name(name).ok()?;
    let old = lists.iter().find(|list| list.name.eq_ignore_ascii_case(name))?;
    Some(format!("This replaces the list {}, of {}.", plain(&old.name), count(old.words, "word")))
}
